/// The queries that do not make their row the earliest: `any_solution` and `any_best`.
#pragma once

#include "ranked.hpp"

namespace foregone {
namespace detail {

template <const auto& P, query Query>
constexpr row_t<type_of<P>> some_row() {
    constexpr solver::goal goal =
        Query == query::any_best ? solver::goal::best : solver::goal::first;
    if constexpr (!sound_problem<P>) {
        return {};
    } else if constexpr (Query == query::any_best && type_of<P>::objective_count == 0) {
        return has_objectives<P>(), row_t<type_of<P>>{};
    } else if constexpr (!requires { sizeof(answer<P, Query>); }) {
        return model_queries::incumbent<
            P, job_of<P, goal, whole_model<P>, 0, solver::ranker::any_row>>();
    } else if constexpr (answer<P, Query>::total != 0) {
        return rows_from<P, answer<P, Query>, 1>()[0];
    } else {
        using error [[maybe_unused]] = raised<sizeof(model_queries::unsolvable<P>)>;
        return {};
    }
}

}  // namespace detail

/// Some solution. It is often far quicker than `first`, which must be the earliest. One release
/// gives the same row on every compiler and on the host.
template <const auto& Model>
    requires detail::model_object<Model>
inline constexpr auto any_solution = detail::some_row<Model, detail::query::any_solution>();

/// Some row that is proven optimal. Unlike `best`, it need not be the earliest of those that tie.
template <const auto& Model>
    requires detail::model_object<Model>
inline constexpr auto any_best = detail::some_row<Model, detail::query::any_best>();

}  // namespace foregone
