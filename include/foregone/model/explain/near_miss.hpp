/// Adds the nearest miss to the error of a clash that holds a comparison.
#pragma once

#include "failure.hpp"
#include "name_lists.hpp"
#include "sentence.hpp"

namespace foregone::detail {

/// In answers/miss.hpp, with which alone a model can have formulas.
template <const auto& P, int Rule>
struct miss_of;

template <const auto& P, int Rule>
constexpr bool is_comparison() {
    if constexpr (P.shapes[Rule].kind == solver::kind::formula) return miss_of<P, Rule>::compares;
    return false;
}

template <const auto& P, int Rule, std::uint64_t Nodes>
inline constexpr auto miss_model = miss_of<P, Rule>::build(Nodes);

/// An error should not wait for more than a few seconds' search.
inline constexpr std::uint64_t most_explaining_nodes = 150'000;

template <const auto& P, int Rule, class Job>
inline constexpr sentence miss_sentence = [] {
    sentence all;
    miss_of<P, Rule>::describe(final_state<Job>().incumbent, all);
    return all;
}();

template <text...>
struct nearest_miss_is;

/// The last of these rules that is a comparison, or -1. Hardware limits mostly come before the aim.
template <const auto& P, std::size_t... Rule>
constexpr int last_comparison(numbers<Rule...> /*rules*/) {
    int last = -1;
    for (const int rule : {-1, (is_comparison<P, Rule>() ? static_cast<int>(Rule) : -1)...})
        last = rule < 0 ? last : rule;
    return last;
}

/// Returns a pointer to a type that shows the miss, or to void.
template <const auto& P, int Rule>
constexpr auto* show_miss() {
    if constexpr (!requires {
                      requires Rule >= 0;
                      requires miss_of<P, Rule>::fits;
                  }) {
        return static_cast<void*>(nullptr);
    } else {
        constexpr std::uint64_t nodes =
            budget_of(P) < most_explaining_nodes ? budget_of(P) : most_explaining_nodes;
        using job = job_of<miss_model<P, Rule, nodes>, solver::goal::best>;
        if constexpr (is_sound<job> && final_state<job>().found) {
            return spell_sentence<nearest_miss_is, miss_sentence<P, Rule, job>>();
        } else {
            return static_cast<void*>(nullptr);
        }
    }
}

}  // namespace foregone::detail
