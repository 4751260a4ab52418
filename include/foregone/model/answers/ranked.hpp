/// The queries that rank rows beyond `best`: `best_rows`, `pareto_rows` and `best_found`.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../../search/precomputed.hpp"
#include "../../search/queries.hpp"
#include "../../solver/goals/improvement.hpp"
#include "../../solver/goals/pareto.hpp"
#include "../../solver/goals/runners_up.hpp"
#include "../attempts.hpp"
#include "../explain/clash.hpp"
#include "../explain/failure.hpp"
#include "../queries.hpp"
#include "render.hpp"

namespace foregone {
namespace detail {

template <class Model, query Query, manner Manner>
using ranking_search = std::conditional_t<
    Query == query::best_rows, solver::runners_up<Model, Manner>,
    std::conditional_t<Query == query::pareto_rows, solver::pareto<Model, Manner>,
                       solver::improvement<Model, Manner>>>;

/// `Amount` is the rows that are wanted, or the nodes of `best_found`, which keeps to them itself.
template <const auto& P, query Query, std::uint64_t Amount, manner Manner>
struct ranking_job : search_job<P> {
    struct checkpoint {
        struct {
            ranking_search<model_of<P>, Query, Manner> search;
            bool begun;

            constexpr progress advance(const model_of<P>& m, std::size_t fuel,
                                       const auto& /*visit*/) {
                if (!begun) {
                    if constexpr (Manner == manner::eager && prepared_apart<model_of<P>>)
                        static_cast<solver::search<model_of<P>, Manner>&>(search) =
                            final_state<preparation<P, whole_model<P>>>();
                    search.begin(m, solver::goal::best);
                    search.aim(Amount);
                }
                begun = true;
                return search_on(m, search, fuel, no_visit{});
            }
        } walk{};
        progress made{};
    };

    static constexpr pace opening() { return opening_pace<model_of<P>, Manner>(); }
    static constexpr std::uint64_t budget() {
        return Query == query::best_found ? greatest_budget : model_budget<P>();
    }

    static constexpr checkpoint resume(const checkpoint& before, std::size_t fuel) {
        checkpoint next = before;
        next.made = next.walk.advance(P, fuel, ignore_row{});
        return next;
    }
};

/// Only a fault gives the guarded search its turn, so that the choice depends on no compiler.
template <const auto& P, query Query, std::uint64_t Amount>
constexpr auto attempt_ranking() {
    using eager = ranking_job<P, Query, Amount, manner::eager>;
    using guarded = ranking_job<P, Query, Amount, manner::guarded>;
    if constexpr (!is_prepared<P, whole_model<P>>()) {
        return attempted<guarded>{};
    } else {
        return attempted<std::conditional_t<is_retried<eager, model_of<P>>, guarded, eager>>{};
    }
}

template <const auto& Model>
struct no_objectives {
    static_assert(never<no_objectives>,
                  "foregone: best_rows, pareto_rows and best_found rank rows by a model's "
                  "objectives. Add minimize or maximize, and no cost() of your own.");
};

template <class AtMost>
struct too_many_ranked {
    static_assert(never<AtMost>,
                  "foregone: best_rows and pareto_rows keep no more rows than this. Ask for fewer, "
                  "round an objective, or sort solutions<P>.");
};

template <const auto& P>
constexpr bool has_objectives() {
    if constexpr (!sound_problem<P>) {
        return false;
    } else if constexpr (type_of<P>::objective_count == 0 || !keeps_cost<type_of<P>>) {
        using error [[maybe_unused]] = raised<sizeof(no_objectives<P>)>;
        return false;
    } else {
        return true;
    }
}

/// The codes of some rows, for `replay`.
template <class Source, std::size_t Count>
struct coded_rows {
    solver::mistake mistake;
    std::size_t next;

    static constexpr const auto& open(const auto& m) { return m; }

    [[nodiscard]] constexpr bool has_next(const auto& /*m*/) const {
        return next != Count && mistake.kind == solver::fault::none;
    }

    constexpr auto take(const auto& m, std::size_t& nodes) {
        return ++nodes, m.row_at(Source::codes_of(next++), mistake);
    }
};

template <class Job>
struct kept_codes {
    static constexpr const auto& codes_of(std::size_t rank) {
        if constexpr (requires { final_state<Job>().kept; }) {
            return final_state<Job>().kept[static_cast<int>(rank)].value;
        } else {
            return final_state<Job>().incumbent;
        }
    }
};

/// An error leaves one blank row.
template <const auto& P, class Source, std::size_t Count>
constexpr auto rows_from() {
    using job = unmetered<collect_job<P, replay<coded_rows<Source, Count>>, Count>>;
    if constexpr (Count == 0) {
        return std::array<row_t<type_of<P>>, 0>{};
    } else if constexpr (is_sound<job>) {
        return join_rows<job>();
    } else {
        using error [[maybe_unused]] =
            raised<sizeof(typename decltype(explain_attempt<P, attempted<job>>())::type)>;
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

template <const auto& P, query Query, std::uint64_t Amount>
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
        using attempt = decltype(attempt_ranking<P, Query, Amount>());
        using job = typename attempt::job;
        using error [[maybe_unused]] =
            raised<sizeof(typename decltype(explain_attempt<P, attempt>())::type)>;
        if constexpr (!is_sound<job>) {
            return blank_row{};
        } else if constexpr (final_state<job>().kept.overflowed) {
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
        using attempt =
            decltype(attempt_ranking<P, query::best_found, solver::with_budget_floor(Nodes)>());
        using job = typename attempt::job;
        using error [[maybe_unused]] =
            raised<sizeof(typename decltype(explain_attempt<P, attempt>())::type)>;
        if constexpr (!is_sound<job>) {
            return {};
        } else if constexpr (final_state<job>().found) {
            return {rows_from<P, kept_codes<job>, 1>()[0], final_state<job>().proven};
        } else if constexpr (final_state<job>().proven) {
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
inline constexpr auto best_rows = detail::ranked_table<Model, detail::query::best_rows, Count>();

/// The rows that cannot gain in one objective without losing in another, in the order of `best`. Of
/// rows with equal objectives, only the earliest.
template <const auto& Model>
    requires detail::model_object<Model>
inline constexpr auto pareto_rows =
    detail::ranked_table<Model, detail::query::pareto_rows, UINT64_MAX>();

/// `.row` is the best that a budget of `Nodes` allowed, by default the model's own, and `.proven`
/// says that it is `best<Model>`. It is the same on every compiler. An error if no row was found.
template <const auto& Model, std::uint64_t Nodes = detail::own_budget<Model>()>
    requires detail::model_object<Model>
inline constexpr auto best_found = detail::best_within_budget<Model, Nodes>();

}  // namespace foregone
