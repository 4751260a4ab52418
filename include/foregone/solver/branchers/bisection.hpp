/// Offers half of a variable's range at a time, so that bounds can rule out many values at once.
#pragma once

#include <cstdint>

#include "../kernel/domains.hpp"
#include "../kernel/space.hpp"
#include "../propagators/formula.hpp"
#include "choices.hpp"

namespace foregone::detail::solver {

/// The half that promises more goes first, since a good incumbent cuts the most off. The lower half
/// is tried at once unless it promises less than the whole.
template <class Space>
struct bisection {
    using network = part_of<kind::formula, Space>;

    /// Halving takes two nodes a value where nothing is ruled out, so this few are just tried.
    static constexpr std::int64_t few_candidates = 3;

    enum : std::uint8_t { no_half, lower_half, upper_half } on_trial;
    int term;      ///< The objective's.
    double rival;  ///< Its bound over the whole, or then over the lower half.

    static constexpr bool is_bound(const auto& m, const network& n, int variable) {
        return (m.terms_above[variable] & n.terms.binding) != 0;
    }

    /// Equations pin variables down and the objective gives a bound, so their variables go first.
    /// An earlier objective that must tie is as good as an equation.
    template <class Model>
    static constexpr bit_set urgent_terms(const Model& m, const network& n, int open_objective) {
        bit_set urgent = m.equated & n.terms.binding;
        for (int part = Model::rule_count; part <= open_objective; ++part)
            if (m.shapes[part].kind == kind::formula) urgent |= m.terms[m.roots[part]].block;
        return urgent;
    }

    /// If halving can rule something out, offers the upper half and narrows `half` to the lower.
    /// `objective` is the term to compare them by, or -1.
    constexpr bool offer(const auto& m, const Space& s, int variable, auto& choices, bool ranking,
                         int objective, choice& half) {
        const network& n = s;
        bool bounded =
            (m.terms_above[variable] & (n.terms.binding | (ranking ? n.watched : 0))) != 0;
        if constexpr (network::has_lists)
            bounded = bounded || (s.now.end[variable] != 0 && m.handed_over[variable]);
        if (!bounded || candidates_left(s, variable) <= few_candidates) return false;
        const std::int64_t low = lowest(s, variable);
        const std::int64_t high = highest(s, variable);
        const std::int64_t middle = low + (high - low) / 2;
        choices.at[choices.size++] = choice_of(middle + 1, high);
        half = choice_of(low, middle);
        on_trial = objective >= 0 && n.terms.at[objective].known ? lower_half : no_half;
        if (on_trial != no_half) term = objective, rival = n.terms.at[objective].low;
        return true;
    }

    /// If the half just propagated promises less than its rival, it changes places with the other.
    constexpr bool prefers_other(const Space& s, int variable, auto& choices, choice& other) {
        if (on_trial == no_half) return false;
        const double own = static_cast<const network&>(s).terms.at[term].low;
        if (own <= rival) return false;
        other = choices.at[choices.size - 1];
        choices.at[choices.size - 1] = choice_of(lowest(s, variable), highest(s, variable));
        on_trial = on_trial == lower_half ? upper_half : no_half;
        rival = own;
        return true;
    }
};

}  // namespace foregone::detail::solver
