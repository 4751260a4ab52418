/// The domains at one node, and how to read them.
///
/// A domain is a mask of up to 64 candidates from `low`, or a range. A range becomes a mask, and
/// can have holes, as soon as it is narrow enough.
#pragma once

#include <cstdint>

#include "../../support/intrinsics.hpp"
#include "outline.hpp"

namespace foregone::detail::solver {

/// What is copied at a choice point. That is several times as quick in a compiler as a trail.
template <class Model, class... Data>
struct node : Data... {
    /// All set for a range. None once the rules have been told that the variable is fixed, and none
    /// for one that the search leaves out.
    bit_set bits[Model::variable_count];
    std::int64_t end[Model::variable_count];  ///< One past a range, or 0 for a mask.
    std::int64_t low[Model::variable_count];
    std::int32_t unfixed[Model::part_count + 1];  ///< `part_shape::named`, less the fixed ones.
    bit_set active[Model::part_sets];             ///< The parts that may still rule a row out.
};

constexpr std::int64_t lowest(const auto& s, int variable) {
    return s.now.bits[variable] == 0
               ? s.pick[variable]
               : s.now.low[variable] + FOREGONE_DETAIL_LOWEST_BIT(s.now.bits[variable]);
}

constexpr std::int64_t highest(const auto& s, int variable) {
    return s.now.bits[variable] == 0 ? s.pick[variable]
           : s.now.end[variable] != 0
               ? s.now.end[variable] - 1
               : s.now.low[variable] + FOREGONE_DETAIL_HIGHEST_BIT(s.now.bits[variable]);
}

/// For a variable that is not fixed.
constexpr std::int64_t candidates_left(const auto& s, int variable) {
    return s.now.end[variable] != 0 ? s.now.end[variable] - s.now.low[variable]
                                    : FOREGONE_DETAIL_BIT_COUNT(s.now.bits[variable]);
}

/// Whether a domain starts as a range. Any other is a mask from 0 at every node.
constexpr bool is_large(const auto& s, int variable) { return s.domain[variable].size > 64; }

constexpr std::int64_t code_of(const auto& m, const auto& s, int variable, std::int64_t candidate) {
    const initial_domain& d = s.domain[variable];
    if constexpr (requires { s.pool.codes; })
        if (d.step == initial_domain::pooled) return s.pool.codes[d.first + candidate];
    return d.step > 0 ? d.first + d.step * candidate : m.codes[d.first + candidate];
}

/// The codes of the candidates from `base`.
constexpr value_run values_from(const auto& m, const auto& s, int variable, std::int64_t base) {
    const initial_domain& d = s.domain[variable];
    if (d.step > 0) return {variable, d.first + d.step * base, d.step, nullptr};
    if constexpr (requires { s.pool.codes; })
        if (d.step == initial_domain::pooled)
            return {variable, 0, 0, s.pool.codes + d.first + base};
    return {variable, 0, 0, m.codes + d.first + base};
}

/// A variable's code in `s.value`, as a run of one.
constexpr value_run own_value(const auto& s, int variable) {
    return {variable, s.value[variable], 1, nullptr};
}

}  // namespace foregone::detail::solver
