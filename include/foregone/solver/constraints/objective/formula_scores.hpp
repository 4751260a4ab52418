/// The objectives that are formulas. Less is better: `maximize` has negated its own. A division by
/// zero is better than any value, so whether it is the model's mistake depends on no order of
/// search.
#pragma once

#include "../../expressions/exact_value.hpp"
#include "objective_bound.hpp"

namespace foregone::detail::solver {

/// What they come to in one row, whose `codes` the caller keeps.
template <class Model>
struct formula_scores {
    /// An arm whose bounds are further apart than this, for their size, has a variable left.
    static constexpr double rounding_only = 0x1p-10L;

    struct score {
        measured objective;
        measured pivot;
    };

    score of[Model::objective_count];

    constexpr void measure_row(const Model& m, mistake& flaw, run& r, const std::int64_t* codes) {
        for (int k = 0; k != Model::objective_count && flaw.kind == fault::none; ++k) {
            if (m.shapes[r.rule = Model::rule_count + k].kind != kind::formula) continue;
            of[k].objective = measure(m, flaw, r, m.roots[r.rule], codes);
            // Not its bounds at the node, which a cap may have narrowed past its value.
            const int pivot = m.pivots[k].term;
            of[k].pivot = pivot == m.roots[r.rule] ? measured{of[k].objective}
                                                   : measure(m, flaw, r, pivot, codes);
        }
        // No row can beat it.
        if (of[0].objective.undefined) check_defined(flaw);
    }

    constexpr void check_defined(mistake& flaw) const {
        for (int k = 0; k != Model::objective_count && flaw.kind == fault::none; ++k)
            if (of[k].objective.undefined) flaw = {fault::divides_by_zero, Model::rule_count + k};
    }

    /// A node against this row, by the run's objective. `settled` says that its variables are all
    /// fixed, and `tie_cut` is given if only a better value will do.
    constexpr standing compare_node(const Model& m, any_store auto& s, run& r, network<Model>& n,
                                    const std::int64_t* codes, bool settled, bool at_row,
                                    bool* tie_cut) const {
        const int k = r.rule - Model::rule_count;
        const int root = m.roots[r.rule];
        const measured& rival = of[k].objective;
        const bounds& z = n.state.at[root];
        const bool bounded = z.known && rival.range.known;
        if (bounded && z.low > rival.range.high) return standing::worse;
        if (rival.undefined && z.known) return standing::worse;
        if (at_row) return standing_by(compare_term(m, s, r, root, {root, codes, rival.value}));
        const bounds& own = n.state.at[m.pivots[k].term];
        if (const bounds& theirs = of[k].pivot.range;
            own.known && theirs.known && own.low >= theirs.high && own.high <= theirs.low)
            return standing::tied;
        if (settled)
            return bounded && z.high < rival.range.low
                       ? standing::better
                       : standing_by(compare_term(m, s, r, root, {root, codes, rival.value}));
        if (!bounded) return standing::unknown;

        double limit = rival.range.high;
        if (tie_cut != nullptr && is_exact(z) && is_exact(rival.range)) {
            limit -= 1;
            *tie_cut = *tie_cut || may_precede(s);
        }
        if (z.high > limit && (!z.whole || rounded_down(limit) < z.high))
            return n.narrow(m, s, root, -huge, limit, r.rule) ? standing::narrowed
                                                              : standing::worse;
        if (z.low >= rival.range.high) return standing::tied;
        return has_arms(m, m.pivots[k]) ? compare_arms(m, s, r, codes, n.state.at)
                                        : standing::unknown;
    }

    /// The same with no narrowing, where a tie is as bad as a loss.
    [[nodiscard]] constexpr standing compare_bounds(const Model& m, const network<Model>& n,
                                                    int part) const {
        const bounds& z = n.state.at[m.roots[part]];
        const bounds& rival = of[part - Model::rule_count].objective.range;
        return !z.known || !rival.known ? standing::unknown
               : z.low >= rival.high    ? standing::worse
               : z.high < rival.low     ? standing::better
                                        : standing::unknown;
    }

private:
    static constexpr int compare_term(const Model& m, any_store auto& s, run& r, int root,
                                      const term_at& rival) {
        return compare_exactly(m, s.mistake, r, {root, s.value, value_of(m, r, root, s.value)},
                               rival);
    }

    /// Whether an objective is the worst of several values, as a `max` that is minimised is.
    static constexpr bool has_arms(const Model& m, const pivot& p) {
        return p.direction != 0 &&
               m.terms[p.term].op == (p.direction > 0 ? operation::greatest : operation::least);
    }

    /// A node is no better than its worst arm. If that is fixed and equals the incumbent's, rounded
    /// bounds cannot see the tie, and every value of the other arms would be tried.
    constexpr standing compare_arms(const Model& m, any_store auto& s, run& r,
                                    const std::int64_t* codes, const bounds* at) const {
        const int k = r.rule - Model::rule_count;
        const auto [top, direction] = m.pivots[k];
        const measured& rival = of[k].pivot;
        if (!rival.range.known) return standing::unknown;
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
                if (const int sign =
                        direction * compare_term(m, s, r, i, {top, codes, rival.value});
                    sign >= 0)
                    return standing_by(sign);
            }
        }
        return standing::unknown;
    }

    static constexpr bool is_fixed(const Model& m, const any_store auto& s, run& r, int root) {
        r.cost += cost::turn * root;
        return m.all_terms_in(root, [&m = m, &s = s](const term& t) {
            return m.variable_in(t) < 0 || s.is_fixed(m.variable_in(t));
        });
    }
};

}  // namespace foregone::detail::solver
