/// One query of a model's solver on the host: eager, and guarded if a lambda faults, as the
/// compiler does it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "../../solver/goals/search.hpp"
#include "../../solver/kernel/meter.hpp"
#include "faults.hpp"
#include "light.hpp"
#include "meter.hpp"
#include "pieces.hpp"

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

template <class Model, solver::manner Manner>
using plain_search_of = typename Model::template search_type<Manner>;

template <class Model, template <class, solver::manner> class Search = plain_search_of>
struct solver_query {
    solver::goal goal;
    solver::selection_for<Model> part{};
    std::size_t most_rows = SIZE_MAX;
    std::uint64_t most_nodes = UINT64_MAX;
    patience wait = patience::searching;
    std::uint64_t aim = 0;  ///< Of a search that ranks rows.

    /// `stalls` remembers that the eager search has stalled, which is too slow to find out twice.
    [[nodiscard]] solver_result run(const Model& m, meter& shown,
                                    [[maybe_unused]] bool& stalls) const {
        if constexpr (Model::has_user_code && solver::retries_faults) {
            if (!stalls) {
                solver_result eager = run_as<solver::manner::eager>(m, shown);
                if (eager.end == ending::done) return eager;
                stalls = eager.end == ending::stalled;
            }
            return run_as<solver::manner::guarded>(m, shown);
        } else {
            return run_as<solver::manner::eager>(m, shown);
        }
    }

private:
    /// Few enough calls of a lambda that the dearest which a compiler takes is no stall.
    static constexpr std::int64_t work_per_beat = 256 * solver::cost::test;

    template <solver::manner Manner>
    [[nodiscard]] solver_result run_as(const Model& m, meter& shown) const {
        const on_heap<Search<Model, Manner>> s;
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
        if constexpr (requires { s.aim(aim); }) s.aim(aim);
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
        if constexpr (requires { s.kept.overflowed; }) {
            for (int k = 0; k != s.kept.count; ++k) keep(s.kept[k].value);
            result.overflowed = s.kept.overflowed;
        } else if (s.found && goal != solver::goal::all) {
            keep(s.incumbent);
        }
        if constexpr (requires { s.proven; }) result.proven = s.proven;
        result.mistake = s.mistake;
    }
};

}  // namespace foregone::detail::host
