/// Gives a slot its value, and takes from the other slots the candidates that this rules out.
#pragma once

#include <cstdint>

#include "../support/intrinsics.hpp"
#include "candidates.hpp"
#include "distinct_rule.hpp"
#include "element_rules.hpp"
#include "outline.hpp"
#include "rule_kind.hpp"
#include "sift.hpp"
#include "supports.hpp"
#include "work.hpp"

namespace foregone::detail::solver {

/// The widest range that is tested ahead of its turn. A node must fit in one evaluation, and these
/// many calls do even for a lambda of 500 statements.
inline constexpr std::int64_t widest_trimmed = 2048;

/// How many candidates of a wide slot are tested together when one that passes may be enough.
inline constexpr std::int64_t short_run = 4;

/// Moves the ends of a wide slot in to candidates that pass. The rest are tested in their turn.
constexpr bool trim(const auto& m, auto& s, int slot) {
    std::int64_t low = s.now.low[slot];
    std::int64_t high = s.now.high[slot];
    if (high - low >= widest_trimmed) return true;
    bit_set kept = 0;
    std::int64_t run = short_run;
    for (; (kept = sift(m, s, slot, low, first_bits(high - low < run ? high - low + 1 : run))) == 0;
         run = run < 64 ? 2 * run : 64)
        if ((low += run) > high) return false;
    std::int64_t last = low + FOREGONE_DETAIL_HIGHEST_BIT(kept);
    const std::int64_t untested = low + run;
    low += FOREGONE_DETAIL_LOWEST_BIT(kept);
    for (run = short_run; high >= untested; high -= run, run = run < 64 ? 2 * run : 64) {
        const std::int64_t from = high - untested < run ? untested : high - run + 1;
        if ((kept = sift(m, s, slot, from, first_bits(high - from + 1))) != 0) {
            last = from + FOREGONE_DETAIL_HIGHEST_BIT(kept);
            break;
        }
    }
    return confine(m, s, slot, low, last);
}

/// Tests the only named slot of a lambda that has no value yet.
template <class Model>
constexpr bool narrow_last(const Model& m, auto& s, int part, int slot) {
    const bit_set open = s.now.open[slot];
    aim(m, s, slot, 0, open);
    bit_set kept = 0;
    if (m.shapes[part].form == part_form::whole) {
        kept = ask(m, s, part, open, slot, slot);
        if (part < Model::rule_count) --s.now.live[slot];
    } else if constexpr (Model::has_element_rules) {
        kept = m.shapes[part].form == part_form::each ? each_rule::keep(m, s, part, open, true)
                                                      : pairs_rule::keep(m, s, part, open, true);
    }
    return kept == open || shrink(m, s, slot, kept);
}

template <class Model, class State>
constexpr bool narrow_elements_of(const Model& m, State& s, int part, int slot) {
    if constexpr (Model::distinct_count != 0) {
        static_assert(rule_kind<distinct_rule, Model, State>);
        if (m.shapes[part].form == part_form::distinct)
            return distinct_rule::look_ahead(m, s, part, slot);
    }
    if constexpr (Model::has_element_rules) {
        static_assert(rule_kind<each_rule, Model, State> && rule_kind<pairs_rule, Model, State>);
        return m.shapes[part].form == part_form::each ? each_rule::look_ahead(m, s, part, slot)
                                                      : pairs_rule::look_ahead(m, s, part, slot);
    }
    return true;
}

/// `slot` has one candidate left, and takes it. Returns false if the node then has no row.
template <class Model, class State>
constexpr bool assign(const Model& m, State& s, int slot) {
    s.work += work::assignment;
    if (s.wide[slot]) {
        s.pick[slot] = s.now.low[slot];
        if constexpr (Model::has_tests)
            if (s.sifted != slot + 1 && sift(m, s, slot, s.pick[slot], one) == 0) return false;
    } else {
        s.pick[slot] = FOREGONE_DETAIL_LOWEST_BIT(s.now.open[slot]);
    }
    s.sifted = 0;
    s.value[slot] = code_of(m, s, slot, s.pick[slot]);
    s.now.open[slot] = 0;
    for (int set = 0; set != State::sets; ++set)
        for (bit_set parts = m.naming[slot][set]; parts != 0; parts &= parts - 1)
            s.now.waiting[64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts)] -= one_slot + slot;

    if constexpr (Model::has_tests) {
        bool listed = false;
        int trimmed = -1;
        for (int set = 0; set != State::sets; ++set)
            for (bit_set parts = m.touching[slot][set] & s.tested[set]; parts != 0;
                 parts &= parts - 1) {
                const int part = 64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts);
                const std::int32_t waiting = s.now.waiting[part];
                const part_form form = m.shapes[part].form;
                if (waiting >= 2 * one_slot || form == part_form::formula) continue;
                if (waiting != 0) {
                    const auto last = static_cast<int>(waiting - one_slot);
                    if (!(s.wide[last] ? last == trimmed || trim(m, s, trimmed = last)
                                       : narrow_last(m, s, part, last)))
                        return false;
                    continue;
                }
                if (form == part_form::whole) continue;
                if constexpr (Model::has_element_rules) {
                    if (s.listing[slot] && is_binary(m.shapes[part]) &&
                        (listed || has_supports(m, s, slot))) {
                        if (!listed && !apply_supports(m, s, slot)) return false;
                        listed = true;
                        s.spent[part] += work::assignment;
                        continue;
                    }
                }
                if (!narrow_elements_of(m, s, part, slot)) return false;
            }
    }
    return true;
}

}  // namespace foregone::detail::solver
