/// A lambda of some named variables filters the last of them that is not fixed.
#pragma once

#include <cstdint>

#include "../kernel/domains.hpp"
#include "../kernel/events.hpp"
#include "../kernel/propagator.hpp"
#include "../kernel/ranges.hpp"
#include "kinds.hpp"
#include "user_code.hpp"

namespace foregone::detail::solver {

template <>
struct value_test<kind::lambda> {
    /// Whoever offers the candidates counts them.
    template <class Model>
    static constexpr bit_set keep(const Model& m, auto& s, const run& r, const value_run& values,
                                  bit_set candidates) {
        return Model::tests[r.rule](m.parts, s, values, candidates, 0, 0);
    }
};

template <class Model>
    requires(Model::has(kind::lambda))
struct propagator<kind::lambda, Model, manner::eager> : propagator_defaults<kind::lambda>,
                                                        value_test<kind::lambda> {
    static constexpr priority urgency = priority::immediate;
    static constexpr event wakes_on = event::fixed;

    static constexpr status propagate(const Model& m, auto& s, run& r) {
        const auto last = static_cast<int>(s.now.unfixed[r.rule] - one_variable);
        if (last < 0) return status::fixed_point;
        if (s.now.end[last] != 0) return trim(m, s, last) ? status::postponed : status::failed;
        const bit_set bits = s.now.bits[last];
        const bit_set kept = ask(m, s, r, values_from(m, s, last, s.now.low[last]), bits, 0, 0);
        if (kept != bits && !keep_only(m, s, last, kept)) return status::failed;
        // An objective must still tell the rest apart.
        return r.rule < Model::rule_count ? status::entailed : status::fixed_point;
    }

    static constexpr bool holds(const Model& m, auto& s, run& r) {
        return ask(m, s, r, own_value(s, m.shapes[r.rule].last_named), one, 0, 0) != 0;
    }
};

}  // namespace foregone::detail::solver
