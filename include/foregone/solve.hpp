/// Backtracking searches that the compiler runs: the problem concept and the queries.
// No #pragma once here, in model.hpp or in formula.hpp: see problem/bits.hpp.

#include "support/hide_macros.hpp"

#include "problem/choices.hpp"
#include "problem/diagnostics.hpp"
#include "problem/problem.hpp"
#include "problem/queries.hpp"

#ifndef FOREGONE_DETAIL_WITHOUT_BITS
#include "problem/bits.hpp"
#endif

#include "support/restore_macros.hpp"
