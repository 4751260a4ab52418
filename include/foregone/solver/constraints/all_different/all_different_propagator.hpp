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
        return !is_outnumbered(m, s.raw().active, s.absent);
    }

    constexpr status propagate(const Model& m, Store& s, run& r) const {
        const data& own = m;
        const auto& mask = s.raw().mask;
        const std::int64_t candidate = s.candidate[r.variable];
        for (int member = own.first_member[r.variable]; member-- != 0;
             member = own.next_member[member]) {
            const int g = own.group_of[member];
            if (!groups[g].is_active) continue;
            r.rule = own.rule_of[g];
            if (!groups[g].is_aligned) {
                if (!take_key(m, s, r, member)) return status::failed;
                continue;
            }
            // The inner loop of a Sudoku.
            const bit_set taken = one << candidate;
            const int first = own.groups[g].first;
            const int end = own.groups[g].end;
            r.cost += cost::turn * (end - first);
            for (int k = first, e = 0; k != end; ++k)
                if ((mask[e = own.variable_of[k]] & taken) != 0 &&
                    !keep_only(m, s, e, mask[e] ^ taken))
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
            for (int own = 64 * member + candidate, at = own;
                 !groups[g].is_aligned && (at = keys.same_key[at / 64][at % 64]) != own;)
                masks[m.variable_of[at / 64]] &= ~(one << at % 64), r.cost += cost::turn;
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

    /// Takes a fixed member's key from the masks of a group that is not aligned.
    constexpr bool take_key(const Model& m, Store& s, run& r, int member) const {
        const int g = m.group_of[member];
        const bool is_numbered = Store::eager && s.domain[r.variable].size <= 64;
        if constexpr (Store::eager)
            if (is_numbered) {
                const auto& mask = s.raw().mask;
                const auto own = static_cast<int>(64 * member + s.candidate[r.variable]);
                for (int at = own, e = 0; (at = keys.same_key[at / 64][at % 64]) != own;
                     r.cost += cost::turn)
                    if ((mask[e = m.variable_of[at / 64]] >> at % 64 & 1) != 0 &&
                        !keep_only(m, s, e, mask[e] ^ one << at % 64))
                        return false;
                if (!groups[g].has_large) return true;
            }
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
