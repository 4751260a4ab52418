/// The constant data of all-different: groups of members whose keys must differ. Each group is an
/// instance. `all_different`, `all_different_by` and `distinct` all become such groups.
#pragma once

#include "../lambdas/lambda_tests.hpp"

namespace foregone::detail::solver {

/// A member's key is `factor * code + offset`, or the entry of a map for its code, or what the
/// user's function gives.
struct member_key {
    std::int64_t factor;
    std::int64_t offset;
    int map;  ///< Among the compounds, or -1.
};
inline constexpr member_key own_code{1, 0, -1};

struct distinct_group {
    int first;  ///< Its members.
    int end;
    bool has_user_keys;
    bool has_one_key;  ///< A code has the same key in every member.
};

template <class Size>
inline constexpr int most_members = Size::parts_of(kind::all_different) * Size::variable_count +
                                    Size::items_of(kind::all_different);

template <class Size>
struct constant_data<kind::all_different, Size>
    : subscriptions<event::any, most_members<Size> / 2 + 1, Size::variable_count> {
    distinct_group groups[most_members<Size> / 2 + 1];
    int member_count;
    int variable_of[most_members<Size> + 1];
    int group_of[most_members<Size> + 1];
    member_key key_of[most_members<Size> + 1];
    /// A list of each variable's members. They are numbered from 1 here, and it ends at 0.
    int first_member[Size::variable_count];
    int next_member[most_members<Size> + 1];

    constexpr void add_member(int variable, const member_key& key) {
        variable_of[member_count] = variable;
        key_of[member_count++] = key;
    }

    /// Makes a group of the members that have been added, unless there is only one. A variable
    /// must not be among them twice. Returns whether there is a group.
    constexpr bool add_group(int rule, bool has_user_keys, bool has_one_key) {
        const int first = this->instance_count == 0 ? 0 : groups[this->instance_count - 1].end;
        if (member_count - first < 2) return member_count = first, false;
        const int group = this->add_instance(rule);
        groups[group] = {first, member_count, has_user_keys, has_one_key};
        for (int k = first; k != member_count; ++k) {
            this->subscribe(group, variable_of[k]);
            group_of[k] = group;
            next_member[k] = first_member[variable_of[k]];
            first_member[variable_of[k]] = k + 1;
        }
        return true;
    }

    /// Whether an active rule gives two variables different codes.
    [[nodiscard]] constexpr bool keeps_apart(const bit_set* active, int a, int b) const {
        for (int i = first_member[a]; i != 0 && a != b; i = next_member[i - 1])
            for (int j = first_member[b]; j != 0; j = next_member[j - 1])
                if (const int group = group_of[i - 1];
                    group == group_of[j - 1] && groups[group].has_one_key &&
                    !groups[group].has_user_keys && contains(active, this->rule_of[group]))
                    return true;
        return false;
    }
};

/// A member's key at a code. Of the user's key it is the hash, and then the run must be its rule's.
template <any_model Model>
constexpr std::int64_t key_at(const Model& m, const run& r, int member, std::int64_t code) {
    if (m.groups[m.group_of[member]].has_user_keys)
        return Model::hashes[r.rule](m.parts, m.variable_of[member], code);
    const member_key& key = m.key_of[member];
    if constexpr (Model::has(kind::tables))
        if (key.map >= 0) {
            const auto entry = m.entry(m.compounds[key.map], code);
            return static_cast<std::int64_t>(entry.negative ? 0 - entry.top : entry.top);
        }
    return key.factor * code + key.offset;
}

/// The candidates of a member whose keys differ from those of the members from `first` to `end`
/// that have their values. The user's keys are only compared if their hashes are equal.
template <any_model Model>
constexpr bit_set keep_apart(const Model& m, any_row auto& s, run& r, int member,
                             const value_run& values, bit_set kept, int first, int end) {
    const distinct_group& group = m.groups[m.group_of[member]];
    const bool by_code = group.has_one_key && !group.has_user_keys && values.step == 1;
    int rivals[Model::variable_count];
    std::int64_t taken[Model::variable_count];
    int count = 0;
    for (int k = first; k != end; ++k, r.cost += cost::turn) {
        const int other = m.variable_of[k];
        if (k == member || !s.has_value(other, Model::variable_count)) continue;
        if (by_code) {
            const auto place = static_cast<std::uint64_t>(s.value[other]) -
                               static_cast<std::uint64_t>(values.first);
            if (s.value[other] >= values.first && place < 64) kept &= ~(one << place);
        } else {
            rivals[count] = other;
            taken[count++] = key_at(m, r, k, s.value[other]);
            r.cost += cost::call;
        }
    }
    for (bit_set rest = count == 0 ? 0 : kept; rest != 0; rest &= rest - 1) {
        const bit_set bit = rest & (0 - rest);
        const std::int64_t own = key_at(m, r, member, values.code_at(bit));
        int i = 0;
        while (i != count &&
               (taken[i] != own || (group.has_user_keys &&
                                    ask(m, s, r, values, bit, rivals[i], values.variable) != 0)))
            ++i;
        if (i != count) kept ^= bit;
        r.cost += cost::call + cost::turn * i;
    }
    return kept;
}

template <any_model Model>
constexpr bool is_outnumbered(const Model& /*m*/, const bit_set* /*active*/,
                              const bool* /*absent*/) {
    return false;
}

/// Whether a group of plain integers has more members than there are numbers from its least value
/// to its greatest.
template <any_model Model>
    requires(Model::has(kind::all_different))
constexpr bool is_outnumbered(const Model& m, const bit_set* active, const bool* absent) {
    const data_of<kind::all_different, Model>& data = m;
    for (int g = 0; g != data.instance_count; ++g) {
        const distinct_group& group = m.groups[g];
        bool has_span =
            contains(active, data.rule_of[g]) && group.has_one_key && !group.has_user_keys;
        std::int64_t least = INT64_MAX;
        std::int64_t greatest = INT64_MIN;
        std::uint64_t members = 0;
        for (int k = group.first; k != group.end && has_span; ++k) {
            if (absent[m.variable_of[k]]) continue;
            const initial_domain& d = m.domains[m.variable_of[k]];
            const std::int64_t last = d.first + d.step * (d.size - 1);
            ++members;
            has_span = d.step != initial_domain::listed;
            if (d.first < least) least = d.first;
            if (last > greatest) greatest = last;
        }
        if (has_span && members != 0 &&
            members - 1 > static_cast<std::uint64_t>(greatest) - static_cast<std::uint64_t>(least))
            return true;
    }
    return false;
}

}  // namespace foregone::detail::solver
