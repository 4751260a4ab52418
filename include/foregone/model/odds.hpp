/// How nested loops will fare against the eager search, as far as a model's outline shows.
#pragma once

#include <cstdint>

#include "../search/turns.hpp"
#include "../solver/goals/goal.hpp"
#include "../solver/kernel/meter.hpp"
#include "../solver/kernel/outline.hpp"
#include "../solver/kernel/ranges.hpp"
#include "../solver/propagators/kinds.hpp"
#include "nested_loops.hpp"

namespace foregone::detail {

/// Values are tested in runs of up to 64. In a run of a quarter of that, setting it up takes about
/// as long as its tests, so a search with longer runs is at most twice as quick.
inline constexpr std::int64_t short_run_share = 4;

/// Whether the rule is a lambda of the first so many variables, whose last makes runs that are not
/// short. No order of the variables can then test it sooner than the loops do, or in much longer
/// runs.
constexpr bool suits_nested_loops(const auto& m, int rule) {
    const solver::part_shape& shape = m.shapes[rule];
    const std::int64_t long_run = short_run_share * m.domains[shape.last_named].size;
    for (int v = 0; v < shape.last_named; ++v)
        if (!solver::contains(m.naming[v], rule) || (long_run < 64 && long_run < m.domains[v].size))
            return false;
    return shape.kind == solver::kind::lambda;
}

/// What the eager search can do that loops cannot, beside taking the variables in another order.
enum class edge : std::uint8_t { none, filtering, looking_ahead };

template <class Model>
constexpr edge edge_over_loops(const Model& m) {
    edge most = edge::none;
    for (int rule = 0; rule != Model::rule_count; ++rule) {
        if (suits_nested_loops(m, rule)) continue;
        if (!m.shapes[rule].is_unary) return edge::looking_ahead;
        most = edge::filtering;
    }
    return most;
}

/// With a domain that is too wide to look ahead in, either may be the quicker. Otherwise loops are
/// seldom so over a whole tree, but may be lucky with one row.
constexpr lead head_start(const auto& m, solver::goal goal) {
    for (const solver::initial_domain& domain : m.domains)
        if (domain.size > solver::widest_trimmed) return lead::none;
    if (goal != solver::goal::any && goal != solver::goal::first) return lead::large;
    return edge_over_loops(m) == edge::looking_ahead ? lead::modest : lead::none;
}

/// Whether a guarded search is sure to run out: for a goal that needs the whole tree, it tries
/// every combination of the variables up to the first that a rule tests.
template <class Model>
constexpr bool is_past_nested_loops(const Model& m, solver::goal goal, std::uint64_t budget) {
    if (goal == solver::goal::any || goal == solver::goal::first) return false;
    std::uint64_t tests = 1;
    bool tested = false;
    for (int variable = 0; variable != Model::variable_count && !tested; ++variable) {
        tests = solver::times(tests, static_cast<std::uint64_t>(m.domains[variable].size));
        for (int rule = 0; rule != Model::rule_count; ++rule)
            tested = tested || ((m.touching[variable][rule / 64] >> rule % 64 & 1) != 0 &&
                                m.shapes[rule].last_named <= variable);
    }
    return tests / (solver::cost::per_node / plain_test_cost) > budget;
}

}  // namespace foregone::detail
