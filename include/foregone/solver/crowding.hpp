/// Notices when some members of a group have too few keys between them.
#pragma once

#include <cstdint>

#include "../support/intrinsics.hpp"
#include "candidates.hpp"
#include "outline.hpp"
#include "state.hpp"
#include "work.hpp"

namespace foregone::detail::solver {

/// Below the root, a matching that finds no crowd is followed by a growing number of checks without
/// one, up to this. A crowd that slips through is still there at the next matching, and once one is
/// found every check has a matching again. In a Sudoku this saves a third of the work.
inline constexpr int longest_rest = 32;

/// Whether a group has more members than its rule has keys, or than there are numbers from its
/// least code to its greatest. It covers wide slots too.
template <class State>
constexpr bool outnumbered(const auto& m, const State& s, const group& g) {
    const part_shape& shape = m.shapes[g.part];
    bool spanned = shape.by_code;
    std::int64_t least = INT64_MAX;
    std::int64_t greatest = INT64_MIN;
    int members = 0;
    int e = g.last_member;
    do {
        if (s.absent[e]) continue;
        ++members;
        const slot_domain& d = m.domains[e];
        spanned = spanned && d.step != slot_domain::listed;
        if (d.first < least) least = d.first;
        if (d.first + d.step * (d.size - 1) > greatest) greatest = d.first + d.step * (d.size - 1);
    } while ((e = m.rings[shape.index][e]) != g.last_member);
    if constexpr (State::eager)
        if (members > s.keys.total[shape.index]) return true;
    return spanned && members != 0 &&
           static_cast<std::uint64_t>(members - 1) >
               static_cast<std::uint64_t>(greatest) - static_cast<std::uint64_t>(least);
}

/// Gives the members of a group a key each, moving earlier ones aside where that helps. Slots are
/// stored as 1 more, so that 0 is none.
template <int Slots>
struct matching {
    int holder[64 * Slots + 1];
    int held[Slots];
    int reached_from[Slots];
    int reached_by[Slots];  ///< The member for which a search last came by.
    int queue[Slots];

    /// Searches breadth first for a chain of members that ends at a free key.
    constexpr bool place(auto& s, int index, int member) {
        const bool aligned = s.keys.aligned[index];
        queue[0] = member;
        reached_by[member] = member + 1;
        for (int next = 0, end = 1; next != end; ++next) {
            const int e = queue[next];
            const auto& key_of = s.keys.of[index].slot[e];
            s.work += work::call;
            for (bit_set rest = s.now.open[e]; rest != 0; rest &= rest - 1) {
                const int key = aligned ? FOREGONE_DETAIL_LOWEST_BIT(rest)
                                        : key_of[FOREGONE_DETAIL_LOWEST_BIT(rest)];
                const int rival = holder[key] - 1;
                if (rival < 0) return shift(member, e, key), true;
                if (reached_by[rival] == member + 1) continue;
                reached_by[rival] = member + 1;
                reached_from[rival] = e;
                queue[end++] = rival;
                s.work += work::test;
            }
        }
        return false;
    }

    constexpr void shift(int member, int e, int key) {
        for (;; e = reached_from[e]) {
            const int freed = held[e];
            held[e] = key;
            holder[key] = e + 1;
            if (e == member) return;
            key = freed;
        }
    }
};

/// Mostly it is enough that each member takes its first free key.
constexpr bool matches_greedily(const auto& before, auto& s, int last) {
    bit_set free = all_bits;
    int e = last;
    do
        if (const bit_set open = s.now.open[e], own = open & free; own != 0) {
            free ^= own & (0 - own);
        } else if (open != 0) {
            return false;
        }
    while ((e = before[e]) != last);
    s.work += work::call + FOREGONE_DETAIL_BIT_COUNT(~free) / 2;
    return true;
}

template <class Model>
constexpr bool can_match(const Model& m, auto& s, const group& g) {
    const int index = m.shapes[g.part].index;
    if (s.keys.aligned[index] && matches_greedily(m.rings[index], s, g.last_member)) return true;
    int e = g.last_member;
    matching<Model::slot_count> pairs{};
    do {
        if (s.now.open[e] != 0 && !s.wide[e] && !pairs.place(s, index, e)) return false;
    } while ((e = m.rings[index][e]) != g.last_member);
    return true;
}

/// Returns false if the group is crowded. Where it needs every key, a key that only one member can
/// take goes to that member.
constexpr bool check_group(const auto& m, auto& s, const group& g) {
    const auto& before = m.rings[m.shapes[g.part].index];
    const int last = g.last_member;
    bit_set once = 0;
    bit_set twice = 0;
    int members = 0;
    int e = last;
    do
        if (const bit_set open = s.now.open[e]; open != 0)
            twice |= once & open, once |= open, ++members;
    while ((e = before[e]) != last);
    s.work += work::call + members / 2;
    s.spent[g.part] += work::call + members / 2;

    if (s.keys.aligned[m.shapes[g.part].index]) {
        const int keys = FOREGONE_DETAIL_BIT_COUNT(once);
        if (keys < members) return false;
        if (const bit_set lone = once & ~twice; keys == members && lone != 0) {
            do
                if (const bit_set own = s.now.open[e] & lone; own != 0) {
                    if ((own & (own - 1)) != 0) return false;
                    if (own != s.now.open[e]) shrink(m, s, e, own);
                }
            while ((e = before[e]) != last);
            return true;
        }
    }
    if (s.stage == stage::rooting) return can_match(m, s, g);
    if (members < 3 || s.keys.resting-- > 0) return true;
    const bool matched = can_match(m, s, g);
    s.keys.resting = s.keys.rest =
        !matched ? 0 : s.keys.rest + (s.keys.rest < longest_rest ? 1 : 0);
    return matched;
}

}  // namespace foregone::detail::solver
