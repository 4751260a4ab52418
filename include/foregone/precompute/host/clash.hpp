/// Has the host run the searches that shrink an unsolvable model to a clash.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

#include "../../solver/goals/clash.hpp"
#include "meter.hpp"
#include "request.hpp"
#include "solver_run.hpp"

namespace foregone::detail::host {

template <class Model>
solver::solvability solvability_of(const Model& m, const solver::selection_for<Model>& part,
                                   meter& shown) {
    // A part can be far harder than the whole, and the answers should not wait for ever on their
    // explanation. So each search has the model's budget, at about the host's speed.
    constexpr std::uint64_t host_speed = 1000;
    const solver_query<Model> asked{
        .goal = solver::goal::any,
        .part = part,
        .most_nodes = std::min(m.max_nodes, UINT64_MAX / host_speed) * host_speed,
        .wait = patience::guessing};
    bool stalls = false;
    const solver_result result = asked.run(m, shown, stalls);
    using enum solver::solvability;
    if (result.over_budget) return unknown;
    if (result.end != ending::done || result.mistake.kind != solver::fault::none) return faults;
    return result.found ? has_row : no_row;
}

template <class Model>
clash_marks find_clash(const Model& m, meter& shown) {
    solver::clash<Model::rule_count, Model::variable_count> found{};
    const auto shrink = [&] {
        while (!found.is_done()) found = found.after(solvability_of(m, found.to_try(), shown));
        std::string kept;
        for (const bool dropped : found.part.dropped) kept += dropped ? '0' : '1';
        return found.minimal ? kept : "";
    };
    const std::string of_rules = shrink();
    found = found.among_variables();
    return {of_rules, shrink()};
}

}  // namespace foregone::detail::host
