/// The constant data of the `distinct` rules: which members must differ from which.
#pragma once

#include <cstdint>

#include "../kernel/outline.hpp"
#include "../kernel/propagator.hpp"
#include "kinds.hpp"

namespace foregone::detail::solver {

/// A group of two or more members is an instance.
template <class Size>
inline constexpr int most_groups = Size::parts_of(kind::distinct) * Size::variable_count / 2 + 1;

/// Its arrays go by the rule's `index`.
template <class Size>
struct constant_data<kind::distinct, Size>
    : subscriptions<most_groups<Size>, Size::variable_count> {
    static constexpr int distinct_count = Size::parts_of(kind::distinct);

    /// The member before this one in its group. The first has the last.
    int rings[distinct_count][Size::variable_count];
    int group_of[distinct_count][Size::variable_count];  ///< From 1, or 0 for one that is alone.
    int last_member[most_groups<Size>];
    bool by_code[distinct_count];      ///< The keys are the codes, so no user's code is called.
    bool by_position[distinct_count];  ///< The keys depend on the member too.

    /// For the ring that begins at `first`.
    constexpr void add_group(int rule, int index, int first) {
        const auto& before = rings[index];
        if (before[first] == first) return;
        const int group = this->add_instance(rule);
        int member = last_member[group] = before[first];
        do this->subscribe(group, member), group_of[index][member] = group + 1;
        while ((member = before[member]) != last_member[group]);
    }
};

/// Whether a group has more members than its rule has `keys`, if those are known, or than there are
/// numbers from its least code to its greatest.
template <class Model>
constexpr bool is_outnumbered(const Model& m, const bit_set* active, const bool* absent,
                              const int* keys) {
    const data_of<kind::distinct, Model>& groups = m;
    for (int g = 0; g != groups.instance_count; ++g) {
        if (!contains(active, groups.rule_of[g])) continue;
        const int index = m.shapes[groups.rule_of[g]].index;
        bool spanned = m.by_code[index];
        std::int64_t least = INT64_MAX;
        std::int64_t greatest = INT64_MIN;
        int members = 0;
        int e = m.last_member[g];
        do {
            if (absent[e]) continue;
            ++members;
            const initial_domain& d = m.domains[e];
            const std::int64_t last = d.first + d.step * (d.size - 1);
            spanned = spanned && d.step != initial_domain::listed;
            if (d.first < least) least = d.first;
            if (last > greatest) greatest = last;
        } while ((e = m.rings[index][e]) != m.last_member[g]);
        if (keys != nullptr && members > keys[index]) return true;
        if (spanned && members != 0 &&
            static_cast<std::uint64_t>(members - 1) >
                static_cast<std::uint64_t>(greatest) - static_cast<std::uint64_t>(least))
            return true;
    }
    return false;
}

}  // namespace foregone::detail::solver
