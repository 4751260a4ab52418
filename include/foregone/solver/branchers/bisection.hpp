/// Halves the domain of a variable under a formula, so that bounds can rule out many values at
/// once.
///
/// The half that promises more goes first, since a good incumbent cuts the most off. The lower half
/// is propagated first, and is put back if its bound on the objective is worse than the whole's.
#pragma once

#include "../expressions/network.hpp"
#include "../kernel/brancher.hpp"

namespace foregone::detail::solver {

template <class Model, class Space>
struct bisection : brancher {
    static constexpr brancher_traits traits{.role = role::splitter,
                                            .keeps_order = true,
                                            .choices_per_variable = 32,
                                            .reconsiders = Model::objective_count != 0};
    /// Halving takes two nodes a value where nothing is ruled out, so this few are just tried.
    static constexpr std::int64_t few_candidates = 3;
    /// The bits of a choice's `sides`.
    static constexpr bit_set lower = 1;
    static constexpr bit_set upper = 2;

    bit_set on_trial;  ///< The half whose bound is to be compared, or 0.
    int objective;     ///< Its term,
    double rival;      ///< and its bound over the whole domain, or then over the lower half.

    constexpr bool choose(const Model& m, const Space& s, run& /*r*/,
                          const branching<Model::variable_count>& at, choice& c) {
        const network<Model>& n = s.propagators;
        const int v = c.variable;
        bool bounded = (m.terms_above[v] & (n.state.binding | (at.ranking ? n.watched : 0))) != 0;
        if constexpr (Model::has(kind::lists))
            bounded = bounded || (m.has_propagator[v] && s.is_range(v));
        if (!bounded || c.sides != 0 || s.size(v) <= few_candidates) return false;
        c.low = s.least(v);
        c.high = s.greatest(v);
        c.sides = lower | upper;
        on_trial = 0;
        if (const int part = s.open_objective;
            at.ranking && part != Model::part_count && m.shapes[part].kind == kind::formula) {
            objective = m.roots[part];
            rival = n.state.at[objective].low;
            if (n.state.at[objective].known) on_trial = lower;
        }
        return true;
    }

    static constexpr extent untried(const choice& c) {
        const std::int64_t middle = c.low + (c.high - c.low) / 2;
        return {c.sides == upper ? middle + 1 : c.low, c.sides == lower ? middle : c.high};
    }

    constexpr commitment commit(const Model& m, Space& s, run& r,
                                const branching<Model::variable_count>& /*at*/, choice& c) {
        if (c.sides != (lower | upper)) on_trial = 0;
        const bool takes_upper = c.sides == upper || on_trial == upper;
        const std::int64_t middle = c.low + (c.high - c.low) / 2;
        c.sides ^= takes_upper ? upper : lower;
        r.cost += cost::choice;
        return narrowed_if(takes_upper ? confine(m, s, c.variable, middle + 1, c.high)
                                       : confine(m, s, c.variable, c.low, middle));
    }

    constexpr bool reconsider(const Space& s, choice& c) {
        if (on_trial == 0 || s.is_fixed(c.variable)) return false;
        const double own =
            static_cast<const network<Model>&>(s.propagators).state.at[objective].low;
        if (own <= rival) return false;
        c.sides = lower | upper;
        on_trial = on_trial == lower ? upper : 0;
        rival = own;
        return true;
    }
};

}  // namespace foregone::detail::solver
