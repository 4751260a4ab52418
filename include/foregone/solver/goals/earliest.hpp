/// Turns a row that was found in any order into the earliest one that is as good.
///
/// Variable by variable, a probe searches for a row below the incumbent's candidate. If it finds
/// one, that is the new incumbent. When none is left, the variable keeps its candidate at the base.
#pragma once

#include <cstdint>

#include "../kernel/domains.hpp"
#include "../kernel/events.hpp"

namespace foregone::detail::solver {

struct earliest {
    enum class step : std::uint8_t { probe, move_base, done };

    int position;  ///< In the scope.
    std::int64_t probe_end;
    bool
        halve;  ///< The last probe of a large domain found a row, so the next takes half the range.

    /// Narrows a copy of the base: to the next probe, or to a new base that must come before it.
    constexpr step narrow(const auto& m, auto& s) {
        bool fixed = false;
        for (; position != s.scope_size; ++position, halve = false) {
            const int variable = s.scope[position];
            if (s.now.bits[variable] == 0) continue;
            const std::int64_t least = lowest(s, variable);
            const std::int64_t own = s.incumbent_pick[variable];
            if (least == own) {
                assign(m, s, variable, own);
                fixed = true;
            } else if (fixed) {
                return step::move_base;
            } else {
                probe_end = halve ? least + (own - 1 - least) / 2 : own - 1;
                confine(m, s, variable, least, probe_end);
                return step::probe;
            }
        }
        return step::done;
    }

    constexpr void note_success(const auto& s) { halve = is_large(s, s.scope[position]); }

    /// The probe found nothing, so a copy of the base loses its range.
    constexpr void rule_out(const auto& m, auto& s) const {
        const int variable = s.scope[position];
        confine(m, s, variable, probe_end + 1, s.incumbent_pick[variable]);
    }
};

}  // namespace foregone::detail::solver
