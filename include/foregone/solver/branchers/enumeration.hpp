/// The splitters that serve any model. After a new incumbent, each takes all that is left of its
/// choice as one side, which the objective's bound may cut off at once.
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

    static constexpr commitment commit(const Model& m, Space& s, run& /*r*/,
                                       const branching<Model::variable_count>& at, choice& c) {
        const std::int64_t first = c.low;
        if (c.version != at.version) {
            c.sides = 0;
            return narrowed_if(confine(m, s, c.variable, first, c.high));
        }
        const int width = FOREGONE_DETAIL_BIT_COUNT(c.sides);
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
            if (s.raw().checked == c.variable)
                c.sides = s.test(m, c.variable, c.low, c.sides, true);
        return true;
    }

    static constexpr commitment commit(const Model& m, Space& s, run& r,
                                       const branching<Model::variable_count>& at, choice& c) {
        const bool is_stale = c.version != at.version;
        const bit_set taken = is_stale ? c.sides : c.sides & (0 - c.sides);
        c.sides ^= taken;
        r.cost += cost::choice;
        // The node of a stale choice may have been narrowed since.
        const bool fine = !is_stale || (s.mask(c.variable) != 0 && s.mask_base(c.variable) == c.low)
                              ? keep_tested(m, s, c.variable, c.low, taken)
                              : confine(m, s, c.variable, c.low + FOREGONE_DETAIL_LOWEST_BIT(taken),
                                        c.low + FOREGONE_DETAIL_HIGHEST_BIT(taken));
        return fine ? commitment::narrowed : commitment::failed;
    }
};

}  // namespace foregone::detail::solver
