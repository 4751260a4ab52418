/// A model as the plain tree that the `problem` concept asks for: six bits of a slot's candidate at
/// each level. It serves types that are derived from a model and replace some of its members.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../search/choices.hpp"
#include "../solver/outline.hpp"
#include "../solver/state.hpp"
#include "../support/errors.hpp"
#include "explain/check.hpp"
#include "explain/mistakes.hpp"

namespace foregone::detail {

template <int Slots>
struct tree_state {
    /// Six digits hold any candidate.
    static constexpr std::size_t max_depth = std::size_t{6} * Slots;

    std::int64_t value[Slots];
    std::int64_t digits;  ///< Of the current slot's candidate, so far.
    int slot;
    int shift;  ///< The bits that come after the next digit.
};

constexpr std::int64_t code_in(const auto& m, int slot, std::int64_t candidate) {
    const solver::slot_domain& d = m.domains[slot];
    return d.step > 0 ? d.first + d.step * candidate : m.codes[d.first + candidate];
}

constexpr int leading_shift(std::int64_t size) {
    return size > 64 ? 6 + leading_shift((size + 63) / 64) : 0;
}

template <class Model>
constexpr typename Model::state tree_start(const Model& m) {
    stop_on(m.mistake);
    return {{}, 0, 0, leading_shift(m.domains[0].size)};
}

constexpr bit_indices tree_choices(const auto& m, auto s) {
    const std::int64_t left = ((m.domains[s.slot].size - 1) >> s.shift) - 64 * s.digits + 1;
    solver::bit_set kept = left <= 0 ? 0 : solver::first_bits(left);
    for (int digit = 0; s.shift == 0 && digit != 64 && digit < left; ++digit) {
        s.value[s.slot] = code_in(m, s.slot, 64 * s.digits + digit);
        if (rule_broken_at(m, s.value, s.slot) != no_rule) kept ^= solver::one << digit;
    }
    return bit_indices{kept};
}

template <class Model>
constexpr void tree_choose(const Model& m, auto& s, int digit) {
    s.digits = 64 * s.digits + digit;
    if ((s.shift -= 6) >= 0) return;
    s.value[s.slot] = code_in(m, s.slot, s.digits);
    s.digits = 0;
    s.shift = ++s.slot == Model::slot_count ? 0 : leading_shift(m.domains[s.slot].size);
}

constexpr auto tree_row(const auto& m, const auto& s) {
    solver::mistake flaw{};
    const auto result = m.row_at(s.value, flaw);
    if (flaw.kind != solver::fault::none) misuse("foregone: an output has no value of its type.");
    return result;
}

}  // namespace foregone::detail
