/// Branch and bound can creep through a long chain of rows, each barely better than the last. So
/// the search caps the first objective well below the incumbent, and starts again. If no row is
/// under the cap, it asks for less.
#pragma once

#include "../kernel/space.hpp"
#include "../propagators/formula.hpp"
#include "../propagators/formulas/objectives.hpp"

namespace foregone::detail::solver {

template <class Model, class Space>
struct aspiration {
    using network = part_of<kind::formula, Space>;

    /// A fraction of two wide variables has near misses everywhere, so there the cap comes before
    /// any row. It starts at this share of the objective's range, below a double's resolution,
    static constexpr double opening_share = 0x1p-56L;
    static constexpr double widening = 256;  ///< and seven rounds reach the whole.
    /// Narrower operands make so few fractions that those rounds do not pay.
    static constexpr double wide_operand = 512;
    /// A schedule can improve by one unit at a time for as long as the units last, so there the
    /// search never tires of leaping.
    static constexpr bool tireless = Model::has(kind::no_overlap) || Model::has(kind::cumulative);
    /// A row creeps if it leaves more than half of the gap down to `floor`. The first cap leaves
    /// this share, and each that is met leaves the square of the last.
    static constexpr double leap_share = 0.25;

    /// A cap that fails with no choice costs next to nothing, and is followed by one halfway up,
    /// this often.
    static constexpr int most_refusals = 4;

    bool bounded;  ///< The first objective is a formula, with bounds at the base.
    bool opening;
    bool on_trial;  ///< The opening ends with the first cap that takes a search to fail.
    double share;   ///< 0 if there is no cap.
    double limit;
    double floor;    ///< No row has been found this low,
    double ceiling;  ///< and none above this is wanted.
    int creeps;
    int refusals;
    int patience;  ///< The creeping rows to put up with, which double with each cap that fails.

    /// At the base.
    constexpr void begin(const Model& m, const Space& s) {
        if (m.shapes[Model::rule_count].kind != kind::formula) return;
        const int root = m.roots[Model::rule_count];
        const bounds* const at = static_cast<const network&>(s).terms.at;
        const auto is_wide = [at](int i) {
            return at[i].whole && at[i].high - at[i].low > wide_operand;
        };
        if (!(bounded = at[root].known)) return;
        floor = at[root].low;
        ceiling = at[root].high;
        patience = 1;
        opening = !m.all_terms_in(root, [is_wide](const term& t) {
            return t.op != operation::quotient || !is_wide(t.left) || !is_wide(t.right);
        });
        // For one product of two, a cap leaves few values, and a look for divisors settles each.
        const term& pivot = m.terms[m.pivots[0].term];
        on_trial = !opening && s.scope_size == 2 && pivot.op == operation::product &&
                   is_wide(pivot.left) && is_wide(pivot.right);
        if ((opening = opening || on_trial)) share = opening_share;
    }

    /// Caps a copy of the base.
    constexpr void impose(const Model& m, Space& s) {
        if (share == 0) return;
        limit = above(floor + (ceiling - floor) * share);
        static_cast<network&>(s).cap(m, s, Model::rule_count, limit);
    }

    /// After a new incumbent. Returns whether to start again, under a new cap.
    constexpr bool leaps(const Space& s) {
        if (!bounded || opening) return false;
        const bounds& value = incumbent_of(s);
        const double gap = ceiling - floor;
        if (!value.known || value.high >= ceiling) return false;
        const double left = (ceiling = value.high) - floor;
        const double met = share;
        if (met != 0 && ceiling > limit) return false;
        share = 0;
        // Within rounding, or the last few whole numbers, there is nowhere to leap to.
        if (below(ceiling - left * leap_share) <= floor || (value.whole && left * leap_share < 1))
            return false;
        if (met != 0) return share = met > opening_share ? met * met : met, true;
        if (2 * left <= gap || ++creeps < patience) return false;
        return creeps = 0, share = leap_share, true;
    }

    /// After a whole search under the cap, which may have failed `at_once`. Returns whether that
    /// may have cut off the best row.
    constexpr bool widens(const Space& s, bool has_row, bool at_once) {
        if (share == 0 || (has_row && incumbent_of(s).high <= limit)) return false;
        if (opening && (at_once || !on_trial) && (share *= widening) < 1) return true;
        if (!opening) floor = limit;
        if (!opening && at_once && ++refusals < most_refusals && ceiling - floor >= 4)
            return share = 0.5, true;
        if (!opening) refusals = 0, patience *= tireless ? 1 : 2;
        share = 0;
        opening = false;
        return true;
    }

private:
    static constexpr const bounds& incumbent_of(const part_of<kind::objective, Space>& objective) {
        return objective.formulas.scores[0].objective.range;
    }
};

}  // namespace foregone::detail::solver
