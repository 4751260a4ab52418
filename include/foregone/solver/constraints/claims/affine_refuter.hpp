/// Intervals cannot show that two terms of one variable are equal. This fails a node if the linear
/// inequalities of each of its cases have no solution. See docs/solver.md.
#pragma once

#include "../../kernel/rows.hpp"
#include "affine_case.hpp"

namespace foregone::detail::solver {

template <class Model, class Store>
struct affine_refuter : propagator<network<Model>> {
    static constexpr propagator_traits traits{.urgency = priority::closing};

    /// Attempts that refute nothing may take this much, and a quarter of all other work.
    static constexpr std::int64_t free_work = 100'000 * cost::per_node;
    /// One case is one run, which must fit in an evaluation.
    static constexpr std::int64_t most_steps = 12'000 * cost::per_node / coefficient_cost;
    /// Trying this many rows is quicker than an attempt.
    static constexpr std::uint64_t few_rows = 64;

    case_list cases;
    std::int64_t attempt_work;  ///< 0 between attempts.
    std::int64_t wasted_work;

    constexpr status propagate(const Model& m, Store& s, run& r, const network<Model>& n) {
        if (attempt_work == 0 && !is_worth_trying(s, n)) return status::fixed_point;
        affine_case<Model, Store> own{m, s, n, cases};
        // The claim comes first, since a case has room for only so many terms.
        for (int rule = Model::rule_count; rule-- != 0;)
            if (m.shapes[rule].kind == kind::formula && s.is_active(rule))
                own.assume(m.roots[rule], true);
        own.eliminate(most_steps);
        r.rule = Model::rule_count - 1;
        attempt_work += r.cost = cost::call + own.steps * coefficient_cost;

        const bool is_refuted = own.refuted_at != own.not_refuted;
        if (is_refuted && !cases.skip(own.refuted_at)) return attempt_work = 0, status::failed;
        if (is_refuted && can_afford(s)) return status::unfinished;
        wasted_work += std::exchange(attempt_work, 0);
        cases.length = 0;
        return status::fixed_point;
    }

private:
    [[nodiscard]] constexpr bool can_afford(const Store& s) const {
        return 5 * (wasted_work + attempt_work) < 4 * free_work + s.meter.work;
    }

    /// Below the root only ranges gain much, and flags are better left to propagation altogether.
    [[nodiscard]] constexpr bool is_worth_trying(const Store& s, const network<Model>& n) const {
        if (n.state.binding == 0 || !can_afford(s)) return false;
        std::uint64_t rows = 1;
        bool has_wide = false;
        for (int v = 0; v != Model::variable_count; ++v)
            if (!s.is_fixed(v)) {
                rows = times(rows, static_cast<std::uint64_t>(s.size(v)));
                has_wide = has_wide || (s.has_base ? s.is_range(v) : s.size(v) > 2);
            }
        return has_wide && rows > few_rows;
    }
};

template <>
struct constraint<kind::claim> : constraint_defaults {
    using propagators = templates<affine_refuter>;
};

}  // namespace foregone::detail::solver
