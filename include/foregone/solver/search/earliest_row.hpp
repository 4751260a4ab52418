/// Turns a row that was found in any order into the earliest one that is as good.
///
/// Variable by variable, a probe searches for a row below the incumbent's candidate. If it finds
/// one, that is the new incumbent. When none is left, the variable keeps its candidate at the base.
#pragma once

#include "../kernel/events.hpp"

namespace foregone::detail::solver {

struct earliest_row {
    enum class step : std::uint8_t { probe, move_base, done };

    int position;  ///< In the scope.
    std::int64_t probe_end;
    bool halves;  ///< The last probe of a large domain found a row, so the next takes half as much.

    /// Narrows a copy of the base: to the next probe, or to a new base that must come before it.
    constexpr step narrow(const any_model auto& m, any_store auto& s) {
        bool has_fixed = false;
        for (; position != s.scope_size; ++position, halves = false) {
            const int v = s.scope[position];
            if (s.is_fixed(v)) continue;
            const std::int64_t least = s.least(v);
            const std::int64_t own = s.incumbent_candidate[v];
            if (least == own) {
                keep_tested(m, s, v, own, one);
                has_fixed = true;
                continue;
            }
            if (has_fixed) return step::move_base;
            probe_end = halves ? least + (own - 1 - least) / 2 : own - 1;
            confine(m, s, v, least, probe_end);
            return step::probe;
        }
        return step::done;
    }

    /// The probe found nothing, so a copy of the base loses its range.
    constexpr void rule_out(const any_model auto& m, any_store auto& s) const {
        const int v = s.scope[position];
        confine(m, s, v, probe_end + 1, s.incumbent_candidate[v]);
    }
};

}  // namespace foregone::detail::solver
