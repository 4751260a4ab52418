/// What the rules that call the user's code have in common.
#pragma once

#include "../../support/intrinsics.hpp"
#include "../kernel/domains.hpp"
#include "../kernel/events.hpp"
#include "../kernel/meter.hpp"
#include "../kernel/outline.hpp"
#include "../kernel/propagator.hpp"
#include "../kernel/ranges.hpp"
#include "kinds.hpp"

namespace foregone::detail::solver {

/// A kind that calls the user's code specialises this with `keep`, as for an immediate propagator.
/// It also serves a search that takes the variables in order, whose `s` need only have `value` and
/// `absent`.
template <kind Kind>
struct value_test;

/// Whether `other` has its value while `variable` is being tested.
template <class Space>
constexpr bool has_value(const Space& s, int other, [[maybe_unused]] int variable) {
    if constexpr (Space::eager) {
        return s.now.bits[other] == 0 && !s.absent[other];
    } else {
        return other < variable && !s.absent[other];
    }
}

/// One call of the run's test, on the elements `i` and `j`.
template <class Model>
constexpr bit_set ask(const Model& m, auto& s, run& r, const value_run& values, bit_set candidates,
                      int i, int j) {
    r.cost += cost::call + cost::test * FOREGONE_DETAIL_BIT_COUNT(candidates);
    return Model::tests[r.rule](m.parts, s, values, candidates, i, j);
}

/// Narrows the only named variable that is not fixed.
template <kind Kind>
constexpr status narrow_last(const auto& m, auto& s, run& r) {
    const auto last = static_cast<int>(s.now.unfixed[r.rule] - one_variable);
    if (s.now.end[last] != 0) return trim(m, s, last) ? status::postponed : status::failed;
    const bit_set bits = s.now.bits[last];
    const bit_set kept =
        value_test<Kind>::keep(m, s, r, values_from(m, s, last, s.now.low[last]), bits);
    return kept == bits || keep_only(m, s, last, kept) ? status::fixed_point : status::failed;
}

/// Narrows each element that is a mask to the candidates that `keep(values, candidates)` returns.
constexpr bool narrow_elements(const auto& m, auto& s, int rule, const auto& keep) {
    for (int e = m.shapes[rule].first_element, end = m.shapes[rule].end_element; e != end; ++e)
        if (const bit_set bits = s.now.bits[e]; bits != 0 && s.now.end[e] == 0)
            if (const bit_set kept = keep(values_from(m, s, e, s.now.low[e]), bits);
                kept != bits && !keep_only(m, s, e, kept))
                return false;
    return true;
}

}  // namespace foregone::detail::solver
