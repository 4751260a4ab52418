/// Backtracking searches that the compiler runs: the problem concept and the queries.
#pragma once

#include "search/choices.hpp"
#include "search/diagnostics.hpp"
#include "search/problem.hpp"
#include "search/queries.hpp"
