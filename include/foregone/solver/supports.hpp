/// Keeps what the rules on two slots allow beside a candidate, so that it is worked out once.
#pragma once

#include "../support/intrinsics.hpp"
#include "candidates.hpp"
#include "distinct_rule.hpp"
#include "element_rules.hpp"
#include "outline.hpp"
#include "work.hpp"

namespace foregone::detail::solver {

/// Whether a part only ever reads two slots together.
constexpr bool is_binary(const part_shape& shape) {
    return shape.form == part_form::distinct ||
           (shape.form == part_form::pairs && shape.named == 0);
}

/// Later lists need only cover the candidates that are left at this node.
template <class State>
constexpr void limit_supports(State& s) {
    for (int e = 0; e != State::slots; ++e) s.supports.among[e] = s.wide[e] ? 0 : s.now.open[e];
}

/// Works out the list for the value that `slot` has just got. It covers more than the candidates at
/// this node, since it must hold at every other too.
template <class Model, class State>
constexpr void list_supports(const Model& m, State& s, int slot) {
    auto& cache = s.supports;
    bit_set allowed[State::slots];
    for (int e = 0; e != State::slots; ++e) allowed[e] = cache.among[e];
    allowed[slot] = 0;
    for (int set = 0; set != State::sets; ++set)
        for (bit_set parts = m.touching[slot][set] & s.enabled[set]; parts != 0;
             parts &= parts - 1) {
            const int part = 64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts);
            const part_shape& shape = m.shapes[part];
            if (!is_binary(shape)) continue;
            if constexpr (Model::distinct_count != 0) {
                if (shape.form == part_form::distinct) {
                    const auto& before = m.rings[shape.index];
                    for (int e = before[slot]; e != slot; e = before[e])
                        if (allowed[e] != 0)
                            allowed[e] = distinct_rule::apart(s, shape.index, e, allowed[e], slot);
                    continue;
                }
            }
            for (int e = shape.first_element; e != shape.end_element; ++e)
                if (allowed[e] != 0) {
                    const std::int64_t value = s.value[e];
                    aim(m, s, e, 0, allowed[e]);
                    allowed[e] = pairs_rule::beside(m, s, part, allowed[e], slot);
                    s.value[e] = value;
                }
        }
    cache.start[slot][s.pick[slot]] = cache.used + 1;
    for (int e = 0; e != State::slots; ++e)
        if (allowed[e] != cache.among[e] && e != slot)
            cache.slot[cache.used] = e, cache.allowed[cache.used++] = allowed[e];
    cache.slot[cache.used] = -1;
    cache.allowed[cache.used++] = 0;
    s.work += 2 * State::slots / work::turns_per_test;
}

/// Makes sure of the list for the value of `slot`. Returns false if there is no room for it.
template <class State>
constexpr bool has_supports(const auto& m, State& s, int slot) {
    if (s.wide[slot]) return false;
    if (s.supports.start[slot][s.pick[slot]] != 0) return true;
    if (s.supports.used + State::slots > s.supports.capacity) return false;
    list_supports(m, s, slot);
    return true;
}

/// Returns false if a slot has no candidate left.
constexpr bool apply_supports(const auto& m, auto& s, int slot) {
    const auto& cache = s.supports;
    const int start = cache.start[slot][s.pick[slot]] - 1;
    int at = start;
    for (int e = 0; (e = cache.slot[at]) >= 0; ++at)
        if ((s.now.open[e] & ~cache.allowed[at]) != 0 &&
            !shrink(m, s, e, s.now.open[e] & cache.allowed[at]))
            break;
    s.work += work::call + (at - start) / 2;
    return cache.slot[at] < 0;
}

}  // namespace foregone::detail::solver
