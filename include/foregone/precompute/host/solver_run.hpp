/// One query of a model's solver on the host: eager, and cautious if a lambda faults, as the
/// compiler does it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "../../solver/search.hpp"
#include "../../solver/work.hpp"
#include "faults.hpp"
#include "meter.hpp"
#include "pieces.hpp"

namespace foregone::detail::host {

template <class Model>
using selection_for = solver::selection<Model::rule_count, Model::slot_count>;

struct solver_result {
    ending end = ending::done;
    bool over_budget = false;
    solver::mistake mistake{};
    bool found = false;
    std::uint64_t total = 0;
    std::vector<route> rows{};  ///< All of them, the leader, or some of a count's.
};

template <class Model>
struct solver_query {
    solver::goal goal;
    selection_for<Model> part{};
    std::size_t most_rows = SIZE_MAX;
    std::uint64_t most_nodes = UINT64_MAX;
    patience wait = patience::searching;

    /// `stalls` remembers that the eager search has stalled, which is too slow to find out twice.
    [[nodiscard]] solver_result run(const Model& m, meter& shown,
                                    [[maybe_unused]] bool& stalls) const {
        if constexpr (Model::has_user_code) {
            if (!stalls) {
                solver_result eager = run_as<true>(m, shown);
                if (eager.end == ending::done) return eager;
                stalls = eager.end == ending::stalled;
            }
            return run_as<false>(m, shown);
        } else {
            return run_as<true>(m, shown);
        }
    }

private:
    /// Few enough calls of a lambda that the dearest which a compiler takes is no stall.
    static constexpr std::int64_t work_per_beat = 256;

    template <bool Eager>
    [[nodiscard]] solver_result run_as(const Model& m, meter& shown) const {
        const auto s = std::make_unique<solver::state<Model, Eager>>();
        const auto result = std::make_unique<solver_result>();
        const ending end = ending_of([&] { search(m, *s, *result, shown); });
        return end == ending::done ? std::move(*result) : solver_result{end};
    }

    void search(const Model& m, auto& s, solver_result& result, meter& shown) const {
        constexpr std::int64_t work_per_tick = meter::nodes_per_tick * solver::work::per_node;
        const auto keep = [&](const auto& codes) {
            result.rows.push_back(route_of({std::begin(codes), std::end(codes)}));
        };
        const auto go_on = [&] {
            const watch timer{s.eager && Model::has_user_code ? patience::guessing : wait};
            return solver::search(m, s, s.work + work_per_beat);
        };
        solver::begin(m, s, goal, part);
        s.reporting = true;
        for (std::int64_t next_tick = work_per_tick;
             goal == solver::goal::count || result.rows.size() < most_rows;) {
            const solver::event last = go_on();
            if (last == solver::event::exhausted) break;
            if (last == solver::event::row) {
                if (goal == solver::goal::all) static_cast<void>(m.row_at(s.value, s.mistake));
                keep(s.value);
                s.reporting = result.rows.size() < most_rows;
            } else if (static_cast<std::uint64_t>(s.work / solver::work::per_node) > most_nodes) {
                result.over_budget = true;
                return;
            } else if (s.work >= next_tick) {
                stop_on_exception();
                shown.tick(meter::nodes_per_tick);
                next_tick += work_per_tick;
            }
        }
        result.found = s.found;
        result.total = s.found ? s.total : 0;
        if (s.found && (goal == solver::goal::first || goal == solver::goal::best)) keep(s.leader);
        result.mistake = s.mistake;
    }
};

}  // namespace foregone::detail::host
