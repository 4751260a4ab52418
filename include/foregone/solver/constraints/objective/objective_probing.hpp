/// Branch and bound can creep through a long chain of rows, each barely better than the last. So
/// the search caps the first objective well below the incumbent, and starts again. If no row is
/// under the cap, it asks for less.
#pragma once

#include "formula_scores.hpp"

namespace foregone::detail::solver {

template <class Model, class Space>
struct objective_probing {
    /// A product or a quotient of two wide integers comes near any target in very many places, so
    /// with one in the objective the first cap comes before any row. It is at this share of the
    /// objective's range, below a double's resolution,
    static constexpr double opening_share = 0x1p-56L;
    static constexpr double widening = 256;  ///< and seven rounds reach the whole range.
    /// Narrower operands have so few results that those rounds do not pay.
    static constexpr double wide_operand = 512;

    /// A row creeps if it leaves more than half of the gap down to `floor`. The first cap leaves
    /// this share, and each that is met leaves the square of the last.
    static constexpr double leap_share = 0.25;
    /// A cap that fails with no choice costs next to nothing, and is followed by one halfway up,
    /// this often.
    static constexpr int most_refusals = 4;
    /// Each cap that fails doubles the creeping rows to put up with, as far as this.
    static constexpr int most_patience = 16;

    bool is_bounded;  ///< The first objective is a formula, with bounds at the base.
    bool is_whole;
    bool is_opening;
    double share;  ///< 0 if there is no cap.
    double limit;
    double floor;    ///< No row has been found this low,
    double ceiling;  ///< and none above this is wanted.
    double bound;    ///< The first `floor`.
    int creeps;
    int refusals;
    int patience;  ///< The creeping rows to put up with before the next cap.

    /// On a copy of the base.
    constexpr void begin(const Model& m, Space& s) {
        const bounds* const at = static_cast<const network<Model>&>(s.propagators).state.at;
        const int root = m.roots[Model::rule_count];
        is_bounded = m.shapes[Model::rule_count].kind == kind::formula && at[root].known;
        if (!is_bounded) return;
        floor = bound = at[root].low;
        ceiling = at[root].high;
        is_whole = at[root].whole;
        patience = 1;
        const auto is_wide = [at](int i) {
            return at[i].whole && at[i].high - at[i].low > wide_operand;
        };
        is_opening = !m.all_terms_in(root, [is_wide](const term& t) {
            const bool multiplies = t.op == operation::product || t.op == operation::quotient;
            return !multiplies || t.left == t.right || !is_wide(t.left) || !is_wide(t.right);
        });
        if (is_opening) share = opening_share;
        impose(m, s);
    }

    /// Caps a copy of the base.
    constexpr void impose(const Model& m, Space& s) {
        if (share == 0) return;
        limit = above(floor + (ceiling - floor) * share);
        static_cast<network<Model>&>(s.propagators)
            .narrow(m, static_cast<typename Space::store_type&>(s), m.roots[Model::rule_count],
                    -huge, limit, Model::rule_count);
    }

    /// On a copy of the base, drops a cap that is unsettled. The next `aims_low`, if it is to: at
    /// the objective's bound, and after each refutation twice as far above that.
    constexpr void restart(const Model& m, Space& s, bool aims_low) {
        if (!is_bounded || is_opening) return impose(m, s);
        if (const bounds& value = incumbent_of(s); value.known && value.high < ceiling)
            ceiling = value.high;
        const double rise = floor == bound ? 0 : floor - bound + 1;
        share = aims_low && is_whole && floor + rise + 1 < ceiling
                    ? opening_share + rise / (ceiling - floor)
                    : 0;
        impose(m, s);
    }

    /// After a new incumbent. Returns whether to start again, under a new cap.
    constexpr bool leaps(const Space& s) {
        const bounds& value = incumbent_of(s);
        if (!is_bounded || is_opening || !value.known || value.high >= ceiling) return false;
        const double gap = ceiling - floor;
        const double left = value.high - floor;
        const double met = share;
        ceiling = value.high;
        if (met != 0 && ceiling > limit) return false;
        share = 0;
        // Within rounding, or the last few whole numbers, there is nowhere to leap to.
        if (below(ceiling - left * leap_share) <= floor || (value.whole && left * leap_share < 1))
            return false;
        if (met != 0) {
            share = met > opening_share ? met * met : met;
        } else if (2 * left > gap && ++creeps >= patience) {
            creeps = 0;
            share = leap_share;
        }
        return share != 0;
    }

    /// After a whole search under the cap, which may have failed `at_once`. Returns whether the cap
    /// may have cut off the best row.
    constexpr bool widens(const Space& s, bool has_row, bool at_once) {
        if (share == 0 || (has_row && incumbent_of(s).high <= limit)) return false;
        if (is_opening) {
            // A whole objective has the same rows under caps with one whole part.
            do {
                share *= widening;
            } while (is_whole && share < 1 &&
                     above(floor + (ceiling - floor) * share) < rounded_down(limit) + 1);
            is_opening = share < 1;
            if (is_opening) return true;
        } else {
            floor = limit;
            share = 0.5;
            if (at_once && ++refusals < most_refusals && ceiling - floor >= 4) return true;
            refusals = 0;
            if (patience != most_patience) patience *= 2;
        }
        share = 0;
        return true;
    }

private:
    static constexpr const bounds& incumbent_of(const Space& s) {
        const objective_bound<Model, typename Space::store_type>& bound = s.propagators;
        return bound.scores.of[0].objective.range;
    }
};

}  // namespace foregone::detail::solver
