/// Shrinks an unsolvable model to a minimal set of rules, and then of variables.
#pragma once

#include <cstddef>

#include "../search/diagnostics.hpp"
#include "../search/queries.hpp"
#include "lowering.hpp"

namespace foregone::detail {

template <const auto& P, auto Subset>
inline constexpr auto relaxed = P.only(Subset);

/// An unsolvable part of a model. If a search ran out of budget, it may not be minimal.
template <class Subset>
struct core {
    Subset subset;
    bool minimal = true;

    [[nodiscard]] constexpr core without(std::size_t first, std::size_t count) const {
        core rest = *this;
        for (std::size_t i = first; i != first + count; ++i) rest.subset.kept[i] = false;
        return rest;
    }
};

/// Drops as many of the `Count` members from `First` as can go: all at once if possible, otherwise
/// by halves. A part that does not evaluate has lost a rule that guards another, so that rule
/// stays. Later members go first, because guards come before what they guard.
template <const auto& P, auto Core, std::size_t First, std::size_t Count>
constexpr auto shrink() {
    if constexpr (Count == 0 || !Core.minimal) {
        return held<Core>{};
    } else {
        constexpr auto smaller = Core.without(First, Count);
        using job = seek_job<relaxed<P, smaller.subset>, purpose::any>;
        if constexpr (sliced<job>::outcome() == verdict::over_budget) {
            return held<decltype(smaller){Core.subset, false}>{};
        } else if constexpr (answered<job> && !sliced<job>::checkpoint().found) {
            return held<smaller>{};
        } else if constexpr (Count == 1) {
            return held<Core>{};
        } else {
            using later = decltype(shrink<P, Core, First + Count / 2, Count - Count / 2>());
            return shrink<P, later::get(), First, Count / 2>();
        }
    }
}

/// For a model that is known to have no solution.
template <const auto& P>
struct clash_finder {
    static constexpr std::size_t rule_count = type_of<P>::rule_count;
    static constexpr std::size_t slot_count = type_of<P>::slot_count;
    using part = core<typename type_of<P>::subset>;

    /// Everything or, if a domain is empty, just its first slot.
    static constexpr part initial() {
        part all{};
        for (bool& kept : all.subset.kept) kept = !P.hollow;
        for (std::size_t slot = 0; slot != slot_count; ++slot) {
            if (P.slots[slot].size == 0) return all.subset.kept[rule_count + slot] = true, all;
        }
        return all;
    }

    static constexpr part of_rules() {
        return decltype(shrink<P, initial(), 0, P.hollow ? 0 : rule_count>())::get();
    }

    static constexpr part of_variables() {
        return decltype(shrink<P, of_rules(), rule_count, P.hollow ? 0 : slot_count>())::get();
    }
};

}  // namespace foregone::detail
