/// The rule that the members of a group differ: what one member's value takes from the others.
#pragma once

#include <cstdint>

#include "../support/intrinsics.hpp"
#include "candidates.hpp"
#include "element_rules.hpp"
#include "outline.hpp"
#include "work.hpp"

namespace foregone::detail::solver {

struct distinct_rule {
    template <class State>
    static constexpr bit_set keep(const auto& m, State& s, int part, bit_set kept, bool /*named*/) {
        const int slot = s.slot;
        const auto& before = m.rings[m.shapes[part].index];
        for (int other = before[slot]; (State::eager ? other != slot : other < slot) && kept != 0;
             other = before[other])
            if (!s.absent[other] && (!State::eager || has_value(s, other, slot)))
                kept = beside(m, s, part, kept, other);
        return kept;
    }

    /// The candidates of the slot aimed at whose keys are not that of `other`.
    template <class State>
    static constexpr bit_set beside(const auto& m, State& s, int part, bit_set kept, int other) {
        if (!m.shapes[part].by_code) return ask(m, s, part, kept, other, s.slot);
        if constexpr (State::eager) s.work += work::test;
        ++s.spent[part];
        const std::int64_t taken = s.value[other];
        if (s.step == 0) {
            for (bit_set rest = kept; rest != 0; rest &= rest - 1)
                if (s.listed[FOREGONE_DETAIL_LOWEST_BIT(rest)] == taken) kept ^= rest & (0 - rest);
            return kept;
        }
        const auto gap = static_cast<std::uint64_t>(taken) - static_cast<std::uint64_t>(s.first);
        const auto step = static_cast<std::uint64_t>(s.step);
        if (step == 1) return gap < 64 ? kept & ~(one << gap) : kept;
        return taken >= s.first && gap % step == 0 && gap / step < 64 ? kept & ~(one << gap / step)
                                                                      : kept;
    }

    /// The same for two narrow slots, by the numbers of their keys.
    static constexpr bit_set apart(auto& s, int index, int slot, bit_set kept, int other) {
        if (s.keys.aligned[index]) return kept & ~(one << s.pick[other]);
        const int taken = s.keys.of[index][other][s.pick[other]];
        const auto& key = s.keys.of[index][slot];
        s.work += 1 + FOREGONE_DETAIL_BIT_COUNT(kept) / work::turns_per_test;
        for (bit_set rest = kept; rest != 0; rest &= rest - 1)
            if (key[FOREGONE_DETAIL_LOWEST_BIT(rest)] == taken) kept ^= rest & (0 - rest);
        return kept;
    }

    static constexpr bool look_ahead(const auto& m, auto& s, int part, int slot) {
        const int index = m.shapes[part].index;
        const auto& before = m.rings[index];
        if (s.keys.aligned[index]) {
            // The inner loop of a Sudoku.
            const bit_set taken = one << s.pick[slot];
            int turns = 0;
            for (int e = before[slot]; e != slot; e = before[e], ++turns)
                if ((s.now.open[e] & taken) != 0 && !shrink(m, s, e, s.now.open[e] ^ taken))
                    return false;
            s.spent[part] += turns / work::turns_per_test + 1;
            s.work += turns / work::turns_per_test + 1;
            return true;
        }
        for (int e = before[slot]; e != slot; e = before[e])
            if (const bit_set open = s.now.open[e]; open != 0 && !s.wide[e]) {
                if (s.wide[slot]) aim(m, s, e, 0, open);
                const bit_set kept = s.wide[slot] ? beside(m, s, part, open, slot)
                                                  : apart(s, index, e, open, slot);
                if (kept != open && !shrink(m, s, e, kept)) return false;
            }
        return true;
    }
};

/// Numbers the keys of one narrow member's candidates, so that equal keys share a number.
template <class Model>
constexpr void number_keys(const Model& m, auto& s, int part, int slot) {
    auto& keys = s.keys;
    const bool by_code = m.shapes[part].by_code;
    for (bit_set rest = s.now.open[slot]; rest != 0; rest &= rest - 1) {
        const int candidate = FOREGONE_DETAIL_LOWEST_BIT(rest);
        const std::int64_t code = code_of(m, s, slot, candidate);
        const unsigned hash =
            by_code ? static_cast<unsigned>(code) : Model::hashes[part](m.parts, slot, code);
        int& head = keys.table.head[hash % keys.bucket_count];
        int key = head;
        for (; key != 0; key = keys.next[key]) {
            if (by_code) {
                if (keys.code[key] == code) break;
            } else {
                s.value[keys.slot[key]] = keys.code[key];
                aim(m, s, slot, candidate, one);
                if (ask(m, s, part, one, keys.slot[key], slot) == 0) break;
            }
        }
        if (key == 0) {
            key = ++keys.count;
            keys.next[key] = head;
            keys.slot[key] = slot;
            keys.code[key] = code;
            head = key;
        }
        keys.of[m.shapes[part].index][slot][candidate] = key;
        s.work += work::choice + work::call;
    }
}

}  // namespace foregone::detail::solver
