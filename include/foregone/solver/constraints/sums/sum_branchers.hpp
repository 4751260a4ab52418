/// The branchers for rules on sums.
#pragma once

#include "../../kernel/brancher.hpp"
#include "lagrangian_bound.hpp"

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

/// Names the open item with the lowest net cost, and leans to the end that suits that.
template <class Model, class Space>
struct best_bargain : brancher {
    static constexpr brancher_traits traits{.role = Model::objective_count != 0 ? role::selector
                                                                                : role::none};

    static constexpr bool choose(const Model& m, const Space& s, run& r,
                                 branching<Model::variable_count>& at, choice& c) {
        const lagrangian_bound<Model, typename Space::store_type>& own = s.propagators;
        if (!at.ranking || !own.is_usable) return false;
        double least = 0;
        r.cost += cost::test * own.lp.item_count;
        for (int i = 0; i != own.lp.item_count; ++i)
            if (const term& t = m.terms[own.lp.term_of[i]];
                t.op == operation::variable && !s.is_fixed(t.left) && at.open_choices[t.left] == 0)
                if (const double score = own.net[i] * at.noise(1);
                    c.variable == no_variable || score < least)
                    c.variable = t.left, least = score,
                    c.leaning = (own.net[i] > 0) == (m.numbers[t.left].direction > 0)
                                    ? leaning::low
                                    : leaning::high;
        return c.variable != no_variable;
    }
};

template <>
struct constraint<kind::sums> : constraint_defaults {
    using propagators = templates<lagrangian_bound>;
    using branchers = templates<exact_cover, best_bargain>;
};

}  // namespace foregone::detail::solver
