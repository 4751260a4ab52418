/// A member of a group that is fixed takes its key from the others.
#pragma once

#include <cstdint>

#include "../../support/intrinsics.hpp"
#include "../kernel/domains.hpp"
#include "../kernel/events.hpp"
#include "../kernel/propagator.hpp"
#include "groups.hpp"
#include "key_numbers.hpp"
#include "kinds.hpp"
#include "user_code.hpp"

namespace foregone::detail::solver {

template <>
struct value_test<kind::distinct> {
    /// The candidates whose keys are not that of `other`.
    static constexpr bit_set beside(const auto& m, auto& s, run& r, const value_run& values,
                                    bit_set kept, int other) {
        if (!m.by_code[m.shapes[r.rule].index])
            return ask(m, s, r, values, kept, other, values.variable);
        r.cost += cost::test;
        const std::int64_t taken = s.value[other];
        if (values.step == 0) {
            for (bit_set rest = kept; rest != 0; rest &= rest - 1)
                if (values.list[FOREGONE_DETAIL_LOWEST_BIT(rest)] == taken)
                    kept ^= rest & (0 - rest);
            return kept;
        }
        const auto gap =
            static_cast<std::uint64_t>(taken) - static_cast<std::uint64_t>(values.first);
        const auto step = static_cast<std::uint64_t>(values.step);
        return taken >= values.first && gap % step == 0 && gap / step < 64
                   ? kept & ~(one << gap / step)
                   : kept;
    }

    /// Beside the members that come before.
    static constexpr bit_set keep(const auto& m, auto& s, run& r, const value_run& values,
                                  bit_set kept) {
        const auto& before = m.rings[m.shapes[r.rule].index];
        for (int e = before[values.variable]; e < values.variable && kept != 0; e = before[e])
            if (!s.absent[e]) kept = beside(m, s, r, values, kept, e);
        return kept;
    }
};

/// A guarded search leaves the rules with the user's keys to `in_order`. It numbers no keys, since
/// it also runs on a target's stack.
template <class Model, manner Manner>
    requires(Model::has(kind::distinct))
struct propagator<kind::distinct, Model, Manner> : propagator_defaults<kind::distinct> {
    static constexpr priority urgency = priority::immediate;
    static constexpr event wakes_on = event::fixed;

    static constexpr bool numbers_keys = Manner == manner::eager;
    static constexpr int rules = Model::distinct_count;
    static constexpr int variables = Model::variable_count;

    /// The hash of the key of each member's `code`.
    struct known_hashes {
        unsigned hash[rules][variables];
        std::int64_t code[rules][variables];
        bool is_known[rules][variables];
    };

    bool aligned[rules];  ///< No member is large, and a candidate's own number is its key.
    bool has_large[rules];
    int next_rule;  ///< To prepare,
    int next_member;
    only_if<numbers_keys, key_numbers<rules, variables>> keys;
    only_if<numbers_keys && Model::has_user_code, known_hashes> hashed;

    constexpr bool prepare(const Model& m, auto& s, run& r) {
        for (; next_rule != Model::rule_count; ++next_rule, next_member = 0) {
            if (m.shapes[next_rule].kind != kind::distinct) continue;
            r.rule = next_rule;
            [[maybe_unused]] const int index = m.shapes[next_rule].index;
            if (next_member == 0) survey(m, s, next_rule);
            if constexpr (numbers_keys) {
                if (aligned[index]) keys.total[index] = variables;
                while (!aligned[index] && next_member != variables)
                    if (const int member = next_member++; contains(m.touching[member], r.rule))
                        return keys.add_member(m, s, r, member), true;
                keys.end_rule(index);
            }
        }
        return false;
    }

    constexpr bool post(const Model& m, const auto& s, run& /*r*/) const {
        const int* totals = nullptr;
        if constexpr (numbers_keys) totals = keys.total;
        return !is_outnumbered(m, s.now.active, s.absent, totals);
    }

    constexpr status propagate(const Model& m, auto& s, run& r) const {
        const int variable = r.variable;
        const int index = m.shapes[r.rule].index;
        const auto& before = m.rings[index];
        if (aligned[index]) {
            // The inner loop of a Sudoku.
            const bit_set taken = one << s.pick[variable];
            int turns = 1;
            for (int e = before[variable]; e != variable; e = before[e], ++turns)
                if ((s.now.bits[e] & taken) != 0 && !keep_only(m, s, e, s.now.bits[e] ^ taken))
                    return status::failed;
            r.cost = cost::turn * turns;
            return status::fixed_point;
        }
        bool numbered = false;
        if constexpr (numbers_keys) {
            if ((numbered = s.domain[variable].size <= 64) && !take_from_twins(m, s, r, index))
                return status::failed;
            if (numbered && !has_large[index]) return status::fixed_point;
        } else if (!m.by_code[index]) {
            return status::postponed;
        }
        for (int e = before[variable]; e != variable; e = before[e])
            if (const bit_set bits = s.now.bits[e];
                bits != 0 && s.now.end[e] == 0 && (!numbered || is_large(s, e)))
                if (const bit_set kept = value_test<kind::distinct>::beside(
                        m, s, r, values_from(m, s, e, s.now.low[e]), bits, variable);
                    kept != bits && !keep_only(m, s, e, kept))
                    return status::failed;
        return status::fixed_point;
    }

    constexpr bit_set keep(const Model& m, auto& s, run& r, const value_run& values, bit_set kept) {
        const int index = m.shapes[r.rule].index;
        if (!m.by_code[index]) {
            if constexpr (numbers_keys && Model::has_user_code)
                return keep_by_hash(m, s, r, values, kept);
            return kept;
        }
        const auto& before = m.rings[index];
        for (int e = before[values.variable]; e != values.variable && kept != 0; e = before[e])
            if (s.now.bits[e] == 0 && !s.absent[e])
                kept = value_test<kind::distinct>::beside(m, s, r, values, kept, e);
        return kept;
    }

    static constexpr bool holds(const Model& m, auto& s, run& r) {
        for (int e = 0; e != variables; ++e)
            if (value_test<kind::distinct>::keep(m, s, r, own_value(s, e), one) == 0) return false;
        return true;
    }

    /// A rule joins only the members of each group. See goals/components.hpp.
    static constexpr void connect(const Model& m, const auto& s, auto& sets, bit_set* unconnected) {
        const data_of<kind::distinct, Model>& groups = m;
        for (int g = 0; g != groups.instance_count; ++g) {
            const int rule = groups.rule_of[g];
            if (!contains(s.now.active, rule)) continue;
            unconnected[rule / 64] &= ~(one << rule % 64);
            int known = 0;
            int e = m.last_member[g];
            do
                if (s.now.bits[e] != 0) sets.join(known, e);
            while ((e = m.rings[m.shapes[rule].index][e]) != m.last_member[g]);
        }
    }

    /// Takes from `masks` what any rule takes for the run's variable, which is not large.
    constexpr void strike_twins(const Model& m, const auto& s, run& r, bit_set* masks) const {
        const int variable = r.variable;
        const auto own = static_cast<int>(64 * variable + s.pick[variable]);
        for (int set = 0; set != Model::part_sets; ++set)
            for (bit_set parts = m.touching[variable][set] & s.now.active[set]; parts != 0;
                 parts &= parts - 1) {
                const part_shape& shape = m.shapes[64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts)];
                if (shape.kind != kind::distinct) continue;
                const auto& before = m.rings[shape.index];
                const auto& twin = keys.of[shape.index].twin;
                const auto& group = m.group_of[shape.index];
                if (aligned[shape.index]) {
                    for (int e = before[variable]; e != variable; e = before[e])
                        masks[e] &= ~(one << own % 64), r.cost += cost::turn;
                } else if (group[variable] != 0) {
                    for (int at = own; (at = twin[at / 64][at % 64]) != own; r.cost += cost::turn)
                        if (group[at / 64] == group[variable]) masks[at / 64] &= ~(one << at % 64);
                }
            }
    }

private:
    constexpr void survey(const Model& m, const auto& s, int rule) {
        const int index = m.shapes[rule].index;
        int first = -1;
        aligned[index] = m.by_code[index];
        for (int e = 0; e != variables; ++e) {
            if ((m.touching[e][rule / 64] >> rule % 64 & 1) == 0) continue;
            const initial_domain& d = s.domain[e];
            if (first < 0) first = e;
            if (d.size > 64) has_large[index] = true;
            if (d.size > 64 || d.step <= 0 || d.step != s.domain[first].step ||
                d.first != s.domain[first].first)
                aligned[index] = false;
        }
    }

    constexpr bool take_from_twins(const Model& m, auto& s, run& r, int index) const {
        const auto& twin = keys.of[index].twin;
        const auto& group = m.group_of[index];
        const int own_group = group[r.variable];
        const auto own = static_cast<int>(64 * r.variable + s.pick[r.variable]);
        int turns = 1;
        for (int at = own; own_group != 0 && (at = twin[at / 64][at % 64]) != own; ++turns)
            if ((s.now.bits[at / 64] >> at % 64 & 1) != 0 && group[at / 64] == own_group &&
                !keep_only(m, s, at / 64, s.now.bits[at / 64] ^ one << at % 64))
                return false;
        r.cost += cost::turn * turns;
        return true;
    }

    /// Compares two keys only if their hashes are equal.
    constexpr bit_set keep_by_hash(const Model& m, auto& s, run& r, const value_run& values,
                                   bit_set kept) {
        const int variable = values.variable;
        const int index = m.shapes[r.rule].index;
        const auto& before = m.rings[index];
        auto& hash = hashed.hash[index];
        int rivals[variables];
        int count = 0;
        for (int e = before[variable]; e != variable; e = before[e]) {
            if (!has_value(s, e, variable)) continue;
            rivals[count++] = e;
            if (hashed.is_known[index][e] && hashed.code[index][e] == s.value[e]) continue;
            hash[e] = Model::hashes[r.rule](m.parts, e, hashed.code[index][e] = s.value[e]);
            hashed.is_known[index][e] = true;
        }
        for (bit_set rest = count == 0 ? 0 : kept; rest != 0; rest &= rest - 1) {
            const bit_set bit = rest & (0 - rest);
            const unsigned own = Model::hashes[r.rule](m.parts, variable, values.code_at(bit));
            int i = 0;
            while (i != count &&
                   (hash[rivals[i]] != own || ask(m, s, r, values, bit, rivals[i], variable) != 0))
                ++i;
            if (i != count) kept ^= bit;
            r.cost += cost::call + cost::turn * i;
        }
        return kept;
    }
};

}  // namespace foregone::detail::solver
