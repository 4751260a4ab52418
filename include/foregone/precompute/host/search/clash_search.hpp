/// Has the host run the searches that shrink an unsolvable model to a clash.
#pragma once

#include <algorithm>

#include "../../../solver/search/clash_shrinking.hpp"
#include "miss_search.hpp"

namespace foregone::detail::host {

/// A part can be far harder than the whole, and the answers should not wait for ever on their
/// explanation. So each search has the model's budget, at about the host's speed.
constexpr std::uint64_t explaining_nodes(const auto& m) {
    constexpr std::uint64_t host_speed = 1000;
    return std::min(m.max_nodes, UINT64_MAX / host_speed - 1) * host_speed;
}

template <class Model>
solver::solvability solvability_of(const Model& m, const solver::selection_for<Model>& part,
                                   meter& shown) {
    const solver_query<Model> asked{.goal = solver::goal::any,
                                    .part = part,
                                    .most_nodes = explaining_nodes(m),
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

template <const auto& P>
named_clash name_the_clash(meter& shown) {
    using model = typename type_of<P>::lowered_model;
    named_clash found{find_clash<model>(P, shown)};
    const std::string& rules = found.marks.of_rules;
    const std::string& kept = found.marks.of_variables.empty() ? rules : found.marks.of_variables;
    constexpr auto labels = search_for<type_of<P>>::template variable_labels<P>();
    for (std::size_t i = 0; i != rules.size(); ++i) {
        if (i < model::rule_count && rules[i] == '1')
            found.rules.push_back(std::string{P.rule_names[i]});
        if (i >= model::rule_count && kept[i] == '1')
            found.variables.push_back(std::string{labels[i - model::rule_count]});
    }
    for_each_formula_rule<model>(P, [&]<class Rule>(int number, Rule /*binding*/) {
        if (!rules.empty() && rules[static_cast<std::size_t>(number)] == '1' &&
            for_each_comparison(Rule::formula_in(P), [](const auto& /*one*/) {}))
            found.comparison = number;
    });
    return found;
}

/// For the build's log.
inline std::string error_of(const std::optional<named_clash>& clash) {
    if (!clash || clash->rules.empty())
        return "this problem has no solution, so it has no first or best one.";
    std::string text =
        "the model has no solution, because these rules clash. Loosen one of them, or widen a "
        "domain.";
    for (const std::string& rule : clash->rules) text.append("\n    rule ").append(rule);
    for (const std::string& variable : clash->variables) text.append("\n    on ").append(variable);
    if (clash->miss) text.append("\n    ").append(clash->miss->sentence);
    return text;
}

}  // namespace foregone::detail::host
