/// Notices when some members of a group have too few keys between them, by Hall's theorem.
#pragma once

#include "../../support/intrinsics.hpp"
#include "../kernel/domains.hpp"
#include "../kernel/events.hpp"
#include "../kernel/propagator.hpp"
#include "../kernel/space.hpp"
#include "distinct.hpp"
#include "groups.hpp"
#include "kinds.hpp"

namespace foregone::detail::solver {

/// Gives the members of a group a key each, moving earlier ones aside where that helps. Members are
/// stored as 1 more, so that 0 is none.
template <int Variables, int Keys>
struct matching {
    int holder[Keys + 1];
    int held[Variables];
    int reached_from[Variables];
    int reached_by[Variables];  ///< The member for which a search last came by.
    int waiting[Variables];

    /// Searches breadth first for a chain of members that ends at a free key. With no `keys`, a
    /// candidate is its own.
    constexpr bool place(const bit_set* bits, const int (*keys)[64], run& r, int member) {
        waiting[0] = member;
        reached_by[member] = member + 1;
        for (int next = 0, end = 1; next != end; ++next) {
            const int e = waiting[next];
            r.cost += cost::call;
            for (bit_set rest = bits[e]; rest != 0; rest &= rest - 1) {
                const int key = keys == nullptr ? FOREGONE_DETAIL_LOWEST_BIT(rest)
                                                : keys[e][FOREGONE_DETAIL_LOWEST_BIT(rest)];
                const int rival = holder[key] - 1;
                if (rival < 0) return shift(member, e, key), true;
                if (reached_by[rival] == member + 1) continue;
                reached_by[rival] = member + 1;
                reached_from[rival] = e;
                waiting[end++] = rival;
                r.cost += cost::test;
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

template <class Model, manner Manner>
    requires(Model::has(kind::distinct))
struct propagator<kind::matching, Model, Manner> : propagator_defaults<kind::matching> {
    static constexpr kind serves = kind::distinct;
    static constexpr priority urgency = priority::cheap;
    static constexpr event wakes_on = event::any;

    using distinct = propagator<kind::distinct, Model, Manner>;

    /// Below the root, a matching that succeeds is followed by a growing number of runs without
    /// one, up to this. A shortage that slips through is still there at the next matching, and once
    /// one is found every run has a matching again. In a Sudoku this saves a third of the work.
    static constexpr int longest_rest = 32;

    int rest;
    int resting;

    /// Where a group needs every key, a key that only one member can take goes to that member.
    constexpr status propagate(const Model& m, auto& s, run& r) {
        const int index = m.shapes[r.rule].index;
        const bool aligned = static_cast<const distinct&>(s).aligned[index];
        if (!aligned && !distinct::numbers_keys) return status::postponed;
        if (!aligned && resting > 0) return --resting, r.cost = cost::call, status::postponed;
        const auto& before = m.rings[index];
        const int last = m.last_member[r.instance];
        bit_set once = 0;
        bit_set twice = 0;
        int members = 0;
        int e = last;
        do
            if (const bit_set bits = s.now.bits[e]; bits != 0)
                twice |= once & bits, once |= bits, ++members;
        while ((e = before[e]) != last);
        r.cost = cost::call + cost::test * members / 2;

        if (aligned) {
            const int keys = FOREGONE_DETAIL_BIT_COUNT(once);
            if (keys < members) return status::failed;
            if (const bit_set lone = once & ~twice; keys == members && lone != 0) {
                do
                    if (const bit_set own = s.now.bits[e] & lone; own != 0) {
                        if ((own & (own - 1)) != 0) return status::failed;
                        if (own != s.now.bits[e]) keep_only(m, s, e, own);
                    }
                while ((e = before[e]) != last);
                return s.queue.size != 0 ? status::again : status::postponed;
            }
        }
        if (s.has_base && members < 3) return status::fixed_point;
        if (s.has_base && resting-- > 0) return status::postponed;
        const bool matched =
            (aligned && matches_greedily(before, s, r, last)) || can_match(m, s, r, index);
        if (s.has_base) resting = rest = !matched ? 0 : rest + (rest < longest_rest ? 1 : 0);
        return matched ? status::fixed_point : status::failed;
    }

    static constexpr bool holds(const Model& m, auto& s, run& r) {
        return distinct::holds(m, s, r);
    }

private:
    /// Mostly it is enough that each member takes its first free key.
    static constexpr bool matches_greedily(const auto& before, const auto& s, run& r, int last) {
        bit_set free = all_bits;
        int e = last;
        do
            if (const bit_set bits = s.now.bits[e], own = bits & free; own != 0) {
                free ^= own & (0 - own);
            } else if (bits != 0) {
                return false;
            }
        while ((e = before[e]) != last);
        r.cost += cost::call + cost::test * FOREGONE_DETAIL_BIT_COUNT(~free) / 2;
        return true;
    }

    static constexpr bool can_match(const Model& m, const auto& s, run& r, int index) {
        constexpr int variables = Model::variable_count;
        const int(*keys)[64] = nullptr;
        if constexpr (distinct::numbers_keys)
            if (const distinct& known = s; !known.aligned[index]) keys = known.keys.of[index].key;
        matching<variables, distinct::numbers_keys ? 64 * variables : 64> pairs{};
        const int last = m.last_member[r.instance];
        int e = last;
        do {
            if (s.now.bits[e] != 0 && s.domain[e].size <= 64 &&
                !pairs.place(s.now.bits, keys, r, e))
                return false;
        } while ((e = m.rings[index][e]) != last);
        return true;
    }
};

}  // namespace foregone::detail::solver
