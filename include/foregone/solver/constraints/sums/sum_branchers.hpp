/// The branchers for rules on sums.
#pragma once

#include "../../kernel/brancher.hpp"
#include "knapsack.hpp"

namespace foregone::detail::solver {

/// Where sums of yes-or-no variables must come out exactly, as in an exact cover, it names a
/// variable of the sum that has the fewest left.
template <class Model, class Space>
struct exact_cover : brancher {
    static constexpr brancher_traits traits{.role = role::selector, .surveys = true};

    int count;
    int sums[Model::most_terms];

    constexpr void survey(const Model& m, const Space& /*s*/) {
        for (int k = 0; k != (Model::rule_count == 0 ? 0 : m.end_conjunct[Model::rule_count - 1]);
             ++k) {
            const term& t = m.terms[m.conjuncts[k]];
            const int side = t.solve_left ? t.left : t.right;
            if (t.op == operation::equal && t.solve_left != t.solve_right &&
                is_of_bits(m, m.terms[side]))
                sums[count++] = side;
        }
    }

    constexpr bool choose(const Model& m, const Space& s, run& r,
                          const branching<Model::variable_count>& /*at*/, choice& chosen) const {
        const bounds* const at = static_cast<const network<Model>&>(s.propagators).state.at;
        const auto& mask = s.now.mask;
        for (int i = 0, fewest = Model::variable_count + 1; i != count; ++i) {
            if (at[sums[i]].cause == 0 || !contains(s.scope_parts, at[sums[i]].cause - 1)) continue;
            const compound& c = m.compounds[m.terms[sums[i]].left];
            int open = 0;
            int first = no_variable;
            int k = c.first;
            for (; k != c.first + c.count && open != fewest; ++k)
                if (const int v = m.terms[m.operands[k].term].left; mask[v] != 0 && open++ == 0)
                    first = v;
            r.cost += cost::call + cost::turn * (k - c.first);
            if (open != 0 && open < fewest) fewest = open, chosen.variable = first;
        }
        return chosen.variable != no_variable;
    }

private:
    static constexpr bool is_of_bits(const Model& m, const term& t) {
        if (t.op != operation::total) return false;
        const compound& c = m.compounds[t.left];
        for (int k = c.first; k != c.first + c.count; ++k)
            if (const term& x = m.terms[m.operands[k].term];
                x.op != operation::variable || m.domains[x.left].size > 2)
                return false;
        return true;
    }
};

/// Names the open item of the first knapsack that gains the most for its weight.
template <class Model, class Space>
struct best_ratio : brancher {
    static constexpr brancher_traits traits{.role = Model::objective_count != 0 ? role::selector
                                                                                : role::none};

    static constexpr bool choose(const Model& m, const Space& s, run& /*r*/,
                                 const branching<Model::variable_count>& at, choice& c) {
        const knapsack_bound<Model, typename Space::store_type>& own = s.propagators;
        int k = at.ranking && own.sack_count != 0 ? own.sacks[0].end : 0;
        while (k-- != 0 && own.items[k].price != 0 && c.variable == no_variable)
            if (const term& t = m.terms[own.items[k].term];
                t.op == operation::variable && !s.is_fixed(t.left))
                c.variable = t.left;
        return c.variable != no_variable;
    }
};

template <>
struct constraint<kind::sums> : constraint_defaults {
    using propagators = templates<knapsack_bound>;
    using branchers = templates<exact_cover, best_ratio>;
};

}  // namespace foregone::detail::solver
