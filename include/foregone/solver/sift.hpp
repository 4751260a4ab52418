/// Tests the candidates of a slot against every part that has its other values.
#pragma once

#include <cstdint>

#include "../support/intrinsics.hpp"
#include "candidates.hpp"
#include "distinct_rule.hpp"
#include "element_rules.hpp"
#include "outline.hpp"
#include "rule_kind.hpp"
#include "work.hpp"

namespace foregone::detail::solver {

/// Returns the bits of `kept`, as candidates from `base`, that pass. The parts come in the order of
/// declaration, each on what the earlier ones left, so that one can guard another.
///
/// With `alone`, it takes only the rules that read no other slot. Those come before the search
/// where they can, and are then not asked again.
template <class Model, class State>
constexpr bit_set sift(const Model& m, State& s, int slot, std::int64_t base, bit_set kept,
                       [[maybe_unused]] bool alone = false) {
    const int offered = FOREGONE_DETAIL_BIT_COUNT(kept);
    bool aimed = false;
    for (int set = 0; set != State::sets; ++set)
        for (bit_set parts = m.touching[slot][set] & s.tested[set]; parts != 0 && kept != 0;
             parts &= parts - 1) {
            const int part = 64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts);
            const part_shape& shape = m.shapes[part];
            const bool named = (m.naming[slot][set] & parts & (0 - parts)) != 0;
            if constexpr (State::eager) {
                const std::int32_t own = named ? one_slot + slot : 0;
                const bool unary = shape.named == own && part < Model::rule_count &&
                                   shape.form == (named ? part_form::whole : part_form::each);
                if (s.now.waiting[part] != own || shape.form == part_form::formula ||
                    (unary ? s.filtered[slot] : alone))
                    continue;
            } else if (shape.last_named > slot) {
                continue;
            }
            if (!aimed) aim(m, s, slot, base, kept), aimed = true;

            if (shape.form == part_form::whole) {
                s.spent[part] += FOREGONE_DETAIL_BIT_COUNT(kept);
                kept = Model::tests[part](m.parts, s, kept, slot, slot);
            } else if (shape.form == part_form::formula) {
                if constexpr (Model::has_formulas && !State::eager)
                    kept = Model::formula_rule::keep(m, s, part, kept, named);
            } else if (shape.form == part_form::distinct) {
                if constexpr (Model::distinct_count != 0)
                    kept = distinct_rule::keep(m, s, part, kept, named);
            } else if constexpr (Model::has_element_rules) {
                kept = shape.form == part_form::each ? each_rule::keep(m, s, part, kept, named)
                                                     : pairs_rule::keep(m, s, part, kept, named);
            }
        }
    if constexpr (State::eager) {
        // A run through a wide slot is the cheapest work there is, and counts as in a cautious
        // search.
        if (aimed)
            s.work += work::call + work::test * offered / (alone ? 1 : work::narrowing_factor);
    } else if (aimed && (slot != 0 || s.domain[0].size > 64)) {
        // Version 1.0.0 does not count the very first tests.
        s.work += work::test * offered;
    }
    return kept;
}

}  // namespace foregone::detail::solver
