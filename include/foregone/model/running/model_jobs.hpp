/// A model's searches as sliced jobs. See docs/slicing.md.
#pragma once

#include "../../problem/diagnostics.hpp"
#include "../../problem/jobs.hpp"
#include "../../problem/replay.hpp"
#include "../../solver/search/policy.hpp"
#include "../../solver/search/row_store.hpp"

namespace foregone::detail {

using solver::method, solver::search_by;

template <const auto& P>
using selection_of = solver::selection<type_of<P>::rule_count, type_of<P>::variable_count>;

template <const auto& P>
constexpr std::uint64_t model_budget() {
    return solver::with_setup_nodes(budget_of(P));
}

/// Searches for about `fuel` nodes, as a walk does. `visit(search)` gets each row that is shown.
constexpr progress search_on(const solver::any_model auto& m, solver::any_search auto& search,
                             std::size_t fuel, const auto& visit) {
    const std::int64_t before = search.meter.nodes();
    // An evaluator finds a member by walking down from the whole object, so a local is quicker.
    auto running = search;
    const bool ended = running.advance(m, running.meter.after(fuel),
                                       [&running, &visit = visit] { return visit(running); });
    if constexpr (requires { running.tree; }) running.trim();
    search = running;
    return {ended ? walk_status::finished : walk_status::paused,
            static_cast<std::size_t>(search.meter.nodes() - before)};
}

/// A visitor for the goals that show no rows.
struct no_visit {
    constexpr bool operator()(const auto&... /*search*/) const { return true; }
};

/// What is asked of a job.
template <class Selection>
struct model_request {
    solver::goal goal;
    Selection part{};
    /// The size of the table for `goal::all`, and otherwise the `amount` of the search.
    std::uint64_t amount = 0;
    solver::ranker ranker = solver::ranker::none;
};

template <const auto& P, auto Asked, method Method>
struct model_job;

/// Filtering a table takes long enough to be a job of its own, which all eager jobs start from.
template <class Model>
concept prepared_apart = Model::has(solver::kind::each) || Model::has(solver::kind::pairs);

/// Only the unary rules of a selection filter domains. A search for a clash changes the others far
/// more often, and need not filter again then.
template <int Rules, int Variables>
constexpr auto filtering_request(const solver::any_model auto& m,
                                 solver::selection<Rules, Variables> part) {
    for (int i = 0; i != Rules + Variables; ++i)
        part.dropped[i] = i < Rules && solver::contains(m.unary, i) && part.dropped[i];
    return model_request<decltype(part)>{solver::goal::prepare, part};
}

/// GCC 12 tells template arguments apart by how they were written, so this is written out in full.
template <const auto& P>
inline constexpr auto whole_model = filtering_request(P, selection_of<P>{}).part;

template <const auto& P, auto Part>
using preparation = model_job<P, filtering_request(P, Part), method::eager>;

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

template <const auto& P, auto Asked, method Method>
struct model_walk {
    using bare = model_walk;
    using model = type_of<P>;
    static constexpr bool counts = Asked.goal == solver::goal::count;

    search_by<model, Method, Asked.ranker> search;
    solver::only_if<counts, solver::row_store<model::variable_count>> kept;
    bool begun;

    /// `visit` gets each row of `goal::all`, and pauses the walk by returning false.
    constexpr progress advance(const model& m, std::size_t fuel, [[maybe_unused]] auto&& visit) {
        if (!begun) begin(m);
        if constexpr (counts) {
            return search_on(m, search, fuel, [this](const auto& running) {
                return kept.insert(running.candidate), true;
            });
        } else if constexpr (Asked.goal == solver::goal::all) {
            return search_on(m, search, fuel, [&m = m, &visit = visit](auto& running) -> bool {
                return visit(m.row_at(running.value, running.mistake)) &&
                       running.mistake.kind == solver::fault::none;
            });
        } else {
            return search_on(m, search, fuel, no_visit{});
        }
    }

private:
    constexpr void begin(const model& m) {
        if constexpr (Method >= method::eager && Asked.goal != solver::goal::prepare &&
                      prepared_apart<model>)
            static_cast<solver::search<model, solver::manner::eager>&>(search) =
                final_state<preparation<P, Asked.part>>();
        search.amount = Asked.amount;
        search.stops_at_amount = Asked.ranker == solver::ranker::neighbourhoods;
        search.in_input_order = Method == method::eager_in_order;
        search.takes_any_row = Asked.ranker == solver::ranker::any_row;
        if constexpr (counts) search.most_shown = kept.capacity;
        search.begin(m, Asked.goal, Asked.part);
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
template <class Model>
constexpr pace opening_pace(method by) {
    if (by < method::eager) return {};
    return {{.first_fuel = Model::has_user_code ? 3072 : 24576,
             .most_fuel = nodes_per_evaluation / 4 * 3,
             .first_patience = Model::has_user_code ? 16 : 2,
             .patience = 1,
             .second_cut = 2,
             .expensive_below = SIZE_MAX,
             .slice_charge = eager_evaluation,
             .overrun_charge = 2 * eager_evaluation}};
}

template <const auto& P, auto Asked, method Method>
struct model_job : search_job<P> {
    struct checkpoint {
        model_walk<P, Asked, Method> walk{};
        progress made{};
    };

    static constexpr pace opening() { return opening_pace<type_of<P>>(Method); }

    /// `best_found` keeps to a budget itself. This one only stops a lambda that is far more
    /// expensive than it counts.
    static constexpr std::uint64_t budget() {
        if (Asked.ranker != solver::ranker::neighbourhoods) return model_budget<P>();
        const std::uint64_t own =
            Asked.amount > default_max_nodes ? Asked.amount : default_max_nodes;
        return own < greatest_budget / 2 ? 2 * own : greatest_budget;
    }

    static constexpr checkpoint resume(const checkpoint& before, std::size_t fuel) {
        checkpoint next = before;
        next.made = next.walk.advance(P, fuel, ignore_row{});
        return next;
    }
};

template <const auto& P, auto Asked, method Method>
    requires(Asked.goal == solver::goal::all)
struct model_job<P, Asked, Method>
    : collect_job<P, model_walk<P, Asked, Method>, static_cast<std::size_t>(Asked.amount)> {
    static constexpr pace opening() { return opening_pace<type_of<P>>(Method); }
    static constexpr std::uint64_t budget() { return model_budget<P>(); }
};

/// The rows with some codes, for `replay`. `Source::codes_of(k)` gives those of each.
template <class Source, std::size_t Count>
struct coded_rows {
    solver::mistake mistake;
    std::size_t next;

    [[nodiscard]] constexpr bool has_next() const {
        return next != Count && mistake.kind == solver::fault::none;
    }
    constexpr auto take(const auto& m, std::size_t& nodes) {
        ++nodes;
        return m.row_at(Source::codes_of(next++).value, mistake);
    }
};

template <const auto& P, class Source, std::size_t Count>
using replay_job = unmetered<collect_job<P, replay<coded_rows<Source, Count>>, Count>>;

}  // namespace foregone::detail
