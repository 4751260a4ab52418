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
    enum : std::uint8_t { answered, faulty, over_budget } end = answered;
    solver::mistake mistake{};
    bool found = false;
    std::uint64_t total = 0;
    std::vector<route> rows{};  ///< All of them, or the leader.
};

template <class Model>
struct solver_query {
    solver::goal goal;
    selection_for<Model> part{};
    std::size_t most_rows = SIZE_MAX;
    std::uint64_t most_nodes = UINT64_MAX;

    [[nodiscard]] solver_result run(const Model& m, meter& shown) const {
        if constexpr (Model::has_user_code) {
            if (solver_result eager = run_as<true>(m, shown); eager.end != solver_result::faulty)
                return eager;
            return run_as<false>(m, shown);
        } else {
            return run_as<true>(m, shown);
        }
    }

private:
    template <bool Eager>
    [[nodiscard]] solver_result run_as(const Model& m, meter& shown) const {
        const auto s = std::make_unique<solver::state<Model, Eager>>();
        const auto result = std::make_unique<solver_result>();
        if (!survives([&] { search(m, *s, *result, shown); })) return {solver_result::faulty};
        return std::move(*result);
    }

    void search(const Model& m, auto& s, solver_result& result, meter& shown) const {
        constexpr std::int64_t work_per_tick = meter::nodes_per_tick * solver::work::per_node;
        const auto keep = [&](const auto& codes) {
            static_cast<void>(m.row_at(codes, s.mistake));
            result.rows.push_back(route_of({std::begin(codes), std::end(codes)}));
        };
        solver::begin(m, s, goal, part);
        for (std::int64_t limit = work_per_tick; result.rows.size() < most_rows;) {
            const solver::event last = solver::search(m, s, limit);
            if (last == solver::event::exhausted) break;
            if (last == solver::event::row) {
                keep(s.value);
            } else if (static_cast<std::uint64_t>(s.work / solver::work::per_node) > most_nodes) {
                result.end = solver_result::over_budget;
                return;
            } else {
                shown.tick(meter::nodes_per_tick);
                limit += work_per_tick;
            }
        }
        result.found = s.found && s.mistake.kind == solver::fault::none;
        result.total = result.found ? s.total : 0;
        if (result.found && (goal == solver::goal::first || goal == solver::goal::best))
            keep(s.leader);
        result.mistake = s.mistake;
    }
};

}  // namespace foregone::detail::host
