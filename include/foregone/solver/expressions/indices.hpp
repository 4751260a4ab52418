/// The values that an index has left. If it is a variable, those are its domain, holes and all.
#pragma once

#include "network.hpp"

namespace foregone::detail::solver {

/// Keeps an index inside its list, for a compound that must have a value.
constexpr bool keep_inside(const any_term_access auto& on, int index, double size, int cause) {
    if (on.n.state.at[index].known) return on.tighten(index, 0, size - 1, cause);
    insist_on(on.m, on.n.state, index, cause);
    return true;
}

constexpr bool is_inside(const bounds& x, double size) {
    return x.known && x.low >= 0 && x.high < size;
}

struct index_set {
    /// A wider range is halved by the search before its values are looked at.
    static constexpr int widest = 512;

    int count;     ///< 0 if there are too many.
    int term;      ///< -1 if the values are the candidates of the variable.
    int variable;  ///< -1 if the term is no variable with a mask.
    std::int64_t value[widest];
    bit_set bit[64];
    bool supported[widest];

    /// For a term with known bounds, which may be narrower than its variable's.
    constexpr void read_term(const any_term_access auto& on, int index) {
        const solver::term& t = on.m.terms[term = index];
        const bounds& x = on.n.state.at[index];
        const auto low = static_cast<std::int64_t>(x.low);
        const auto high = static_cast<std::int64_t>(x.high);
        // A tour reads its indices more often than anything else, so this takes the raw view.
        bit_set rest =
            t.op != operation::variable || on.s.now.end[t.left] != 0 ? 0 : on.s.now.mask[t.left];
        variable = rest == 0 ? -1 : t.left;
        int size = 0;
        if (rest == 0) {
            while (size <= high - low && high - low < widest) value[size] = low + size, ++size;
        } else {
            for (const auto [ignored, first, step, list] = on.s.values(on.m, variable); rest != 0;
                 rest &= rest - 1)
                bit[size] = rest & (0 - rest),
                value[size] = step != 0 ? first + step * FOREGONE_DETAIL_LOWEST_BIT(rest)
                                        : list[FOREGONE_DETAIL_LOWEST_BIT(rest)],
                size += value[size] >= low && value[size] <= high ? 1 : 0;
        }
        count = size;
    }

    constexpr void read_candidates(const any_store auto& s, int of) {
        term = -1;
        count = 0;
        variable = of;
        bit_set rest = s.mask(of);
        if (rest == 0)
            for (std::int64_t c = s.least(of), last = s.greatest(of);
                 c <= last && last - c < widest; ++c)
                value[count++] = c;
        for (const std::int64_t base = s.mask_base(of); rest != 0; rest &= rest - 1)
            bit[count] = rest & (0 - rest),
            value[count++] = base + FOREGONE_DETAIL_LOWEST_BIT(rest);
    }

    /// Drops the values that are not `supported`, as far as the index can have holes.
    [[nodiscard]] constexpr bool keep_supported(const any_term_access auto& on, int cause) const {
        if (const bit_set mask = variable < 0 ? 0 : on.s.mask(variable); mask != 0) {
            bit_set kept = 0;
            for (int k = 0; k != count; ++k) kept |= supported[k] ? bit[k] : 0;
            if ((kept &= mask) == mask) return true;
            on.n.state.stale |= on.m.blocks_of(variable);
            return keep_only(on.m, on.s, variable, kept);
        }
        int first = 0;
        int last = count - 1;
        while (first != count && !supported[first]) ++first;
        if (first == count) return false;
        while (!supported[last]) --last;
        if (term >= 0)
            return on.tighten(term, static_cast<double>(value[first]),
                              static_cast<double>(value[last]), cause);
        if (last - first + 1 != count) on.n.state.stale |= on.m.blocks_of(variable);
        return confine(on.m, on.s, variable, value[first], value[last]);
    }
};

}  // namespace foregone::detail::solver
