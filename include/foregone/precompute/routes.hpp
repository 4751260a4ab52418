/// A route is a list of integers from which any compiler can make a row again: for a model the code
/// of each variable, and for any other problem its choices, each as what was left untried before
/// it.
#pragma once

#include "../problem/general_search.hpp"

namespace foregone::detail {

template <class Problem>
concept solved_as_model = requires { typename search_for<Problem>::model; };

/// All of some choices, as a mask for `bits` and otherwise as how many.
template <class Choices>
constexpr std::uint64_t untried(const Choices& options) {
    if constexpr (std::is_same_v<Choices, bit_indices>) {
        return static_cast<std::uint64_t>(options);
    } else {
        return size_of(options);
    }
}

template <class Choices>
constexpr auto next_choice([[maybe_unused]] const Choices& options, std::uint64_t rest) {
    if constexpr (std::is_same_v<Choices, bit_indices>) {
        return FOREGONE_DETAIL_LOWEST_BIT(rest);
    } else {
        return from_end(options, rest);
    }
}

template <class Choices>
constexpr std::uint64_t after_choice(std::uint64_t rest) {
    return std::is_same_v<Choices, bit_indices> ? rest & (rest - 1) : rest - 1;
}

template <class Problem>
constexpr state_t<Problem> state_after(const Problem& problem, const std::uint64_t* route,
                                       std::size_t size) {
    state_t<Problem> here = problem.start();
    for (std::size_t i = 0; i != size; ++i) {
        const choice_t<Problem> choice = next_choice(problem.choices(here), route[i]);
        problem.choose(here, choice);
    }
    return here;
}

template <class Model>
struct route_codes {
    std::int64_t value[Model::variable_count]{};

    constexpr explicit route_codes(const std::uint64_t* route) {
        for (std::int64_t& code : value) code = static_cast<std::int64_t>(*route++);
    }
};

template <class Problem>
constexpr solution_t<Problem> row_along(const Problem& problem, const std::uint64_t* route,
                                        [[maybe_unused]] std::size_t size) {
    if constexpr (solved_as_model<Problem>) {
        return tree_row(problem, route_codes<Problem>{route});
    } else {
        return problem.solution(state_after(problem, route, size));
    }
}

}  // namespace foregone::detail
