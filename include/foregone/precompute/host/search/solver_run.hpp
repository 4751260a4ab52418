/// One query of a model on the host, by the solver's plan.
#pragma once

#include "../../../solver/search/policy.hpp"
#include "../system/faults.hpp"
#include "../system/progress_meter.hpp"
#include "subproblems.hpp"

namespace foregone::detail::host {

struct solver_result {
    ending end = ending::done;
    bool over_budget = false;
    solver::mistake mistake{};
    bool found = false;
    std::uint64_t total = 0;
    std::vector<route> rows{};  ///< All of them, those that are ranked, or else the incumbent.
    bool proven = true;
    bool overflowed = false;
};

template <class Model, solver::ranker Ranker = solver::ranker::none>
struct solver_query {
    solver::goal goal;
    solver::selection_for<Model> part{};
    std::size_t most_rows = SIZE_MAX;
    std::uint64_t most_nodes = UINT64_MAX;
    patience wait = patience::searching;
    std::uint64_t amount = 0;  ///< Of a search that keeps several rows.

    /// `stalls` remembers that the eager search has stalled, which is too slow to find out twice.
    [[nodiscard]] solver_result run(const Model& m, meter& shown,
                                    [[maybe_unused]] bool& stalls) const {
        using enum solver::method;
        const solver::plan steps = solver::plan_for(m, goal, 0, Ranker);
        if constexpr (!Model::has_user_code) {
            return run_by<eager>(m, shown, false);
        } else {
            if (steps.first >= eager && !stalls) {
                solver_result result = run_by<eager>(m, shown, steps.first == eager_in_order);
                if (result.end == ending::done || steps.after_fault == none) return result;
                stalls = result.end == ending::stalled;
            }
            return run_by<solver::safe_method<Model>(Ranker)>(m, shown, false);
        }
    }

private:
    /// Few enough calls of a lambda that the most expensive which a compiler takes is no stall.
    static constexpr std::int64_t work_per_beat = 256 * solver::cost::test;

    template <solver::method Method>
    [[nodiscard]] solver_result run_by(const Model& m, meter& shown, bool in_order) const {
        const on_heap<solver::search_by<Model, Method, Ranker>> s;
        s->amount = amount;
        s->stops_at_amount = Ranker == solver::ranker::neighbourhoods;
        s->in_input_order = in_order;
        s->takes_any_row = Ranker == solver::ranker::any_row;
        const on_heap<solver_result> result;
        const ending end = ending_of([&] { search(m, *s, *result, shown); });
        return end == ending::done ? std::move(*result) : solver_result{end};
    }

    void search(const Model& m, auto& s, solver_result& result, meter& shown) const {
        const auto keep = [&](const auto& codes) {
            result.rows.push_back(route_of(codes));
            return result.rows.size() < most_rows;
        };
        const auto take_row = [&] {
            static_cast<void>(m.row_at(s.value, s.mistake));
            return keep(s.value) && s.mistake.kind == solver::fault::none;
        };
        const auto has_ended = [&] {
            const watch timer{s.eager && Model::has_user_code ? patience::guessing : wait};
            return s.advance(m, s.meter.work + work_per_beat, take_row);
        };
        s.begin(m, goal, part);
        std::uint64_t shown_nodes = 0;
        while (result.rows.size() < most_rows && !has_ended()) {
            const auto nodes = static_cast<std::uint64_t>(s.meter.nodes());
            if ((result.over_budget = nodes > most_nodes)) return;
            if (nodes - shown_nodes < meter::nodes_per_tick) continue;
            stop_on_exception();
            shown.tick(nodes - std::exchange(shown_nodes, nodes));
        }
        shown.tick(static_cast<std::uint64_t>(s.meter.nodes()) - shown_nodes);
        result.found = s.found;
        result.total = s.found ? s.total : 0;
        if constexpr (requires { s.kept; }) {
            for (int k = 0; k != s.kept.count; ++k) keep(s.kept[k].value);
        } else if (s.found && goal != solver::goal::all) {
            keep(s.incumbent);
        }
        result.overflowed = s.overflowed;
        result.proven = !s.is_unproven;
        result.mistake = s.mistake;
    }
};

}  // namespace foregone::detail::host
