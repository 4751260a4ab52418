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
        if constexpr (State::tabled)
            if (!m.shapes[part].by_code) return keep_by_hash(m, s, part, kept);
        const auto& before = m.rings[m.shapes[part].index];
        for (int other = before[slot]; (State::eager ? other != slot : other < slot) && kept != 0;
             other = before[other])
            if (!s.absent[other] && (!State::eager || has_value(s, other, slot)))
                kept = beside(m, s, part, kept, other);
        return kept;
    }

    /// Compares two keys only if their hashes are equal.
    template <class Model>
    static constexpr bit_set keep_by_hash(const Model& m, auto& s, int part, bit_set kept) {
        const int slot = s.slot;
        const int index = m.shapes[part].index;
        const auto& before = m.rings[index];
        auto& hash = s.keys.hash[index];
        int rivals[Model::slot_count];
        int count = 0;
        for (int e = before[slot]; e != slot; e = before[e]) {
            if (!has_value(s, e, slot)) continue;
            rivals[count++] = e;
            if (s.keys.is_hashed[index][e] && s.keys.hashed[index][e] == s.value[e]) continue;
            hash[e] = Model::hashes[part](m.parts, e, s.keys.hashed[index][e] = s.value[e]);
            s.keys.is_hashed[index][e] = true;
        }
        for (bit_set rest = count == 0 ? 0 : kept; rest != 0; rest &= rest - 1) {
            const bit_set bit = rest & (0 - rest);
            const unsigned own = Model::hashes[part](m.parts, slot, s.code_at(bit));
            int i = 0;
            while (i != count &&
                   (hash[rivals[i]] != own || ask(m, s, part, bit, rivals[i], slot) != 0))
                ++i;
            if (i != count) kept ^= bit;
            s.work += work::call + i / work::turns_per_test;
            s.spent[part] += work::call + i / work::turns_per_test;
        }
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
        const int taken = s.keys.of[index].slot[other][s.pick[other]];
        const auto& key = s.keys.of[index].slot[slot];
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
                const bit_set kept =
                    s.wide[slot] ? beside(m, s, part, open, slot) : apart(s, index, e, open, slot);
                if (kept != open && !shrink(m, s, e, kept)) return false;
            }
        return true;
    }
};

}  // namespace foregone::detail::solver
