/// The solver as sliced jobs, and the order in which they are tried. See docs/solver.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../search/diagnostics.hpp"
#include "../search/jobs.hpp"
#include "../search/pace.hpp"
#include "../search/slices.hpp"
#include "../search/turns.hpp"
#include "../solver/goals/row_store.hpp"
#include "../solver/goals/search.hpp"
#include "lowered.hpp"
#include "nested_loops.hpp"
#include "odds.hpp"

namespace foregone::detail {

template <const auto& P>
using model_of = typename type_of<P>::lowered_model;

template <const auto& P>
using selection_of = solver::selection_for<model_of<P>>;

using solver::manner;

template <const auto& P>
constexpr std::uint64_t model_budget() {
    return solver::with_budget_floor(budget_of(P));
}

/// Searches for about `fuel` nodes, as a walk does.
constexpr progress search_on(const auto& m, auto& search, std::size_t fuel, const auto& visit) {
    const std::int64_t before = search.meter.nodes();
    const bool ended = search.advance(m, search.meter.after(fuel), visit);
    return {ended ? walk_status::finished : walk_status::paused,
            static_cast<std::size_t>(search.meter.nodes() - before)};
}

/// A visitor for the goals that show no rows.
struct no_visit {
    constexpr bool operator()() const { return true; }
};

template <const auto& P, solver::goal Goal, manner Manner, auto Part, class Warm = void>
struct model_job;

/// The rules among `part` that filter domains. A search for a clash changes the others far more
/// often, and need not filter again then.
template <class Model, class Selection>
constexpr Selection filters_among(const Model& m, Selection part) {
    for (int i = 0; i != Model::rule_count + Model::variable_count; ++i)
        part.dropped[i] = i < Model::rule_count && m.shapes[i].is_unary && part.dropped[i];
    return part;
}

template <const auto& P>
inline constexpr selection_of<P> whole_model = filters_among(P, selection_of<P>{});

/// Filtering a table takes long enough to be a job of its own, which all queries start from.
template <class Model>
concept prepared_apart = Model::has(solver::kind::each) || Model::has(solver::kind::pairs);

template <const auto& P, auto Part>
using preparation = model_job<P, solver::goal::prepare, manner::eager, filters_among(P, Part)>;

/// The search, or the rows of a replay, where a job ended.
template <class Job>
constexpr decltype(auto) final_state() {
    if constexpr (requires { sliced<Job>::checkpoint().walk.rows; }) {
        return (sliced<Job>::checkpoint().walk.rows);
    } else if constexpr (std::is_reference_v<decltype(sliced<Job>::checkpoint())>) {
        return (sliced<Job>::checkpoint().walk.search);
    } else {
        return decltype(Job::checkpoint::walk.search){};
    }
}

/// `Warm` is void, or a job with the same rules whose supports this one goes on with.
template <const auto& P, solver::goal Goal, manner Manner, auto Part, class Warm = void>
struct model_walk {
    using bare = model_walk;

    typename model_of<P>::template search_type<Manner> search;
    solver::only_if<Goal == solver::goal::count, solver::row_store<model_of<P>::variable_count>>
        kept;
    bool begun;

    /// `visit` gets each row of `goal::all`, and pauses the walk by returning false.
    constexpr progress advance(const model_of<P>& m, std::size_t fuel,
                               [[maybe_unused]] auto&& visit) {
        if (!begun) begin(m);
        if constexpr (Goal == solver::goal::count) {
            return search_on(m, search, fuel, [this] { return kept.insert(search.pick), true; });
        } else if constexpr (Goal == solver::goal::all) {
            return search_on(m, search, fuel, [this, &m = m, &visit = visit] {
                return visit(m.row_at(search.value, search.mistake)) &&
                       search.mistake.kind == solver::fault::none;
            });
        } else {
            return search_on(m, search, fuel, no_visit{});
        }
    }

private:
    constexpr void begin(const model_of<P>& m) {
        if constexpr (Manner == manner::eager && Goal != solver::goal::prepare &&
                      prepared_apart<model_of<P>>)
            search = sliced<preparation<P, Part>>::checkpoint().walk.search;
        if constexpr (!std::is_void_v<Warm>) {
            if constexpr (final_state<Warm>().supports.lasting)
                search.supports = final_state<Warm>().supports;
            search.supports.lasting = true;
        }
        search.begin(m, Goal, Part);
        if constexpr (Goal == solver::goal::count) search.most_shown = kept.capacity;
        begun = true;
    }
};

/// How many nodes of an eager search take as long as a whole evaluation: on GCC about 8 s and 250
/// MB, on Clang about 4 s.
inline constexpr std::uint64_t eager_evaluation =
    nodes_per_evaluation == std::size_t{1} << 15 ? 170'000 : 300'000;

/// The solver's own work is counted by its time, but a lambda's cost is unknown. So slices stay
/// short for a search of some seconds, and then double until one overruns, which measures it. That
/// overrun and the slices before it took two or three evaluations. The longest slice is one that
/// the solver's own work cannot overrun.
template <class Model, manner Manner>
constexpr pace opening_pace() {
    if (Manner == manner::guarded) return {};
    return {{.first_fuel = Model::has_user_code ? 3072 : 24576,
             .most_fuel = nodes_per_evaluation / 4 * 3,
             .first_patience = 16,
             .patience = 1,
             .second_cut = 2,
             .dear_below = SIZE_MAX,
             .slice_charge = eager_evaluation,
             .overrun_charge = 2 * eager_evaluation}};
}

template <const auto& P, solver::goal Goal, manner Manner, auto Part, class Warm>
struct model_job : search_job<P> {
    struct checkpoint {
        model_walk<P, Goal, Manner, Part, Warm> walk{};
        progress made{};
    };

    static constexpr pace opening() { return opening_pace<model_of<P>, Manner>(); }
    static constexpr std::uint64_t budget() { return model_budget<P>(); }

    static constexpr checkpoint resume(const checkpoint& before, std::size_t fuel) {
        checkpoint next = before;
        next.made = next.walk.advance(P, fuel, ignore_row{});
        return next;
    }
};

template <const auto& P, manner Manner, auto Part, std::size_t Rows>
struct model_table_job : collect_job<P, model_walk<P, solver::goal::all, Manner, Part>, Rows> {
    static constexpr pace opening() { return opening_pace<model_of<P>, Manner>(); }
    static constexpr std::uint64_t budget() { return model_budget<P>(); }
};

template <const auto& P, solver::goal Goal, manner Manner, auto Part, std::size_t Rows,
          class Warm = void>
using job_for =
    std::conditional_t<Goal == solver::goal::all, model_table_job<P, Manner, Part, Rows>,
                       model_job<P, Goal, Manner, Part, Warm>>;

/// The least that an eager search counts for a row of a table.
template <class Model>
inline constexpr std::uint64_t nodes_per_row =
    solver::search<Model, manner::eager>::cost_of_row / solver::cost::per_node;

/// `job` has the answer or the error. `witness` is the job to ask where the time went.
template <class Job, class Witness = Job>
struct attempted {
    using job = Job;
    using witness = Witness;
};

/// Whether the preparation has ended well, if it is a job of its own.
template <const auto& P, auto Part>
constexpr bool is_prepared() {
    if constexpr (prepared_apart<model_of<P>>) return answered<preparation<P, Part>>;
    return true;
}

/// Whether an eager job has met a fault that may be in the user's code.
template <class Job, class Model>
concept is_retried =
    solver::retries_faults && Model::has_user_code && sliced<Job>::outcome() == verdict::faulty;

/// Any search for the first row must rule out all that come before it, and loops do no more. So
/// they go first where the eager search has no edge.
template <const auto& P, solver::goal Goal, class Loops>
concept is_left_to_loops =
    Goal == solver::goal::first && model_of<P>::is_plain && model_of<P>::has_user_code &&
    edge_over_loops(P) == edge::none && answered<Loops>;

/// Otherwise the eager search goes first. If it calls a lambda where that faults, or runs out of
/// budget, the guarded one has its turn. On a model of lambdas either may be far the quicker, so
/// they take turns.
template <const auto& P, solver::goal Goal, auto Part, std::size_t Rows, class Warm>
constexpr auto attempt_model() {
    using eager = job_for<P, Goal, manner::eager, Part, Rows, Warm>;
    using guarded = job_for<P, Goal, manner::guarded, Part, Rows>;
    constexpr bool prepared = is_prepared<P, Part>();
    constexpr bool too_many =
        model_of<P>::is_plain && Rows > eager::budget() / nodes_per_row<model_of<P>>;
    if constexpr (!prepared && !solver::retries_faults) {
        return attempted<preparation<P, Part>>{};
    } else if constexpr (!prepared || too_many || is_left_to_loops<P, Goal, guarded>) {
        return attempted<guarded>{};
    } else if constexpr (!model_of<P>::is_plain &&
                         !(solver::retries_faults && model_of<P>::has_user_code)) {
        return attempted<eager>{};
    } else if constexpr (!model_of<P>::is_plain || is_past_nested_loops(P, Goal, eager::budget())) {
        return attempted<std::conditional_t<is_retried<eager, model_of<P>>, guarded, eager>>{};
    } else if constexpr (decltype(second_is_quicker<eager, guarded,
                                                    head_start(P, Goal)>())::value) {
        return attempted<guarded>{};
    } else if constexpr (answered<eager> || (sliced<eager>::outcome() == verdict::faulty &&
                                             !is_retried<eager, model_of<P>>)) {
        return attempted<eager>{};
    } else {
        return attempted<guarded, std::conditional_t<sliced<eager>::outcome() == verdict::faulty,
                                                     guarded, eager>>{};
    }
}

template <const auto& P, solver::goal Goal, auto Part = whole_model<P>, std::size_t Rows = 0,
          class Warm = void>
using attempt_of = decltype(attempt_model<P, Goal, Part, Rows, Warm>());

}  // namespace foregone::detail
