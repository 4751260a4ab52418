/// A model as the plain tree that the `problem` concept asks for. It serves types that are derived
/// from a model and replace some of its members.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../search/choices.hpp"
#include "../solver/kernel/mistake.hpp"
#include "../solver/kernel/outline.hpp"
#include "../support/errors.hpp"
#include "explain/check.hpp"
#include "explain/mistakes.hpp"

namespace foregone::detail {

/// A level of the tree takes six bits of a variable's candidate.
struct tree_position {
    /// Six digits hold any candidate.
    static constexpr std::size_t most_digits = 6;

    int slot;             ///< The variable. Types derived from a model know it by this name.
    int shift;            ///< The bits that come after the next digit.
    std::int64_t digits;  ///< So far.
};

constexpr int leading_shift(std::int64_t size) {
    return size > 64 ? 6 + leading_shift((size + 63) / 64) : 0;
}

template <int Variables>
struct tree_state : tree_position {
    static constexpr std::size_t max_depth = most_digits * Variables;

    std::int64_t value[Variables];
};

template <class Model>
constexpr typename Model::state tree_start(const Model& m) {
    stop_on(m.mistake);
    return {{0, leading_shift(m.domains[0].size), 0}, {}};
}

constexpr bit_indices tree_choices(const auto& m, auto s) {
    const std::int64_t left = ((m.domains[s.slot].size - 1) >> s.shift) - 64 * s.digits + 1;
    solver::bit_set kept = left <= 0 ? 0 : solver::first_bits(left);
    for (int digit = 0; s.shift == 0 && digit != 64 && digit < left; ++digit) {
        s.value[s.slot] = m.code_in(s.slot, 64 * s.digits + digit);
        if (rule_broken_at(m, s.value, s.slot) != no_rule) kept ^= solver::one << digit;
    }
    return bit_indices{kept};
}

template <class Model>
constexpr void tree_choose(const Model& m, auto& s, int digit) {
    s.digits = 64 * s.digits + digit;
    if ((s.shift -= 6) >= 0) return;
    s.value[s.slot] = m.code_in(s.slot, s.digits);
    s.digits = 0;
    s.shift = ++s.slot == Model::variable_count ? 0 : leading_shift(m.domains[s.slot].size);
}

constexpr auto tree_row(const auto& m, const auto& s) {
    solver::mistake flaw{};
    const auto result = m.row_at(s.value, flaw);
    if (flaw.kind != solver::fault::none) misuse("foregone: an output has no value of its type.");
    return result;
}

}  // namespace foregone::detail
