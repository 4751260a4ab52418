/// How the compiler answers each query on a model.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../search/general_search.hpp"
#include "../search/jobs.hpp"
#include "../search/kept_rows.hpp"
#include "../search/slices.hpp"
#include "../solver/goals/search.hpp"
#include "attempts.hpp"
#include "explain/clash.hpp"
#include "explain/failure.hpp"
#include "explain/mistakes.hpp"
#include "lowered.hpp"

namespace foregone::detail {

/// The rows that a count has kept, for `replay`.
template <class CountJob>
struct counted_rows {
    solver::mistake mistake;
    int next;

    static constexpr const auto& open(const auto& m) { return m; }

    [[nodiscard]] constexpr bool has_next(const auto& /*m*/) const {
        return next != sliced<CountJob>::checkpoint().walk.kept.count &&
               mistake.kind == solver::fault::none;
    }

    template <class Model>
    constexpr auto take(const Model& m, std::size_t& nodes) {
        const auto& counted = sliced<CountJob>::checkpoint().walk;
        const auto& pick = counted.kept.rows[counted.kept.order[next++]].pick;
        std::int64_t value[Model::variable_count]{};
        for (int v = 0; v != Model::variable_count; ++v)
            value[v] = counted.search.code(m, v, pick[v]);
        return ++nodes, m.row_at(value, mistake);
    }
};

/// How many slices are under a second's work.
inline constexpr std::size_t few_slices = 6;

/// Not a concept, in which GCC 12 loses its way to a member of a base class.
template <class Job, std::size_t Slice>
constexpr bool keeps_all_rows() {
    if constexpr (Slice <= few_slices)
        if constexpr (!std::is_void_v<typename slice<Job, Slice>::result>)
            return slice<Job, Slice>::latest::get().walk.search.most_shown != 0;
    return false;
}

/// Whether a count keeps all its rows, and ends within a few slices.
template <class Job, std::size_t Slice = 1>
constexpr bool is_brief() {
    if constexpr (!keeps_all_rows<Job, Slice>()) {
        return false;
    } else if constexpr (runs_on<Job, Slice>) {
        return is_brief<Job, Slice + 1>();
    } else {
        return answered<Job>;
    }
}

/// Whether a type that may be derived from a model has the model's own `cost`.
template <class Problem>
concept keeps_cost =
    std::same_as<Problem, typename Problem::lowered_model> ||
    std::same_as<decltype(&Problem::cost), decltype(&Problem::lowered_model::cost)>;

/// No template, so that the model's type stays out of the errors.
struct model_queries {
    using goal = solver::goal;

    template <const auto& P>
    using row = typename type_of<P>::row_type;

    template <const auto& P>
    static constexpr bool is_fit = P.mistake.kind == solver::fault::none;

    template <const auto& P>
    using unfitness = mistake_error<P, P.mistake.kind, P.mistake.part>;

    template <const auto& P>
    using unsolvable = typename decltype(explain_unsolvable<P>())::type;

    template <const auto& P>
    static constexpr auto variable_labels() {
        return variable_names<P>(std::make_index_sequence<type_of<P>::variable_count>{});
    }

    template <const auto& P>
    static constexpr bool counted() {
        return answers<P, goal::count>();
    }

    template <const auto& P>
    static constexpr std::size_t count() {
        if constexpr (answers<P, goal::count>() && total<P> >= SIZE_MAX) {
            using error [[maybe_unused]] = raised<sizeof(count_too_large<P>)>;
        }
        return static_cast<std::size_t>(total<P>);
    }

    template <const auto& P>
    static constexpr auto table() {
        if constexpr (!answers<P, goal::count>()) {
            return std::array<row<P>, 1>{};
        } else if constexpr (total<P> == 0) {
            return std::array<row<P>, 0>{};
        } else if constexpr (total<P> > max_rows<row<P>>) {
            using rows = found<(total<P> < SIZE_MAX ? total<P> : SIZE_MAX)>;
            using error [[maybe_unused]] =
                raised<sizeof(table_too_large<rows, at_most<max_rows<row<P>>>>)>;
            return std::array<row<P>, 1>{};
        } else if constexpr (!lists<P>()) {
            return std::array<row<P>, 1>{};
        } else {
            return join_rows<listing<P>>();
        }
    }

    template <const auto& P>
    static constexpr bool solvable() {
        return !answers<P, goal::any>() || final_state<job_of<P, goal::any>>().found;
    }

    template <const auto& P>
    static constexpr auto first() {
        return incumbent<P, goal::first>();
    }

    template <const auto& P, class... Context>
    static constexpr auto best() {
        if constexpr (!reads_table<P>()) {
            return incumbent<P, goal::best, Context...>();
        } else if constexpr (!answers<P, goal::count, Context...>()) {
            return row<P>{};
        } else if constexpr (total<P> == 0) {
            using error [[maybe_unused]] =
                raised<sizeof(typename decltype(explain_unsolvable<P, Context...>())::type)>;
            return row<P>{};
        } else if constexpr (!lists<P>()) {
            return row<P>{};
        } else {
            return only_row<P, best_job<P, replay<slice_rows<listing<P>>>>>();
        }
    }

    template <const auto& P>
    static constexpr bool has_best() {
        if constexpr (reads_table<P>()) {
            if constexpr (is_sound<count_job<P>> && total<P> != 0) return is_sound<listing<P>>;
        } else {
            using job = job_of<P, goal::best>;
            if constexpr (is_sound<job> && final_state<job>().found)
                return incumbent_row<P, job>().flaw.kind == solver::fault::none;
        }
        return false;
    }

private:
    template <const auto& P>
    using count_job = job_of<P, goal::count>;

    template <const auto& P>
    static constexpr std::uint64_t total =
        final_state<count_job<P>>().found ? final_state<count_job<P>>().total : 0;

    template <const auto& P>
    static constexpr auto pick_listing() {
        constexpr auto rows = static_cast<std::size_t>(total<P>);
        if constexpr (final_state<count_job<P>>().most_shown != 0) {
            return attempted<unmetered<collect_job<P, replay<counted_rows<count_job<P>>>, rows>>>{};
        } else {
            return attempt_of<P, goal::all, whole_model<P>, rows>{};
        }
    }

    /// The job that has all rows, in order.
    template <const auto& P>
    using listing = typename decltype(pick_listing<P>())::job;

    /// Whether it has. If not, this raises the error.
    template <const auto& P>
    static constexpr bool lists() {
        using error [[maybe_unused]] = raised<sizeof(
            typename decltype(explain_attempt<P, decltype(pick_listing<P>())>())::type)>;
        return is_sound<listing<P>>;
    }

    /// Whether `best` takes the least cost in the table. It must for a cost that the solver does
    /// not know. And a first objective that is a lambda of all variables cuts nothing off, so if
    /// the rows are few and soon found, `best` shares the search of `count`.
    template <const auto& P>
    static constexpr bool reads_table() {
        using model = model_of<P>;
        if constexpr (!keeps_cost<type_of<P>>) {
            return true;
        } else if constexpr (!model::is_plain || prepared_apart<model> ||
                             P.shapes[model::rule_count].named / solver::one_variable !=
                                 model::variable_count) {
            return false;
        } else {
            return is_brief<model_job<P, goal::count, manner::eager, whole_model<P>>>();
        }
    }

    template <const auto& P, class Job>
    static constexpr auto incumbent_row() {
        struct {
            solver::mistake flaw{};
            row<P> values = P.row_at(final_state<Job>().incumbent, flaw);
        } built;
        return built;
    }

    template <const auto& P, goal Goal, class... Context>
    static constexpr auto incumbent() {
        if constexpr (!answers<P, Goal, Context...>()) {
            return row<P>{};
        } else if constexpr (!final_state<job_of<P, Goal>>().found) {
            using error [[maybe_unused]] =
                raised<sizeof(typename decltype(explain_unsolvable<P, Context...>())::type)>;
            return row<P>{};
        } else {
            constexpr auto built = incumbent_row<P, job_of<P, Goal>>();
            using error [[maybe_unused]] =
                raised<sizeof(mistake_error<P, built.flaw.kind, built.flaw.part, Context...>)>;
            return built.values;
        }
    }
};

}  // namespace foregone::detail
