/// Backtracking searches that the compiler runs: the problem concept and the queries.
#pragma once

#include "support/hide_macros.hpp"

#include "search/choices.hpp"
#include "search/diagnostics.hpp"
#include "search/problem.hpp"
#include "search/queries.hpp"

#include "support/restore_macros.hpp"
