/// Which slot to branch on.
#pragma once

#include <cstdint>

#include "../support/intrinsics.hpp"
#include "candidates.hpp"
#include "outline.hpp"
#include "state.hpp"
#include "work.hpp"

namespace foregone::detail::solver {

inline constexpr int no_slot = -1;

/// Scores are candidates for each part, in fixed point. A slot that is put off comes after all that
/// are not, since no score reaches 2^42.
inline constexpr std::int64_t score_unit = 1024;
inline constexpr std::int64_t put_off = std::int64_t{1} << 43;

/// The `live` of a slot that was halved until no rule constrained it. Nothing makes it positive.
inline constexpr int set_free = -1000;

struct branch {
    int slot;
    bool last;  ///< No other slot needs a choice.
};

/// The first slot with no value.
constexpr branch next_in_order(const auto& s) {
    int i = s.depth == 0 ? 0 : s.forks[s.depth - 1].slot;
    while (i != s.slots && s.now.open[i] == 0) ++i;
    if (i == s.slots) return {no_slot, false};
    int after = i + 1;
    while (after != s.slots && s.now.open[after] == 0) ++after;
    return {i, after == s.slots};
}

/// The slot with the fewest candidates for each part that constrains it. A slot that no part
/// constrains any more is never chosen: each of its candidates is as good as the first.
template <class Model>
constexpr branch most_constrained(const Model& m, auto& s) {
    int chosen = no_slot;
    int contenders = 0;
    std::int64_t least = INT64_MAX;
    [[maybe_unused]] bit_set urgent = 0;
    if constexpr (Model::has_formulas) urgent = m.formulas.urgent_terms(m, s);
    for (int i = 0, end = s.active_count; i != end; ++i) {
        const int slot = s.active[i];
        const bit_set open = s.now.open[slot];
        if (open == 0) continue;
        int parts = s.now.live[slot];
        std::int64_t score =
            s.follows[slot] != 0 && s.now.open[s.follows[slot] - 1] != 0 ? put_off : 0;
        if constexpr (Model::has_formulas) {
            parts += FOREGONE_DETAIL_BIT_COUNT(m.formulas.above[slot] & s.formulas.now.binding);
            if ((m.formulas.above[slot] & urgent) == 0 && urgent != 0) score += put_off;
        }
        if (parts <= 0) continue;
        ++contenders;
        score += score_unit *
                 (s.wide[slot] ? s.now.high[slot] - s.now.low[slot] + 1
                               : FOREGONE_DETAIL_BIT_COUNT(open)) /
                 parts;
        if (score < least) least = score, chosen = slot;
    }
    s.work += work::call + s.active_count / 2;
    return {chosen, contenders == 1};
}

}  // namespace foregone::detail::solver
