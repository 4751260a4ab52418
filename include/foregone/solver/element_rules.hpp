/// The rules that test each element of an array, or every two.
#pragma once

#include "../support/intrinsics.hpp"
#include "candidates.hpp"
#include "outline.hpp"
#include "work.hpp"

namespace foregone::detail::solver {

/// One call of a part's test, on the candidates of the slot aimed at.
template <class Model, class State>
constexpr bit_set ask(const Model& m, State& s, int part, bit_set candidates, int i, int j) {
    const int cost = work::call + work::test * FOREGONE_DETAIL_BIT_COUNT(candidates);
    s.spent[part] += cost;
    if constexpr (State::eager) s.work += cost;
    return Model::tests[part](m.parts, s, candidates, i, j);
}

/// Narrows every narrow element without a value to the candidates that `keep(slot, candidates)`
/// returns.
constexpr bool narrow_elements(const auto& m, auto& s, int part, const auto& keep) {
    for (int e = m.shapes[part].first_element, end = m.shapes[part].end_element; e != end; ++e)
        if (const bit_set open = s.now.open[e]; open != 0 && !s.wide[e]) {
            aim(m, s, e, 0, open);
            if (const bit_set kept = keep(e, open); kept != open && !shrink(m, s, e, kept))
                return false;
        }
    return true;
}

struct each_rule {
    static constexpr bit_set keep(const auto& m, auto& s, int part, bit_set kept, bool named) {
        const int slot = s.slot;
        if (!named) return ask(m, s, part, kept, slot, slot);
        for (int e = m.shapes[part].first_element; e != m.shapes[part].end_element && kept != 0;
             ++e)
            if (e == slot || has_value(s, e, slot)) kept = ask(m, s, part, kept, e, e);
        return kept;
    }

    static constexpr bool look_ahead(const auto& m, auto& s, int part, int slot) {
        return (m.naming[slot][part / 64] >> part % 64 & 1) == 0 ||
               narrow_elements(m, s, part, [&m = m, &s = s, part](int e, bit_set open) {
                   return ask(m, s, part, open, e, e);
               });
    }
};

struct pairs_rule {
    /// The nearest element comes first, so a test may count on the pairs within its own.
    static constexpr bit_set keep(const auto& m, auto& s, int part, bit_set kept, bool named) {
        const int slot = s.slot;
        const int first = m.shapes[part].first_element;
        const int end = m.shapes[part].end_element;
        for (int j = named ? first : slot; j != end && kept != 0; ++j) {
            if (j != slot && !has_value(s, j, slot)) continue;
            if (named || j == slot) {
                for (int i = j - 1; i >= first && kept != 0; --i)
                    if (i == slot || has_value(s, i, slot)) kept = ask(m, s, part, kept, i, j);
                if (!named && !s.eager) break;
            } else {
                kept = ask(m, s, part, kept, slot, j);
            }
        }
        return kept;
    }

    static constexpr bit_set beside(const auto& m, auto& s, int part, bit_set kept, int other) {
        return other < s.slot ? ask(m, s, part, kept, other, s.slot)
                              : ask(m, s, part, kept, s.slot, other);
    }

    static constexpr bool look_ahead(const auto& m, auto& s, int part, int slot) {
        const bool named = (m.naming[slot][part / 64] >> part % 64 & 1) != 0;
        return narrow_elements(m, s, part, [&, &m = m, &s = s](int /*element*/, bit_set open) {
            return named ? keep(m, s, part, open, false) : beside(m, s, part, open, slot);
        });
    }
};

}  // namespace foregone::detail::solver
