/// How the immediate rules reach a range, which has no holes to remember their answers in.
#pragma once

#include <cstdint>

#include "../../support/intrinsics.hpp"
#include "domains.hpp"
#include "events.hpp"
#include "meter.hpp"
#include "outline.hpp"
#include "propagator.hpp"
#include "space.hpp"

namespace foregone::detail::solver {

/// The widest range that is tested ahead of its turn. A run must fit in one evaluation, and these
/// many calls do even for a lambda of 500 statements.
inline constexpr std::int64_t widest_trimmed = 2048;

/// How many candidates of a range are tested together when one that passes may be enough.
inline constexpr std::int64_t short_run = 4;

/// Returns the bits of `kept`, as candidates from `base`, that the fixed variables allow. The rules
/// come in the order of declaration, each on what the earlier ones left, so that one can guard
/// another. With `only_unary`, it asks no others.
template <class Model, manner M, kind... Immediate, class D, class C>
constexpr bit_set allowed_among([[maybe_unused]] const Model& m,
                                [[maybe_unused]] space<Model, M, kinds<Immediate...>, D, C>& s,
                                [[maybe_unused]] int variable, [[maybe_unused]] std::int64_t base,
                                bit_set kept, [[maybe_unused]] bool only_unary = false) {
    if constexpr (sizeof...(Immediate) != 0) {
        const value_run values = values_from(m, s, variable, base);
        const std::int64_t weight = only_unary ? cost::test : cost::test_in_range;
        std::int64_t first_call = cost::call + weight * FOREGONE_DETAIL_BIT_COUNT(kept);
        for (int set = 0; set != Model::part_sets; ++set)
            for (bit_set parts =
                     m.touching[variable][set] & s.now.active[set] &
                     ((only_unary ? 0 : s.woken[set]) | (s.filtered[variable] ? 0 : s.unary[set]));
                 parts != 0 && kept != 0; parts &= parts - 1) {
                run r{64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts), 0, variable, 0, 0};
                const bool named = (m.naming[variable][set] & parts & (0 - parts)) != 0;
                if (s.now.unfixed[r.rule] != (named ? one_variable + variable : 0)) continue;
                const std::int64_t asked = weight * FOREGONE_DETAIL_BIT_COUNT(kept);
                static_cast<void>(((m.shapes[r.rule].kind == Immediate &&
                                    (kept = static_cast<propagator<Immediate, Model, M>&>(s).keep(
                                         m, s, r, values, kept),
                                     true)) ||
                                   ...));
                s.meter.work += first_call + r.cost;
                s.meter.spent[r.rule] += asked + r.cost;
                first_call = 0;
            }
    }
    return kept;
}

/// Turns a range of up to 64 candidates into a mask of those that are allowed.
constexpr bool make_mask(const auto& m, auto& s, int variable) {
    const std::int64_t low = s.now.low[variable];
    const bit_set all = first_bits(s.now.end[variable] - low);
    const bit_set kept = allowed_among(m, s, variable, low, all);
    s.now.end[variable] = 0;
    s.now.bits[variable] = all;
    if (kept != all) return keep_only(m, s, variable, kept);
    if (all == one) s.queue.variables[s.queue.size++] = variable;
    return true;
}

/// Moves the ends of a range in to candidates that are allowed. The rest are tested in their turn.
constexpr bool trim(const auto& m, auto& s, int variable) {
    std::int64_t low = s.now.low[variable];
    std::int64_t high = s.now.end[variable] - 1;
    if (high - low >= widest_trimmed || high - low < 64 || s.queue.trimmed == variable + 1)
        return true;
    s.queue.trimmed = variable + 1;
    bit_set kept = 0;
    std::int64_t width = short_run;
    for (; (kept = allowed_among(m, s, variable, low,
                                 first_bits(high - low < width ? high - low + 1 : width))) == 0;
         width = width < 64 ? 2 * width : 64)
        if ((low += width) > high) return false;
    std::int64_t last = low + FOREGONE_DETAIL_HIGHEST_BIT(kept);
    const std::int64_t untested = low + width;
    low += FOREGONE_DETAIL_LOWEST_BIT(kept);
    for (width = short_run; high >= untested; high -= width, width = width < 64 ? 2 * width : 64) {
        const std::int64_t from = high - untested < width ? untested : high - width + 1;
        if ((kept = allowed_among(m, s, variable, from, first_bits(high - from + 1))) != 0) {
            last = from + FOREGONE_DETAIL_HIGHEST_BIT(kept);
            break;
        }
    }
    return low == last ? assign(m, s, variable, low) : confine(m, s, variable, low, last);
}

}  // namespace foregone::detail::solver
