/// Intervals cannot show that two terms of one variable are equal. This fails a node if the linear
/// inequalities of each of its cases have no solution, and otherwise may narrow a range. See
/// docs/solver.md.
#pragma once

#include "../../kernel/brancher.hpp"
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
    int variable;         ///< The first that is a range, or `no_variable`,
    std::int64_t least;   ///< and its least candidate in the cases so far.
    bool has_narrowed;    ///< Another attempt at this node would gain little.
    std::int64_t stride;  ///< See `galloping`.

    constexpr status propagate(const Model& m, Store& s, run& r, const network<Model>& n) {
        if (attempt_work == 0 && (std::exchange(has_narrowed, false) || !begin(s, n)))
            return status::fixed_point;
        affine_case<Model, Store> own{m, s, n, cases, variable};
        // The claim comes first, since a case has room for only so many terms.
        for (int rule = Model::rule_count; rule-- != 0;)
            if (m.shapes[rule].kind == kind::formula && s.is_active(rule))
                own.assume(m.roots[rule], true);
        own.eliminate(most_steps);
        r.rule = Model::rule_count - 1;
        attempt_work += r.cost = cost::call + own.steps * coefficient_cost;

        const bool is_refuted = own.refuted_at != own.not_refuted;
        if (!is_refuted && own.watched_least < least)
            least = static_cast<std::int64_t>(low_word(own.watched_least));
        const bool may_gain =
            least == INT64_MAX || (variable != no_variable && least > s.least(variable));
        const bool has_more = may_gain && cases.skip(is_refuted ? own.refuted_at : own.level);
        if (has_more && can_afford(s)) return status::unfinished;
        const std::int64_t work = std::exchange(attempt_work, 0);
        if (may_gain && !has_more && least == INT64_MAX) return status::failed;
        if (wasted_work += work; !may_gain || has_more) return status::fixed_point;
        if (least - s.least(variable) > stride) stride = 64;
        has_narrowed = true;
        return confine(m, s, variable, least, s.greatest(variable)) ? status::again
                                                                    : status::failed;
    }

private:
    [[nodiscard]] constexpr bool can_afford(const Store& s) const {
        return 5 * (wasted_work + attempt_work) < 4 * free_work + s.meter.work;
    }

    /// Returns whether an attempt is worth making. Below the root only ranges gain much, and flags
    /// are better left to propagation altogether.
    constexpr bool begin(const Store& s, const network<Model>& n) {
        std::uint64_t rows = 1;
        bool has_number = false;
        variable = no_variable;
        for (int v = Model::variable_count; v-- != 0;)
            if (!s.is_fixed(v)) {
                rows = times(rows, static_cast<std::uint64_t>(s.size(v)));
                has_number = has_number || s.size(v) > 2;
                if (s.is_range(v)) variable = v;
            }
        cases.length = 0;
        least = INT64_MAX;
        return n.state.binding != 0 && rows > few_rows && can_afford(s) &&
               (s.has_base ? variable != no_variable : has_number);
    }
};

/// Where the inequalities have moved the start of a range, a counterexample is likely to be near.
/// So this splits off pieces of growing size there, where halving would come down from the middle.
template <class Model, class Space>
struct galloping : brancher {
    static constexpr brancher_traits traits{.role = role::splitter, .choices_per_variable = 32};

    /// The choice's `sides` are 1 more than the size of the first piece, or 1 once that is taken.
    static constexpr bool choose(const Model& /*m*/, Space& s, run& /*r*/,
                                 const branching<Model::variable_count>& /*at*/, choice& c) {
        affine_refuter<Model, typename Space::store_type>& refuter = s.propagators;
        if (refuter.stride == 0 || refuter.variable != c.variable ||
            s.size(c.variable) <= 4 * refuter.stride)
            return false;
        c.low = s.least(c.variable);
        c.high = s.greatest(c.variable);
        c.sides = static_cast<bit_set>(refuter.stride) + 1;
        refuter.stride *= 2;
        return true;
    }

    static constexpr extent untried(const choice& c) { return {c.low, c.high}; }

    static constexpr commitment commit(const Model& m, Space& s, run& r,
                                       const branching<Model::variable_count>& /*at*/, choice& c) {
        const auto size = static_cast<std::int64_t>(c.sides) - 1;
        const std::int64_t first = std::exchange(c.low, c.low + size);
        c.sides = size == 0 ? 0 : 1;
        r.cost += cost::choice;
        return narrowed_if(confine(m, s, c.variable, first, size == 0 ? c.high : first + size - 1));
    }
};

template <>
struct constraint<kind::claim> : constraint_defaults {
    using propagators = templates<affine_refuter>;
    using branchers = templates<galloping>;
};

}  // namespace foregone::detail::solver
