/// What the solver learns from who reads what: how constrained each slot is, which slots hang on
/// others, and which share no rule.
#pragma once

#include <cstdint>

#include "../support/intrinsics.hpp"
#include "outline.hpp"
#include "prepare.hpp"
#include "state.hpp"
#include "supports.hpp"

namespace foregone::detail::solver {

/// Counts the parts that constrain each slot. Formula rules are left out: bounds show which of
/// those still matter.
template <class Model, class State>
constexpr void count_parts(const Model& m, State& s) {
    for (int slot = 0; slot != State::slots; ++slot) {
        int live = 0;
        for (int set = 0; set != State::sets; ++set)
            for (bit_set parts = m.touching[slot][set] & s.enabled[set]; parts != 0;
                 parts &= parts - 1) {
                const int part = 64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts);
                const part_shape& shape = m.shapes[part];
                if (part >= Model::rule_count || (shape.form != part_form::formula &&
                                                  !(s.filtered[slot] && reads_only(m, part, slot))))
                    ++live;
                if (shape.form == part_form::pairs && shape.named == 0) s.listing[slot] = true;
            }
        s.now.live[slot] = live;
    }
}

/// A slot whose lambdas all read another slot, which has more besides, hangs on that one. It is
/// better filtered once the other has its value than tried before. The comparison is quadratic, and
/// a model of more than 64 slots or parts is made of arrays, whose elements are alike.
template <class Model, class State>
constexpr void find_dependents(const Model& m, State& s) {
    if constexpr (State::slots <= 64 && State::sets == 1) {
        bit_set shared = 0;
        for (int rule = 0; rule != Model::rule_count; ++rule)
            if (m.shapes[rule].form == part_form::whole && m.shapes[rule].named >= 2 * one_slot)
                shared |= s.enabled[0] & one << rule;
        for (int slot = 0; slot != State::slots && shared != 0; ++slot) {
            const bit_set own = m.naming[slot][0] & shared;
            if (own == 0 || m.touching[slot][0] != m.naming[slot][0]) continue;
            // The nearest such slot, and of those the one that will be chosen last.
            int fewest = 65;
            for (int other = 0; other != State::slots; ++other) {
                const bit_set theirs = m.naming[other][0] & shared;
                if ((own & ~theirs) != 0 || theirs == own) continue;
                const int rules = FOREGONE_DETAIL_BIT_COUNT(theirs);
                if (rules < fewest ||
                    (rules == fewest && s.domain[other].size > s.domain[s.follows[slot] - 1].size))
                    fewest = rules, s.follows[slot] = other + 1;
            }
        }
    }
}

/// Sets of slots, each known by its first.
template <int Slots>
struct slot_sets {
    int parent[Slots];

    constexpr int first_of(int slot) {
        while (parent[slot] != slot) slot = parent[slot] = parent[parent[slot]];
        return slot;
    }

    /// Joins `slot` to the set of `known`, which is 1 more than a slot, or 0 if there is none yet.
    constexpr void join(int& known, int slot) {
        if (known == 0) {
            known = slot + 1;
            return;
        }
        const int a = first_of(known - 1);
        const int b = first_of(slot);
        parent[a < b ? b : a] = a < b ? a : b;
    }
};

/// Numbers the sets of slots that share no part. Slots that nothing constrains go with the first.
/// The objectives count as one part.
template <class Model, class State>
constexpr void find_components(const Model& m, State& s) {
    slot_sets<State::slots> sets{};
    int member[Model::part_count + 1]{};
    bool constrained[State::slots]{};
    for (int slot = 0; slot != State::slots; ++slot) sets.parent[slot] = slot;
    for (int slot = 0; slot != State::slots; ++slot) {
        if (s.now.open[slot] == 0) continue;
        constrained[slot] = s.now.live[slot] != 0;
        for (int set = 0; set != State::sets; ++set)
            for (bit_set parts = m.touching[slot][set] & s.enabled[set]; parts != 0;
                 parts &= parts - 1) {
                const int part = 64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts);
                const part_form form = m.shapes[part].form;
                if (part >= Model::rule_count) {
                    sets.join(member[Model::rule_count], slot);
                } else if (form == part_form::formula) {
                    if ((s.now.unproven[set] & parts & (0 - parts)) == 0) continue;
                    constrained[slot] = true;
                    sets.join(member[part], slot);
                } else if (form != part_form::distinct &&
                           (form != part_form::each || s.now.waiting[part] != 0)) {
                    sets.join(member[part], slot);
                }
            }
    }
    for (int g = 0; g != m.group_count; ++g) {
        const auto [part, last] = m.groups[g];
        if ((s.enabled[part / 64] >> part % 64 & 1) == 0) continue;
        int known = 0;
        int e = last;
        do
            if (s.now.open[e] != 0) sets.join(known, e);
        while ((e = m.rings[m.shapes[part].index][e]) != last);
    }

    // Each set takes its number, from 1, at its first constrained slot.
    int number[State::slots]{};
    int count = 0;
    for (int slot = 0; slot != State::slots; ++slot)
        if (constrained[slot] && number[sets.first_of(slot)] == 0)
            number[sets.first_of(slot)] = ++count;
    s.component_count = count == 0 ? 1 : count;
    for (int slot = 0; slot != State::slots; ++slot)
        s.component[slot] = s.now.open[slot] == 0 ? -1
                            : constrained[slot]   ? number[sets.first_of(slot)] - 1
                                                  : 0;
    for (int part = 0; part <= Model::rule_count; ++part)
        s.component_of_part[part] =
            member[part] == 0 ? -1 : number[sets.first_of(member[part] - 1)] - 1;
}

}  // namespace foregone::detail::solver
