/// The hook through which a header from `foregone_precompute` answers queries with no search.
#pragma once

#include <cstdint>
#include <type_traits>

namespace foregone::detail {

enum class query : std::uint8_t {
    count,
    solutions,
    first,
    best,
    best_rows,
    pareto_rows,
    best_found,
    any_solution,
    any_best,
    counterexample,  ///< Of the model that breaks one claim.
    proven,          ///< It only settles `solvable`.
    solvable
};

/// Only generated headers define this. Its `search` has the members of a `general_search` that the
/// query can answer. The row of `best_found` depends on its budget, so that answer has `Nodes`, and
/// the one without only settles `solvable`.
template <const auto& P, query Query, std::uint64_t Nodes = UINT64_MAX>
struct answer;

/// Returns something whose `type` is the `search` of an answer that settles `Asked`, or `Search`.
///
/// Not a concept: a query may come before the header, and GCC refuses a concept that changes.
template <const auto& P, query Asked, class Search>
constexpr auto pick_answer() {
    constexpr bool any = Asked == query::solvable;
    if constexpr (Asked != query::best && requires { sizeof(answer<P, query::solutions>); }) {
        return std::type_identity<typename answer<P, query::solutions>::search>{};
    } else if constexpr ((any || Asked == query::first) &&
                         requires { sizeof(answer<P, query::first>); }) {
        return std::type_identity<typename answer<P, query::first>::search>{};
    } else if constexpr ((any || Asked == query::best) &&
                         requires { sizeof(answer<P, query::best>); }) {
        return std::type_identity<typename answer<P, query::best>::search>{};
    } else if constexpr ((any || Asked == query::count) &&
                         requires { sizeof(answer<P, query::count>); }) {
        return std::type_identity<typename answer<P, query::count>::search>{};
    } else if constexpr (any && requires { sizeof(answer<P, query::best_found>); }) {
        return std::type_identity<typename answer<P, query::best_found>::search>{};
    } else if constexpr (any && requires { sizeof(answer<P, query::any_solution>); }) {
        return std::type_identity<typename answer<P, query::any_solution>::search>{};
    } else if constexpr (any && requires { sizeof(answer<P, query::any_best>); }) {
        return std::type_identity<typename answer<P, query::any_best>::search>{};
    } else if constexpr (any && requires { sizeof(answer<P, query::best_rows>); }) {
        return std::type_identity<typename answer<P, query::best_rows>::search>{};
    } else if constexpr (any && requires { sizeof(answer<P, query::pareto_rows>); }) {
        return std::type_identity<typename answer<P, query::pareto_rows>::search>{};
    } else if constexpr (any && requires { sizeof(answer<P, query::proven>); }) {
        return std::type_identity<typename answer<P, query::proven>::search>{};
    } else {
        return std::type_identity<Search>{};
    }
}

template <const auto& P, query Asked, class Search = void>
using answered_by = typename decltype(pick_answer<P, Asked, Search>())::type;

}  // namespace foregone::detail
