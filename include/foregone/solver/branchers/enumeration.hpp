/// The splitters that serve any model.
#pragma once

#include "../kernel/brancher.hpp"

namespace foregone::detail::solver {

/// Tests a range in runs of up to 64 candidates, so that most never become a node. The choice's
/// `sides` are the next run, from `low`.
template <class Model, class Space>
struct range_scan : brancher {
    static constexpr brancher_traits traits{
        .role = role::splitter, .keeps_order = true, .choices_per_variable = 1};

    static constexpr bool choose(const Model& /*m*/, const Space& s, run& /*r*/,
                                 const branching<Model::variable_count>& at, choice& c) {
        if (!s.is_range(c.variable)) return false;
        c.low = s.least(c.variable);
        c.high = s.greatest(c.variable);
        // Where one row will do, the runs start short and then double.
        c.sides = at.one_will_do ? first_bits(4) : all_bits;
        return true;
    }

    static constexpr extent untried(const choice& c) { return {c.low, c.high}; }

    static constexpr commitment commit(const Model& m, Space& s, run& /*r*/,
                                       const branching<Model::variable_count>& /*at*/, choice& c) {
        if constexpr (Model::objective_count != 0) {
            if (c.low < s.least(c.variable)) c.low = s.least(c.variable);
            if (c.high > s.greatest(c.variable)) c.high = s.greatest(c.variable);
            if (c.low > c.high) return c.sides = 0, commitment::empty;
        }
        const std::int64_t first = c.low;
        const std::int64_t width = FOREGONE_DETAIL_BIT_COUNT(c.sides);
        const bit_set kept =
            s.test(m, c.variable, first, c.sides & first_bits(c.high - first + 1), true);
        c.low += width;
        c.sides = c.low > c.high ? 0 : first_bits(2 * width);
        if (kept == 0) return commitment::empty;
        return narrowed_if(keep_tested(m, s, c.variable, first, kept));
    }
};

/// Tries the candidates of a mask one by one. The choice's `sides` are those, from `low`.
template <class Model, class Space>
struct enumeration : brancher {
    static constexpr brancher_traits traits{
        .role = role::splitter, .keeps_order = true, .choices_per_variable = 1};

    static constexpr bool choose([[maybe_unused]] const Model& m, Space& s, run& /*r*/,
                                 const branching<Model::variable_count>& /*at*/, choice& c) {
        c.low = s.mask_base(c.variable);
        if (c.sides == 0) c.sides = s.mask(c.variable);
        if constexpr (!Space::eager)
            if (s.now.checked == c.variable) c.sides = s.test(m, c.variable, c.low, c.sides, true);
        return true;
    }

    static constexpr extent untried(const choice& c) {
        return {c.low + FOREGONE_DETAIL_LOWEST_BIT(c.sides),
                c.low + FOREGONE_DETAIL_HIGHEST_BIT(c.sides)};
    }

    /// Takes the first side, unless another is `preferred`.
    static constexpr commitment commit(const Model& m, Space& s, run& r,
                                       const branching<Model::variable_count>& /*at*/, choice& c,
                                       bit_set preferred = all_bits) {
        const int side = FOREGONE_DETAIL_LOWEST_BIT(c.sides & preferred);
        c.sides ^= one << side;
        if constexpr (Model::objective_count != 0)
            if (!s.has(c.variable, c.low + side)) return commitment::empty;
        r.cost += cost::choice;
        return keep_tested(m, s, c.variable, c.low + side, one) ? commitment::narrowed
                                                                : commitment::failed;
    }
};

}  // namespace foregone::detail::solver
