/// A test of each element of an array filters them all, once the named variables are fixed.
#pragma once

#include "../kernel/domains.hpp"
#include "../kernel/propagator.hpp"
#include "kinds.hpp"
#include "user_code.hpp"

namespace foregone::detail::solver {

template <>
struct value_test<kind::each> {
    static constexpr bit_set keep(const auto& m, auto& s, run& r, const value_run& values,
                                  bit_set kept) {
        const int variable = values.variable;
        if (!contains(m.naming[variable], r.rule))
            return ask(m, s, r, values, kept, variable, variable);
        for (int e = m.shapes[r.rule].first_element; e != m.shapes[r.rule].end_element && kept != 0;
             ++e)
            if (e == variable || has_value(s, e, variable)) kept = ask(m, s, r, values, kept, e, e);
        return kept;
    }
};

template <class Model>
    requires(Model::has(kind::each))
struct propagator<kind::each, Model, manner::eager> : propagator_defaults<kind::each>,
                                                      value_test<kind::each> {
    static constexpr priority urgency = priority::immediate;
    static constexpr event wakes_on = event::fixed;

    static constexpr status propagate(const Model& m, auto& s, run& r) {
        if (s.now.unfixed[r.rule] != 0) return narrow_last<kind::each>(m, s, r);
        if (!contains(m.naming[r.variable], r.rule)) return status::fixed_point;
        // An element that is also the only name has had no run that could filter it.
        if (const int v = r.variable; v >= m.shapes[r.rule].first_element &&
                                      v < m.shapes[r.rule].end_element &&
                                      ask(m, s, r, own_value(s, v), one, v, v) == 0)
            return status::failed;
        if (!narrow_elements(
                m, s, r.rule, [&m = m, &s = s, &r = r](const value_run& values, bit_set bits) {
                    return ask(m, s, r, values, bits, values.variable, values.variable);
                }))
            return status::failed;
        for (int e = m.shapes[r.rule].first_element; e != m.shapes[r.rule].end_element; ++e)
            if (s.now.end[e] != 0) return status::fixed_point;
        return status::entailed;
    }

    static constexpr bool holds(const Model& m, auto& s, run& r) {
        for (int e = m.shapes[r.rule].first_element; e != m.shapes[r.rule].end_element; ++e)
            if (ask(m, s, r, own_value(s, e), one, e, e) == 0) return false;
        return true;
    }
};

}  // namespace foregone::detail::solver
