/// A model as the plain tree that the `problem` concept asks for. No query searches it this way.
#pragma once

#include "../evaluation/rule_checks.hpp"
#include "../explain/mistakes.hpp"

namespace foregone::detail {

constexpr int leading_shift(std::int64_t size) {
    return size > 64 ? 6 + leading_shift((size + 63) / 64) : 0;
}

/// A level of the tree takes six bits of a variable's candidate, so six levels hold any.
template <int Variables>
struct tree_state {
    static constexpr std::size_t max_depth = std::size_t{6} * Variables;

    int variable;
    int shift;            ///< The bits that come after the next digit.
    std::int64_t digits;  ///< So far.
    std::int64_t value[Variables];
};

template <class Model>
constexpr typename Model::state tree_start(const Model& m) {
    stop_on(m.mistake);
    return {0, leading_shift(m.domains[0].size), 0, {}};
}

constexpr bit_indices tree_choices(const auto& m, auto s) {
    const std::int64_t left = ((m.domains[s.variable].size - 1) >> s.shift) - 64 * s.digits + 1;
    solver::bit_set kept = left <= 0 ? 0 : solver::first_bits(left);
    for (int digit = 0; s.shift == 0 && digit != 64 && digit < left; ++digit) {
        s.value[s.variable] = m.code_in(s.variable, 64 * s.digits + digit);
        if (rule_broken_at(m, s.value, s.variable) != no_rule) kept ^= solver::one << digit;
    }
    return bit_indices{kept};
}

template <class Model>
constexpr void tree_choose(const Model& m, auto& s, int digit) {
    s.digits = 64 * s.digits + digit;
    if ((s.shift -= 6) >= 0) return;
    s.value[s.variable] = m.code_in(s.variable, s.digits);
    s.digits = 0;
    s.shift = ++s.variable == Model::variable_count ? 0 : leading_shift(m.domains[s.variable].size);
}

constexpr auto tree_row(const auto& m, const auto& s) {
    solver::mistake flaw{};
    const auto result = m.row_at(s.value, flaw);
    if (flaw.kind != solver::fault::none) misuse("foregone: an output has no value of its type.");
    return result;
}

}  // namespace foregone::detail
