/// An objective that is a formula. Less is better: `maximize` has negated its own. A division by
/// zero is better than any value, so whether it is the model's mistake depends on no order of
/// search.
#pragma once

#include <cstdint>

#include "../outline.hpp"
#include "../ranking.hpp"
#include "../state.hpp"
#include "bounds.hpp"
#include "exact.hpp"
#include "narrow.hpp"
#include "rule.hpp"

namespace foregone::detail::solver {

/// What is known of the leader, by one objective.
struct leading {
    bounds range;
    exact_value value;
    bounds pivot;  ///< Of the objective's pivot.
    bool undefined;
};

struct formula_objective {
    /// Measures the current row by one objective.
    static constexpr leading measure(const auto& m, auto& s, int part) {
        const exact_value value = exact_value::of(m, s, part, s.value);
        const ratio<std::int64_t>& small = value.small;
        if (value.is_small && small.bottom != 0) {
            const bool whole = small.top % small.bottom == 0;
            const std::int64_t quotient = small.top / small.bottom;
            const double roughly =
                whole ? static_cast<double>(quotient)
                      : static_cast<double>(small.top) / static_cast<double>(small.bottom);
            return {around(roughly, rough_slack, whole), value, {}, false};
        }
        const ratio<wide> exact = widened(m, s, part, s.value, value);
        if (exact.bottom.sign() == 0) return {{}, value, {}, true};
        return {around(exact.top.roughly() / exact.bottom.roughly(), rough_slack,
                       exact.top.sign() == 0),
                value,
                {},
                false};
    }

    template <class Model>
    static constexpr bool is_defined(const Model& m, auto& s) {
        for (int part = Model::rule_count; part != Model::part_count; ++part)
            if (m.shapes[part].form == part_form::formula && s.mistake.kind == fault::none)
                if (measure(m, s, part).undefined && s.mistake.kind == fault::none)
                    s.mistake = {fault::divides_by_zero, part};
        return s.mistake.kind == fault::none;
    }

    template <class Model>
    static constexpr void measure_leader(const Model& m, auto& s) {
        for (int k = 0; k != Model::objective_count && s.mistake.kind == fault::none; ++k)
            if (const int part = Model::rule_count + k; m.shapes[part].form == part_form::formula) {
                s.formulas.leader[k] = measure(m, s, part);
                s.formulas.leader[k].pivot = s.formulas.now.at[m.formulas.pivots[k]];
            }
        // No row can beat it.
        if (s.formulas.leader[0].undefined) is_defined(m, s);
    }

    /// `settled` says that the objective's slots all have their value.
    template <class Model, class State>
    static constexpr place place_node(const Model& m, State& s, int part, bool settled,
                                      bool at_row) {
        const int k = part - Model::rule_count;
        const int root = m.shapes[part].index;
        const leading& leader = s.formulas.leader[k];
        auto& now = s.formulas.now;
        bounds& z = now.at[root];
        const bool bounded = z.known && leader.range.known;
        if (bounded && z.low > leader.range.high) return place::worse;
        if (leader.undefined && z.known) return place::worse;
        if (at_row) return compare(m, s, part, leader.value);
        // The objective depends on the variables only through its pivot.
        const bounds& pivot = now.at[m.formulas.pivots[k]];
        if (pivot.known && leader.pivot.known && pivot.low >= leader.pivot.high &&
            pivot.high <= leader.pivot.low)
            return place::tied;
        if (settled)
            return bounded && z.high < leader.range.low ? place::better
                                                        : compare(m, s, part, leader.value);
        if (!bounded) return place::unknown;

        // Only a better row will do, so a last objective that is whole must gain a whole 1.
        double limit = leader.range.high;
        if (State::eager && k + 1 == Model::objective_count && s.stage == stage::searching &&
            is_exact(z) && is_exact(leader.range)) {
            limit -= 1;
            s.tie_cut = s.tie_cut || may_precede(s);
        }
        if (z.high > limit && (!z.whole || rounded_down(limit) < z.high))
            return tighten(now, m.formulas.terms[root], z, z.low, limit, part + 1) ? place::narrowed
                                                                                   : place::worse;
        return z.low >= leader.range.high ? place::tied : place::unknown;
    }

private:
    static constexpr place compare(const auto& m, auto& s, int part, const exact_value& rival) {
        const exact_value own = exact_value::of(m, s, part, s.value);
        bool fits =
            own.is_small && rival.is_small && own.small.bottom != 0 && rival.small.bottom != 0;
        if (fits) {
            const std::int64_t a = product_of(own.small.top, rival.small.bottom, fits);
            const std::int64_t b = product_of(rival.small.top, own.small.bottom, fits);
            if (fits) return a < b ? place::better : a == b ? place::tied : place::worse;
        }
        const ratio<wide> x = widened(m, s, part, s.value, own);
        const ratio<wide> y = widened(m, s, part, s.leader, rival);
        if (const int gap = x.bottom.sign() - y.bottom.sign(); gap != 0)
            return gap < 0 ? place::better : place::worse;
        const wide a = x.top * y.bottom;
        const wide b = y.top * x.bottom;
        s.work += work::wide_factor * work::exact_operation;
        return a < b ? place::better : a == b ? place::tied : place::worse;
    }
};

}  // namespace foregone::detail::solver
