/// Where sums of yes-or-no variables must come out exactly, as in an exact cover, it takes a
/// variable of the sum that has the fewest left.
#pragma once

#include "../kernel/space.hpp"
#include "../propagators/formula.hpp"
#include "choices.hpp"

namespace foregone::detail::solver {

template <class Model, class Space>
struct covering {
    int count;
    int sums[Model::most_terms];

    constexpr void survey(const Model& m) {
        for (int k = 0; k != (Model::rule_count == 0 ? 0 : m.end_piece[Model::rule_count - 1]); ++k)
            if (const term& t = m.terms[m.pieces[k]]; t.op == operation::equal)
                if (const int side = t.solve_left ? t.left : t.right;
                    t.solve_left != t.solve_right && is_of_bits(m, m.terms[side]))
                    sums[count++] = side;
    }

    /// Or `no_variable`, if no such sum binds.
    constexpr int choose(const Model& m, Space& s, const bit_set* in_scope,
                         const bool* done) const {
        const bounds* const at = static_cast<const part_of<kind::formula, Space>&>(s).terms.at;
        int chosen = no_variable;
        int fewest = Model::variable_count + 1;
        for (int i = 0; i != count; ++i) {
            if (at[sums[i]].cause == 0 || !contains(in_scope, at[sums[i]].cause - 1)) continue;
            const compound& c = m.compounds[m.terms[sums[i]].left];
            int open = 0;
            int first = no_variable;
            int k = c.first;
            for (; k != c.first + c.count && open != fewest; ++k)
                if (const int v = m.terms[m.operands[k].term].left; s.now.bits[v] != 0 && !done[v])
                    first = open++ == 0 ? v : first;
            s.meter.work += cost::call + cost::turn * (k - c.first);
            if (open != 0 && open < fewest) fewest = open, chosen = first;
        }
        return chosen;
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

}  // namespace foregone::detail::solver
