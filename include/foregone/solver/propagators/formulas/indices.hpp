/// The values that an index has left. If it is a variable, those are its domain, holes and all.
#pragma once

#include <cstdint>

#include "../../../support/intrinsics.hpp"
#include "../../kernel/domains.hpp"
#include "../../kernel/events.hpp"
#include "binding.hpp"
#include "terms.hpp"

namespace foregone::detail::solver {

struct index_set {
    /// A wider range is halved by the search before its values are looked at.
    static constexpr int widest = 512;

    int count;     ///< 0 if there are too many.
    int term;      ///< -1 if they are the candidates of the variable.
    int variable;  ///< -1 if the term is no variable with a mask.
    std::int64_t value[widest];
    bit_set bit[64];
    bool supported[widest];

    /// For a term with known bounds, whose own may be narrower than its variable's.
    constexpr void read_term(const auto& m, const auto& s, const bounds& x, int index) {
        term = index;
        count = 0;
        variable = m.terms[index].op == operation::variable ? m.terms[index].left : -1;
        const auto low = static_cast<std::int64_t>(x.low);
        const auto high = static_cast<std::int64_t>(x.high);
        if (variable < 0 || s.now.bits[variable] == 0 || s.now.end[variable] != 0) {
            variable = -1;
            for (std::int64_t v = low; v <= high && high - low < widest; ++v) value[count++] = v;
            return;
        }
        const value_run values = values_from(m, s, variable, s.now.low[variable]);
        for (bit_set rest = s.now.bits[variable]; rest != 0; rest &= rest - 1)
            count +=
                (bit[count] = rest & (0 - rest),
                 value[count] = values.step != 0
                                    ? values.first + values.step * FOREGONE_DETAIL_LOWEST_BIT(rest)
                                    : values.list[FOREGONE_DETAIL_LOWEST_BIT(rest)]) >= low &&
                        value[count] <= high
                    ? 1
                    : 0;
    }

    constexpr void read_candidates(const auto& s, int of) {
        term = -1;
        count = 0;
        variable = of;
        if (s.now.bits[of] == 0 || s.now.end[of] != 0) {
            for (std::int64_t c = lowest(s, of), last = highest(s, of);
                 c <= last && last - c < widest; ++c)
                value[count++] = c;
            return;
        }
        for (bit_set rest = s.now.bits[of]; rest != 0; rest &= rest - 1)
            bit[count] = rest & (0 - rest),
            value[count++] = s.now.low[of] + FOREGONE_DETAIL_LOWEST_BIT(rest);
    }

    /// Drops the values that are not `supported`, as far as the index can have holes.
    constexpr bool keep_supported(const auto& m, auto& s, auto& now, int cause) const {
        if (variable >= 0 && s.now.bits[variable] != 0 && s.now.end[variable] == 0) {
            bit_set kept = 0;
            for (int k = 0; k != count; ++k) kept |= supported[k] ? bit[k] : 0;
            if ((kept &= s.now.bits[variable]) == s.now.bits[variable]) return true;
            return now.stale |= m.blocks_of(variable), keep_only(m, s, variable, kept);
        }
        int first = 0;
        int last = count - 1;
        while (first != count && !supported[first]) ++first;
        if (first == count) return false;
        while (!supported[last]) --last;
        if (term >= 0)
            return tighten(now, m.terms[term], now.at[term], static_cast<double>(value[first]),
                           static_cast<double>(value[last]), cause);
        if (last - first + 1 != count) now.stale |= m.blocks_of(variable);
        return confine(m, s, variable, value[first], value[last]);
    }
};

}  // namespace foregone::detail::solver
