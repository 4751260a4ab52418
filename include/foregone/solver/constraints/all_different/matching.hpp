/// Notices when some members of a group have too few keys between them, by Hall's theorem.
#pragma once

#include "all_different_propagator.hpp"

namespace foregone::detail::solver {

/// Gives the members of a group a key each, moving earlier ones aside where that helps. It goes by
/// their variables, which it stores as 1 more, so that 0 is none.
template <int Variables, int Keys>
struct matching {
    int holder[Keys + 1];
    int held[Variables];
    const int* keys_of[Variables];  ///< By candidate. With none, a candidate is its own key.
    int reached_from[Variables];
    int reached_by[Variables];  ///< The member for which a search last came by.
    int waiting[Variables];

    /// Searches breadth first for a chain of members that ends at a free key.
    constexpr bool place(const bit_set* masks, run& r, int member) {
        waiting[0] = member;
        reached_by[member] = member + 1;
        for (int next = 0, end = 1; next != end; ++next) {
            const int e = waiting[next];
            const int* const keys = keys_of[e];
            r.cost += cost::call;
            for (bit_set rest = masks[e]; rest != 0; rest &= rest - 1) {
                const int key = keys == nullptr ? FOREGONE_DETAIL_LOWEST_BIT(rest)
                                                : keys[FOREGONE_DETAIL_LOWEST_BIT(rest)];
                const int rival = holder[key] - 1;
                if (rival < 0) return augment(member, e, key), true;
                if (reached_by[rival] == member + 1) continue;
                reached_by[rival] = member + 1;
                reached_from[rival] = e;
                waiting[end++] = rival;
                r.cost += cost::test;
            }
        }
        return false;
    }

    constexpr void augment(int member, int e, int key) {
        for (;; e = reached_from[e]) {
            const int freed = held[e];
            held[e] = key;
            holder[key] = e + 1;
            if (e == member) return;
            key = freed;
        }
    }
};

template <class Model, class Store>
struct matching_propagator : propagator<all_different_propagator<Model, Store>> {
    static constexpr propagator_traits traits{.urgency = priority::deferred,
                                              .serves = kind::all_different};
    using checker = all_different_propagator<Model, Store>;

    /// Below the root, a matching that succeeds is followed by a growing number of runs without
    /// one, up to this. A shortage that slips through is still there at the next matching, and once
    /// one is found every run has a matching again. In a Sudoku this saves a third of the work.
    static constexpr int longest_rest = 32;
    int rest;
    int resting;

    constexpr status propagate(const Model& m, Store& s, run& r, const checker& known) {
        const bool is_aligned = known.groups[r.instance].is_aligned;
        if (!is_aligned && !Store::eager) return status::postponed;
        if (!is_aligned && resting > 0) {
            --resting;
            r.cost = cost::call;
            return status::postponed;
        }
        const data_of<kind::all_different, Model>& own = m;
        const auto& masks = s.now.mask;
        const int first = own.groups[r.instance].first;
        const int end = own.groups[r.instance].end;
        bit_set once = 0;
        bit_set twice = 0;
        int open = 0;
        for (int k = first; k != end; ++k)
            if (const bit_set mask = masks[own.variable_of[k]]; mask != 0)
                twice |= once & mask, once |= mask, ++open;
        r.cost = cost::call + cost::test * open / 2;
        if (is_aligned && FOREGONE_DETAIL_BIT_COUNT(once) < open) return status::failed;
        // Where a group needs every key, one that only one member can take goes to that member.
        if (const bit_set lone = once & ~twice;
            is_aligned && lone != 0 && FOREGONE_DETAIL_BIT_COUNT(once) == open) {
            for (int k = first, e = 0; k != end; ++k)
                if (const bit_set needed = masks[e = own.variable_of[k]] & lone; needed != 0) {
                    if ((needed & (needed - 1)) != 0) return status::failed;
                    if (needed != masks[e]) keep_only(m, s, e, needed);
                }
            return status::postponed;
        }
        if (s.has_base && open < 3) return status::fixed_point;
        if (s.has_base && resting-- > 0) return status::postponed;
        const bool matched = (is_aligned && matches_greedily(m, s, r)) || can_match(m, s, r, known);
        if (s.has_base) resting = rest = !matched ? 0 : rest + (rest < longest_rest ? 1 : 0);
        return matched ? status::fixed_point : status::failed;
    }

private:
    /// Mostly it is enough that each member takes its first free key.
    static constexpr bool matches_greedily(const Model& m, const Store& s, run& r) {
        bit_set free = all_bits;
        for (int k = m.groups[r.instance].first; k != m.groups[r.instance].end; ++k) {
            const bit_set mask = s.now.mask[m.variable_of[k]];
            if (mask != 0 && (mask & free) == 0) return false;
            free ^= mask & free & (0 - (mask & free));
        }
        r.cost += cost::call + cost::test * FOREGONE_DETAIL_BIT_COUNT(~free) / 2;
        return true;
    }

    static constexpr bool can_match(const Model& m, const Store& s, run& r,
                                    [[maybe_unused]] const checker& known) {
        constexpr int variables = Model::variable_count;
        matching<variables, Store::eager ? 65 * variables : 64> pairs{};
        const auto& masks = s.now.mask;
        for (int k = m.groups[r.instance].first; k != m.groups[r.instance].end; ++k) {
            const int e = m.variable_of[k];
            if (masks[e] == 0 || s.domain[e].size > 64) continue;
            if constexpr (Store::eager)
                if (!known.groups[r.instance].is_aligned) pairs.keys_of[e] = known.keys.key[k];
            if (!pairs.place(masks, r, e)) return false;
        }
        return true;
    }
};

template <>
struct constraint<kind::all_different> : constraint_defaults {
    using propagators = templates<all_different_propagator, matching_propagator>;

    /// The members of an `all_different` are in the order of their variables.
    template <any_model Model>
    static constexpr bit_set keep(const Model& m, any_row auto& s, run& r, const value_run& values,
                                  bit_set kept) {
        const data_of<kind::all_different, Model>& own = m;
        for (int member = own.first_member[values.variable]; member-- != 0;
             member = own.next_member[member])
            if (const int g = own.group_of[member]; own.rule_of[g] == r.rule)
                return keep_apart(m, s, r, member, values, kept, own.groups[g].first, member);
        return kept;
    }
};

}  // namespace foregone::detail::solver
