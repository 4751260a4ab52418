/// Forward checking for all-different: a member that is fixed takes its key from the others.
#pragma once

#include "key_numbers.hpp"

namespace foregone::detail::solver {

/// A guarded search leaves the user's keys to `guarded_checker`. It numbers no keys, since it also
/// runs on a target's stack.
template <class Model, class Store>
struct all_different_propagator : propagator<> {
    static constexpr propagator_traits traits{.urgency = priority::immediate,
                                              .prepares = true,
                                              .posts = true,
                                              .filters = true,
                                              .connects = true};
    using data = data_of<kind::all_different, Model>;
    static constexpr int members = most_members<typename Model::size_type> + 1;

    struct group_state {
        bool is_active;
        bool is_aligned;  ///< No member is large, and equal keys have equal candidates.
        bool has_large;
        int key_count;
    };
    group_state groups[members / 2 + 1];
    int prepared;  ///< The members whose keys are numbered.
    only_if<Store::eager, key_numbers<members, Model::variable_count>> keys;

    constexpr bool prepare(const Model& m, Store& s, run& r) {
        if (prepared == m.member_count) return false;
        const int g = m.group_of[prepared];
        const distinct_group& group = m.groups[g];
        if (prepared == group.first) survey(m, s, g);
        if constexpr (Store::eager)
            if (!groups[g].is_aligned) {
                r.rule = static_cast<const data&>(m).rule_of[g];
                keys.add_member(m, s, r, prepared++);
                if (prepared == group.end) groups[g].key_count = keys.end_group();
                return true;
            }
        prepared = group.end;
        return true;
    }

    constexpr bool post(const Model& m, const Store& s, run& /*r*/) {
        const data& own = m;
        for (int g = 0; g != own.instance_count; ++g) {
            groups[g].is_active =
                s.is_active(own.rule_of[g]) && (Store::eager || !m.groups[g].has_user_keys);
            int present = 0;
            for (int k = m.groups[g].first; k != m.groups[g].end; ++k)
                present += s.absent[m.variable_of[k]] ? 0 : 1;
            if (groups[g].is_active && present > groups[g].key_count) return false;
        }
        return !is_outnumbered(m, s.now.active, s.absent);
    }

    constexpr status propagate(const Model& m, Store& s, run& r) const {
        const data& own = m;
        const auto& mask = s.now.mask;
        const int v = r.variable;
        for (int member = own.first_member[v]; member-- != 0; member = own.next_member[member]) {
            const int g = own.group_of[member];
            const group_state& group = groups[g];
            if (!group.is_active) continue;
            r.rule = own.rule_of[g];
            if (group.is_aligned) {
                const bit_set taken = one << s.candidate[v];
                const int first = own.groups[g].first;
                const int end = own.groups[g].end;
                r.cost += cost::turn * (end - first);
                for (int k = first, e = 0; k != end; ++k)
                    if ((mask[e = own.variable_of[k]] & taken) != 0 &&
                        !keep_only(m, s, e, mask[e] ^ taken))
                        return status::failed;
                continue;
            }
            if constexpr (Store::eager)
                if (s.domain[v].size <= 64) {
                    const auto* const shares = keys.shares;
                    for (const auto* at = shares + keys.share_of[member][s.candidate[v]];
                         (at = shares + at->next)->variable != v; r.cost += cost::turn)
                        if ((mask[at->variable] & at->candidates) != 0 &&
                            !keep_only(m, s, at->variable, mask[at->variable] & ~at->candidates))
                            return status::failed;
                }
            if ((!Store::eager || group.has_large) && !take_key(m, s, r, member))
                return status::failed;
        }
        return status::fixed_point;
    }

    constexpr bit_set keep(const Model& m, Store& s, run& r, const value_run& values,
                           bit_set kept) const {
        // The masks of small domains have lost the keys that are taken.
        if (!s.is_large(values.variable)) return kept;
        for (int member = m.first_member[values.variable]; member-- != 0;
             member = m.next_member[member])
            if (const int g = m.group_of[member]; groups[g].is_active) {
                r.rule = static_cast<const data&>(m).rule_of[g];
                kept =
                    keep_apart(m, s, r, member, values, kept, m.groups[g].first, m.groups[g].end);
            }
        return kept;
    }

    /// An `all_different` joins only the members of each group.
    constexpr void connect(const Model& m, const Store& s, auto& sets, bit_set* joining) const {
        const data& own = m;
        for (int g = 0; g != own.instance_count; ++g) {
            const int rule = own.rule_of[g];
            if (!groups[g].is_active || m.shapes[rule].kind != kind::all_different) continue;
            joining[rule / 64] &= ~(one << rule % 64);
            for (int k = m.groups[g].first, known = 0; k != m.groups[g].end; ++k)
                if (!s.is_fixed(m.variable_of[k])) sets.join(known, m.variable_of[k]);
        }
    }

    /// Takes from `masks`, by variable, all that the run's variable rules out. It is not large.
    constexpr void strike_equal_keys(const Model& m, const Store& s, run& r, bit_set* masks) const {
        const auto candidate = static_cast<int>(s.candidate[r.variable]);
        for (int member = m.first_member[r.variable]; member-- != 0;
             member = m.next_member[member]) {
            const int g = m.group_of[member];
            if (!groups[g].is_active) continue;
            for (int k = m.groups[g].first; groups[g].is_aligned && k != m.groups[g].end; ++k)
                masks[m.variable_of[k]] &= ~(one << candidate), r.cost += cost::turn;
            if (groups[g].is_aligned) continue;
            for (const auto* at = keys.shares + keys.share_of[member][candidate];
                 (at = keys.shares + at->next)->variable != r.variable; r.cost += cost::turn)
                masks[at->variable] &= ~at->candidates;
        }
    }

private:
    constexpr void survey(const Model& m, const Store& s, int g) {
        const distinct_group& group = m.groups[g];
        const initial_domain& first = s.domain[m.variable_of[group.first]];
        groups[g] = {false, group.has_one_key && !group.has_user_keys, false,
                     Model::variable_count};
        for (int k = group.first; k != group.end; ++k) {
            const initial_domain& d = s.domain[m.variable_of[k]];
            if (d.size > 64) groups[g].has_large = true;
            if (d.size > 64 || d.step <= 0 || d.step != first.step || d.first != first.first)
                groups[g].is_aligned = false;
        }
    }

    /// Takes a fixed member's key from the masks whose keys have no numbers.
    static constexpr bool take_key(const Model& m, Store& s, run& r, int member) {
        const int g = m.group_of[member];
        const bool is_numbered = Store::eager && !s.is_large(r.variable);
        for (int k = m.groups[g].first; k != m.groups[g].end; ++k) {
            const int e = m.variable_of[k];
            const bit_set mask = s.mask(e);
            if (mask == 0 || (is_numbered && !s.is_large(e))) continue;
            const bit_set kept = keep_apart(m, s, r, k, s.values(m, e), mask, member, member + 1);
            if (kept != mask && !keep_only(m, s, e, kept)) return false;
        }
        return true;
    }
};

}  // namespace foregone::detail::solver
