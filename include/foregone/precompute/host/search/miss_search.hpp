/// `nearest_miss` on the host. This layer includes nothing of a model's, and reaches its formulas
/// by their types.
#pragma once

#include "../output/texts.hpp"
#include "../request.hpp"
#include "model_search.hpp"

namespace foregone::detail {

/// In model/answers/miss.hpp.
template <const auto& P, int Rule>
struct miss_of;

namespace host {

/// Calls `use(number, binding)` for each rule that is a formula, with the number as a constant.
template <class Model>
void for_each_formula_rule([[maybe_unused]] const Model& m, [[maybe_unused]] const auto& use) {
    [&]<int... Rule>(std::integer_sequence<int, Rule...> /*all*/) {
        [[maybe_unused]] const auto use_one =
            [&]<int One>(std::integral_constant<int, One> number) {
                using rule = typename Model::template at<One>;
                if constexpr (requires { typename rule::written; }) use(number, rule{});
                return true;
            };
        [[maybe_unused]] const bool used[] = {true,
                                              use_one(std::integral_constant<int, Rule>{})...};
    }(std::make_integer_sequence<int, Model::rule_count>{});
}

/// The number of a model's rule, or -1.
template <class Problem>
constexpr int number_of_rule([[maybe_unused]] const Problem& problem,
                             [[maybe_unused]] std::string_view name) {
    if constexpr (solved_as_model<Problem>) return rule_named(problem, name);
    return -1;
}

template <const auto& P, int Rule>
constexpr bool has_miss() {
    if constexpr (Rule >= 0)
        if constexpr (P.shapes[Rule].kind == solver::kind::formula)
            return miss_of<P, Rule>::compares && miss_of<P, Rule>::fits;
    return false;
}

/// With a limit on the nodes, any trouble only leaves it without a row.
template <const auto& P, int Rule>
near_miss find_miss(meter& shown, std::uint64_t most_nodes = UINT64_MAX) {
    static constexpr auto missing = miss_of<P, Rule>::build(budget_of(P));
    using model = typename type_of<missing>::lowered_model;
    near_miss found{Rule, P.rule_names[Rule]};
    bool stalls = false;
    solver_result result{.mistake = missing.mistake};
    if (result.mistake.kind == solver::fault::none)
        result = solver_query<model>{.goal = solver::goal::best, .most_nodes = most_nodes}.run(
            missing, shown, stalls);
    if (result.found && result.mistake.kind == solver::fault::none) {
        const route_codes<model> codes{steps_of(result.rows[0]).data()};
        const auto row = missing.row_at(codes.value, result.mistake);

        if (result.mistake.kind == solver::fault::none) {
            found.row = result.rows[0];
            found.distance = miss_of<P, Rule>::distance(missing, row);
            string_sink put;
            miss_of<P, Rule>::describe(codes.value, put);
            found.sentence = put.text;
        }
    }
    if (most_nodes != UINT64_MAX) return found;
    fail_unless_done(result.end);
    if (result.mistake.kind != solver::fault::none) fail_on_mistake(missing, result.mistake);
    return found;
}

}  // namespace host
}  // namespace foregone::detail
