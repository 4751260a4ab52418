/// Bounds only prune. This retires the formulas that they have proven, and works out exactly those
/// that they leave open once the variables are fixed. A guarded search has `in_order` do the
/// latter.
#pragma once

#include "../../support/intrinsics.hpp"
#include "../kernel/propagator.hpp"
#include "formula.hpp"
#include "kinds.hpp"

namespace foregone::detail::solver {

template <class Model, manner Manner>
    requires(Model::has(kind::formula))
struct propagator<kind::exact, Model, Manner> : propagator_defaults<kind::exact> {
    static constexpr priority urgency = priority::closing;

    using formulas = propagator<kind::formula, Model, Manner>;

    bit_set formula_rules[Model::part_sets];

    constexpr bool post(const Model& m, const auto& /*s*/, run& /*r*/) {
        for (int rule = 0; rule != Model::rule_count; ++rule)
            if (m.shapes[rule].kind == kind::formula) formula_rules[rule / 64] |= one << rule % 64;
        return true;
    }

    constexpr status propagate(const Model& m, auto& s, run& r) const {
        const bit_set binding = static_cast<const formulas&>(s).terms.binding;
        for (int set = 0; set != Model::part_sets; ++set)
            for (bit_set rules = s.now.active[set] & formula_rules[set]; rules != 0;
                 rules &= rules - 1) {
                const int rule = 64 * set + FOREGONE_DETAIL_LOWEST_BIT(rules);
                if constexpr (Model::has(kind::lists))
                    if (m.shapes[rule].handed_over && s.now.unfixed[rule] != 0) continue;
                if ((m.terms[m.roots[rule]].below & binding) != 0) {
                    if ((Manner != manner::eager && !m.shapes[rule].in_pieces) ||
                        s.now.unfixed[rule] != 0)
                        continue;
                    if (r.rule = rule; !holds(m, s, r)) return status::failed;
                }
                s.now.active[set] ^= rules & (0 - rules);
            }
        return status::fixed_point;
    }

    /// A rule can be open by the rounding of a fixed part of it, while its other variables need no
    /// choice. Then any one row decides for all.
    constexpr bool confirm(const Model& m, auto& s, run& r) const {
        for (int set = 0; Manner == manner::eager && set != Model::part_sets; ++set) {
            bit_set in_scope = 0;
            const bit_set open = s.now.active[set] & formula_rules[set];
            for (int i = 0; open != 0 && i != s.scope_size; ++i)
                in_scope |= m.touching[s.scope[i]][set];
            for (bit_set rules = open & in_scope; rules != 0; rules &= rules - 1)
                if (r.rule = 64 * set + FOREGONE_DETAIL_LOWEST_BIT(rules); !holds(m, s, r))
                    return false;
        }
        return true;
    }

    static constexpr bool holds(const Model& m, auto& s, run& r) {
        return static_cast<const formulas&>(s).holds(m, s, r);
    }
};

}  // namespace foregone::detail::solver
