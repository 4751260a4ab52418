/// Backtracking searches that the compiler runs: the problem concept and the queries.
// No #pragma once here, in model.hpp or in formula.hpp: see search/bits.hpp.

#include "support/hide_macros.hpp"

#include "search/choices.hpp"
#include "search/diagnostics.hpp"
#include "search/problem.hpp"
#include "search/queries.hpp"

#ifndef FOREGONE_DETAIL_WITHOUT_BITS
#include "search/bits.hpp"
#endif

#include "support/restore_macros.hpp"
