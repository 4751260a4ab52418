/// The objectives that are formulas. Less is better: `maximize` has negated its own. A division by
/// zero is better than any value, so whether it is the model's mistake depends on no order of
/// search.
#pragma once

#include "../../kernel/mistake.hpp"
#include "../../kernel/space.hpp"
#include "../formula.hpp"
#include "../objective.hpp"
#include "bounds.hpp"
#include "exact_value.hpp"

namespace foregone::detail::solver {

template <class Model>
struct formula_objectives {
    /// An arm whose bounds are further apart than this, for their size, has a variable left.
    static constexpr double rounding_only = 0x1p-10L;

    struct of_incumbent {
        measured objective;
        measured pivot;
    };

    of_incumbent incumbent[Model::objective_count];

    constexpr void measure_incumbent(const Model& m, auto& s, run& r) {
        for (int k = 0; k != Model::objective_count && s.mistake.kind == fault::none; ++k) {
            if (m.shapes[r.rule = Model::rule_count + k].kind != kind::formula) continue;
            incumbent[k].objective = measure(m, s, r, m.roots[r.rule]);
            // Not its bounds at the node, which a cap may have narrowed past its value.
            const int pivot = m.pivots[k].term;
            incumbent[k].pivot = pivot == m.roots[r.rule] ? measured{incumbent[k].objective}
                                                          : measure(m, s, r, pivot);
        }
        // No row can beat it.
        if (incumbent[0].objective.undefined) check_defined(m, s, r);
    }

    static constexpr void check_defined(const Model& m, auto& s, run& r) {
        for (int part = Model::rule_count; part != Model::part_count; ++part)
            if (m.shapes[part].kind == kind::formula && s.mistake.kind == fault::none)
                if (measure(m, s, r, m.roots[r.rule = part]).undefined &&
                    s.mistake.kind == fault::none)
                    s.mistake = {fault::divides_by_zero, part};
    }

    /// By the run's objective. `settled` says that its variables are all fixed, and `tie_cut` is
    /// given if only a better value will do.
    template <class Space>
    constexpr place place_node(const Model& m, Space& s, run& r, bool settled, bool at_row,
                               bool* tie_cut) const {
        const int k = r.rule - Model::rule_count;
        const int root = m.roots[r.rule];
        const measured& rival = incumbent[k].objective;
        part_of<kind::formula, Space>& network = s;
        const bounds& z = network.terms.at[root];
        const bool bounded = z.known && rival.range.known;
        if (bounded && z.low > rival.range.high) return place::worse;
        if (rival.undefined && z.known) return place::worse;
        if (at_row) return by_sign(compare_exactly(m, s, r, root, root, rival.value));
        const bounds& own = network.terms.at[m.pivots[k].term];
        if (const bounds& theirs = incumbent[k].pivot.range;
            own.known && theirs.known && own.low >= theirs.high && own.high <= theirs.low)
            return place::tied;
        if (settled)
            return bounded && z.high < rival.range.low
                       ? place::better
                       : by_sign(compare_exactly(m, s, r, root, root, rival.value));
        if (!bounded) return place::unknown;

        double limit = rival.range.high;
        if (tie_cut != nullptr && is_exact(z) && is_exact(rival.range)) {
            limit -= 1;
            *tie_cut = *tie_cut || may_precede(s);
        }
        if (z.high > limit && (!z.whole || rounded_down(limit) < z.high))
            return network.cap(m, s, r.rule, limit) ? place::narrowed : place::worse;
        if (z.low >= rival.range.high) return place::tied;
        return has_arms(m, m.pivots[k]) ? place_by_arms(m, s, r, network.terms.at) : place::unknown;
    }

private:
    static constexpr place by_sign(int sign) {
        return sign < 0 ? place::better : sign == 0 ? place::tied : place::worse;
    }

    /// Whether an objective is the worst of several values, as a `max` that is minimised is.
    static constexpr bool has_arms(const Model& m, const pivot& p) {
        return p.direction != 0 &&
               m.terms[p.term].op == (p.direction > 0 ? operation::greatest : operation::least);
    }

    /// A node is no better than its worst arm. If that is fixed and equals the incumbent's, rounded
    /// bounds cannot see the tie, and every value of the other arms would be tried.
    constexpr place place_by_arms(const Model& m, auto& s, run& r, const bounds* at) const {
        const int k = r.rule - Model::rule_count;
        const auto [top, direction] = m.pivots[k];
        const measured& rival = incumbent[k].pivot;
        if (!rival.range.known) return place::unknown;
        bool is_arm[Model::term_capacity]{};
        is_arm[top] = true;
        for (int i = top, left = 1; left != 0; --i) {
            if (!is_arm[i]) continue;
            --left;
            r.cost += cost::test;
            const bounds& x = at[i];
            if (direction > 0 ? x.high < rival.range.low : x.low > rival.range.high) continue;
            if (const term& t = m.terms[i]; t.op == m.terms[top].op) {
                if (!is_arm[t.left]) is_arm[t.left] = true, ++left;
                if (!is_arm[t.right]) is_arm[t.right] = true, ++left;
            } else if (x.high - x.low <= rounding_only * (x.high < 0 ? -x.high : x.high) &&
                       is_fixed(m, s, r, i)) {
                if (const int sign = direction * compare_exactly(m, s, r, i, top, rival.value);
                    sign >= 0)
                    return by_sign(sign);
            }
        }
        return place::unknown;
    }

    static constexpr bool is_fixed(const Model& m, const auto& s, run& r, int root) {
        r.cost += cost::turn * root;
        return m.all_terms_in(root, [&m = m, &s = s](const term& t) {
            return m.variable_in(t) < 0 || s.now.bits[m.variable_in(t)] == 0;
        });
    }
};

}  // namespace foregone::detail::solver
