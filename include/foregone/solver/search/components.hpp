/// Splits the variables into sets that share no part. They are searched one after another, and
/// their counts multiply.
#pragma once

#include "../kernel/space.hpp"

namespace foregone::detail::solver {

/// Sets of variables, each known by its first.
template <int Variables>
struct disjoint_sets {
    int parent[Variables];

    constexpr int first_of(int variable) {
        while (parent[variable] != variable) variable = parent[variable] = parent[parent[variable]];
        return variable;
    }

    /// Joins `variable` to the set of `known`, which is 1 more than a variable, or 0 if there is
    /// none yet.
    constexpr void join(int& known, int variable) {
        if (known == 0) known = variable + 1;
        const int a = first_of(known - 1);
        const int b = first_of(variable);
        parent[a < b ? b : a] = a < b ? a : b;
    }
};

template <class Model>
struct components {
    static constexpr int variables = Model::variable_count;

    int count;
    int current;
    int of_objectives;  ///< -1 if those read only fixed variables.
    int of[variables];  ///< -1 for a fixed variable.

    /// A rule joins all its variables, unless it is unary, or its propagator joins some itself and
    /// takes the rule out of `joining`. The objectives count as one part. Variables that nothing
    /// constrains go with the first set.
    template <any_space Space>
    constexpr void find(const Model& m, Space& whole) {
        const typename Space::store_type& s = whole;
        const node<Model>& raw = s.now;
        disjoint_sets<variables> sets{};
        for (int v = 0; v != variables; ++v) sets.parent[v] = v;
        bit_set joining[Model::part_sets]{};
        for (int set = 0; set != Model::part_sets; ++set)
            joining[set] = raw.active[set] & ~m.unary[set];
        whole.template call_hooks<&propagator_traits::connects>(
            [&, &m = m, &s = s](const auto& hooked, const auto&... /*others*/) {
                hooked.connect(m, s, sets, joining);
                return true;
            });

        int member[Model::rule_count + 1]{};
        bool constrained[variables]{};
        for (int v = 0; v != variables; ++v)
            for (int set = 0; set != Model::part_sets && raw.mask[v] != 0; ++set) {
                if ((s.reading[v][set] & raw.active[set]) != 0) constrained[v] = true;
                for (bit_set parts = m.reading[v][set] & joining[set]; parts != 0;
                     parts &= parts - 1) {
                    const int part = 64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts);
                    sets.join(member[part < Model::rule_count ? part : Model::rule_count], v);
                }
            }

        // Each set takes its number, from 1, at its first constrained variable.
        int number[variables]{};
        count = 0;
        for (int v = 0; v != variables; ++v) {
            of[v] = raw.mask[v] == 0 ? -1 : 0;
            if (!constrained[v]) continue;
            int& known = number[sets.first_of(v)];
            if (known == 0) known = ++count;
            of[v] = known - 1;
        }
        if (count == 0) count = 1;
        const int ranked = member[Model::rule_count];
        of_objectives = ranked == 0 ? -1 : of[ranked - 1];
    }

    /// Makes the current one the scope of the search.
    constexpr void enter(const Model& m, any_store auto& s) const {
        s.scope_size = 0;
        for (bit_set& parts : s.scope_parts) parts = 0;
        for (int v = 0; v != variables; ++v) {
            if (s.absent[v] || of[v] != current) continue;
            s.scope[s.scope_size++] = v;
            for (int set = 0; set != Model::part_sets; ++set)
                s.scope_parts[set] |= m.reading[v][set];
        }
    }
};

}  // namespace foregone::detail::solver
