/// A model as the solver reads it: plain numbers, and the user's code behind function pointers. See
/// docs/solver.md.
///
/// Every single variable and every element of an array has a slot. A slot's candidates are numbered
/// from 0 in the order of its domain, and each has a code: an integer's or enum's value, and for
/// any other type its position in the domain. The rules and then the objectives are the parts.
#pragma once

#include <concepts>
#include <cstdint>

#include "../support/intrinsics.hpp"

namespace foregone::detail::solver {

/// Some of 64 candidates, parts or groups.
using bit_set = std::uint64_t;
inline constexpr bit_set one = 1;
inline constexpr bit_set all_bits = ~bit_set{0};

/// The first `count` bits, for a count from 1 up.
constexpr bit_set first_bits(std::int64_t count) {
    return count >= 64 ? all_bits : (one << count) - 1;
}

/// Candidate `c` has the code `first + step * c`, unless `step` names the list in which it is at
/// `first + c`.
struct slot_domain {
    static constexpr std::int64_t listed = 0;
    static constexpr std::int64_t pooled = -1;

    std::int64_t size;
    std::int64_t first;
    std::int64_t step;
};

enum class part_form : std::uint8_t {
    whole,     ///< One test of its named slots. So is an objective that is a lambda.
    each,      ///< A test of each element, beside the named slots.
    pairs,     ///< A test of every two elements, beside the named slots.
    distinct,  ///< Its elements differ within each group.
    formula,
};

/// Added up over some slots, it gives their number in the high bits and, if that is 1, the slot.
inline constexpr std::int32_t one_slot = std::int32_t{1} << 20;

struct part_shape {
    part_form form;
    std::int32_t named;  ///< The sum of `one_slot + slot` over its named slots.
    int last_named;
    int first_element;
    int end_element;
    int index;         ///< The rings of a `distinct`, or the last term of a `formula`.
    bool by_code;      ///< A `distinct` whose keys are the codes.
    bool by_position;  ///< One whose keys depend on the member too.
};

/// The members of a `distinct` that must differ from each other.
struct group {
    int part;
    int last_member;
};

template <int Slots, int Rules, int Objectives, int Distincts, int Codes>
struct outline {
    static constexpr int slot_count = Slots;
    static constexpr int rule_count = Rules;
    static constexpr int objective_count = Objectives;
    static constexpr int part_count = Rules + Objectives;
    static constexpr int distinct_count = Distincts;
    /// How many bit sets hold a bit for each part.
    static constexpr int part_sets = part_count / 64 + 1;

    slot_domain domains[slot_count];
    bool follows_its_like[slot_count];  ///< The slot before is an element of the same array.
    std::int64_t codes[Codes + 1];
    part_shape shapes[part_count + 1];
    bit_set naming[slot_count][part_sets];    ///< The parts that name a slot.
    bit_set touching[slot_count][part_sets];  ///< Those, and the parts of which it is an element.
    /// For each `distinct`, the member before this one in its group. The first has the last.
    int rings[distinct_count + 1][slot_count];
    group groups[distinct_count * slot_count / 2 + 1];
    int group_count;
    bit_set groups_of[slot_count];  ///< Bit `g % 64` for each group `g`.

    constexpr void add_element(int part, int slot) {
        touching[slot][part / 64] |= one << part % 64;
    }

    /// For the ring that begins at `first`. A member alone needs no group.
    constexpr void add_group(int part, int first) {
        const auto& before = rings[shapes[part].index];
        if (before[first] == first) return;
        int slot = first;
        do groups_of[slot] |= one << group_count % 64;
        while ((slot = before[slot]) != first);
        groups[group_count++] = {part, before[first]};
    }

    constexpr void add_named(int part, int slot) {
        if ((naming[slot][part / 64] >> part % 64 & 1) != 0) return;
        naming[slot][part / 64] |= one << part % 64;
        touching[slot][part / 64] |= one << part % 64;
        shapes[part].named += one_slot + slot;
        if (slot > shapes[part].last_named) shapes[part].last_named = slot;
    }
};

/// What the solver hands to the user's code: the codes chosen so far, and the candidates to try.
template <int Slots>
struct trial {
    std::int64_t value[Slots];
    std::int64_t leader[Slots];  ///< The codes of the best row so far.

    /// Bit `b` of a set puts `first + step * b` into this slot or, if `step` is 0, `listed[b]`.
    int slot;
    std::int64_t first;
    std::int64_t step;
    std::int64_t listed[64];

    bit_set better;  ///< Set by an objective: the candidates that beat the leader.

    /// The code for the lowest bit of a set.
    [[nodiscard]] constexpr std::int64_t code_at(bit_set candidates) const {
        return step != 0 ? first + step * FOREGONE_DETAIL_LOWEST_BIT(candidates)
                         : listed[FOREGONE_DETAIL_LOWEST_BIT(candidates)];
    }
};

/// `tests[part](model.parts, trial, candidates, i, j)` returns the candidates that pass a rule on
/// the elements in slots `i` and `j`, or that an objective ranks no lower than the leader.
/// `hashes[part](model.parts, slot, code)` is the same for equal keys of a `distinct`.
template <class Model>
concept solvable_model = requires(const Model& model, trial<Model::slot_count>& t) {
    { Model::has_formulas } -> std::convertible_to<bool>;
    { Model::has_tests } -> std::convertible_to<bool>;  // Some part is no formula.
    { Model::has_user_code } -> std::convertible_to<bool>;
    { Model::has_element_rules } -> std::convertible_to<bool>;
    { Model::tests[0](model.parts, t, bit_set{}, 0, 0) } -> std::same_as<bit_set>;
    { Model::hashes[0](model.parts, 0, std::int64_t{}) } -> std::same_as<unsigned>;
    model.formulas;
};

}  // namespace foregone::detail::solver
