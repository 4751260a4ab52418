/// The queries that rank rows beyond `best`: `best_rows`, `pareto_rows` and `best_found`.
#pragma once

#include "../running/model_queries.hpp"
#include "render_row.hpp"

namespace foregone {
namespace detail {

template <const auto& Model>
struct no_objectives {
    static_assert(
        never<no_objectives>,
        "foregone: any_best, best_rows, pareto_rows and best_found rank rows by a model's "
        "objectives. Add minimize or maximize.");
};

template <class AtMost>
struct too_many_ranked {
    static_assert(never<AtMost>,
                  "foregone: best_rows and pareto_rows keep no more rows than this. Ask for fewer, "
                  "round an objective, or sort solutions<P>.");
};

template <class Nodes>
struct too_slow_to_find {
    static_assert(never<Nodes>,
                  "foregone: best_found would take many minutes, since a lambda of this model is "
                  "expensive. Give it fewer nodes, as in best_found<P, 50'000>, or search with "
                  "CMake's foregone_precompute.");
};

template <const auto& P>
constexpr bool has_objectives() {
    if constexpr (!sound_problem<P>) {
        return false;
    } else if constexpr (type_of<P>::objective_count == 0) {
        using error [[maybe_unused]] = raised<sizeof(no_objectives<P>)>;
        return false;
    } else {
        return true;
    }
}

template <class Job>
struct kept_codes {
    static constexpr const auto& codes_of(std::size_t rank) {
        return final_state<Job>().kept[static_cast<int>(rank)];
    }
};

/// An error leaves one blank row.
template <const auto& P, class Source, std::size_t Count>
constexpr auto rows_from() {
    using job = replay_job<P, Source, Count>;
    if constexpr (Count == 0) {
        return std::array<row_t<type_of<P>>, 0>{};
    } else if constexpr (check_job<P, job>()) {
        return join_rows<job>();
    } else {
        return std::array<row_t<type_of<P>>, 1>{};
    }
}

/// Whether a generated header has so many of the best rows, or all.
template <class Answer, std::uint64_t Amount>
constexpr bool has_ranked() {
    if constexpr (requires { sizeof(Answer); })
        return Answer::total >= Amount || Answer::total < Answer::wanted;
    return false;
}

template <const auto& P, query Query, solver::ranker Ranker, std::uint64_t Amount>
constexpr auto ranked_table() {
    using blank_row = std::array<row_t<type_of<P>>, 1>;
    using given = answer<P, Query>;
    if constexpr (!has_objectives<P>()) {
        return blank_row{};
    } else if constexpr (Amount == 0) {
        return rows_from<P, void, 0>();
    } else if constexpr (has_ranked<given, Amount>()) {
        return rows_from<P, given, (given::total < Amount ? given::total : Amount)>();
    } else {
        using job = job_of<P, solver::goal::best, whole_model<P>, Amount, Ranker>;
        if constexpr (!check_job<P, job>()) {
            return blank_row{};
        } else if constexpr (final_state<job>().overflowed) {
            using excess [[maybe_unused]] =
                raised<sizeof(too_many_ranked<at_most<final_state<job>().kept.capacity>>)>;
            return blank_row{};
        } else {
            return rows_from<P, kept_codes<job>, final_state<job>().kept.count>();
        }
    }
}

/// A model that cannot be read has its error in the query.
template <const auto& P>
constexpr std::uint64_t own_budget() {
    if constexpr (readable<P> && requires { P.max_nodes; }) return P.max_nodes;
    return 0;
}

template <class Row>
struct found_row {
    Row row;
    bool proven;  ///< It is the row of `best`.

    template <text Name>
    [[nodiscard]] constexpr auto get() const {
        using error [[maybe_unused]] = raised<sizeof(not_a_row<shown<Name>>)>;
        return row.template get<Name>();
    }
};

template <const auto& P, std::uint64_t Nodes>
constexpr found_row<row_t<type_of<P>>> best_within_budget() {
    if constexpr (!has_objectives<P>()) {
        return {};
    } else if constexpr (requires { sizeof(answer<P, query::best_found, Nodes>); }) {
        using given = answer<P, query::best_found, Nodes>;
        if constexpr (given::total != 0) {
            return {rows_from<P, given, 1>()[0], given::proven};
        } else {
            using error [[maybe_unused]] = raised<sizeof(model_queries::unsolvable<P>)>;
            return {};
        }
    } else {
        using job =
            job_of<P, solver::goal::best, whole_model<P>, Nodes, solver::ranker::neighbourhoods>;
        if constexpr (sliced<job>::outcome() == verdict::over_budget &&
                      greatest_budget == UINT64_MAX) {
            using error [[maybe_unused]] = raised<sizeof(too_slow_to_find<max_nodes<Nodes>>)>;
            return {};
        } else if constexpr (!check_job<P, job>()) {
            return {};
        } else if constexpr (final_state<job>().found) {
            return {model_queries::row_of<P, job>(), !final_state<job>().is_unproven};
        } else if constexpr (!final_state<job>().is_unproven) {
            using none [[maybe_unused]] =
                raised<sizeof(typename decltype(explain_unsolvable<P>())::type)>;
            return {};
        } else {
            using none [[maybe_unused]] =
                raised<sizeof(typename decltype(explain_budget<P, job>())::type)>;
            return {};
        }
    }
}

}  // namespace detail

/// A `std::array` of the `Count` best rows, or of all if there are fewer, in the order of `best`.
template <const auto& Model, std::size_t Count>
    requires detail::model_object<Model>
inline constexpr auto best_rows = detail::ranked_table<Model, detail::query::best_rows,
                                                       detail::solver::ranker::best_rows, Count>();

/// The rows that cannot gain in one objective without losing in another, in the order of `best`. Of
/// rows with equal objectives, only the earliest.
template <const auto& Model>
    requires detail::model_object<Model>
inline constexpr auto pareto_rows =
    detail::ranked_table<Model, detail::query::pareto_rows, detail::solver::ranker::pareto,
                         UINT64_MAX>();

/// `.row` is the best that a budget of `Nodes` allowed, by default the model's own, and `.proven`
/// says that it is `best<Model>`. It is the same on every compiler. An error if no row was found.
template <const auto& Model, std::uint64_t Nodes = detail::own_budget<Model>()>
    requires detail::model_object<Model>
inline constexpr auto best_found = detail::best_within_budget<Model, Nodes>();

}  // namespace foregone
