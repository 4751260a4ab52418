#pragma once

#include <foregone/solve.hpp>
#include <vector>

/// Every solution, found at run time.
template <foregone::problem Problem>
auto collect(const Problem& problem) {
    std::vector<foregone::detail::solution_t<Problem>> rows;
    foregone::for_each_solution(problem, [&rows](const auto& row) { rows.push_back(row); });
    return rows;
}
