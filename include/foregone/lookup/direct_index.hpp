/// An index for fingerprints that lie close together, or at even steps of a power of two, as
/// aligned addresses do.
#pragma once

#include "../support/intrinsics.hpp"
#include "chunks.hpp"

namespace foregone::detail {

/// Each fingerprint is `least` plus a number below `size`, shifted left.
struct dense_range {
    std::uint32_t least;
    int shift;
    std::uint64_t size;
    bool is_in_order;  ///< They are all those numbers, as they rise.
};

/// It measures from the first, so that signed keys on both sides of 0 are close.
constexpr dense_range range_of(const std::uint32_t* all, std::size_t count) {
    std::int32_t low = 0;
    std::int32_t high = 0;
    std::uint32_t differing = 0;
    bool rises = true;
    for (std::int32_t i = 1, gap = 0; i < static_cast<std::int32_t>(count); ++i)
        gap = static_cast<std::int32_t>(all[i] - all[0]), rises = rises && gap > high,
        low = gap < low ? gap : low, high = gap > high ? gap : high, differing |= all[i] ^ all[0];
    const int shift = differing == 0 ? 0 : FOREGONE_DETAIL_LOWEST_BIT(differing);
    const std::uint64_t size = (static_cast<std::uint64_t>(std::int64_t{high} - low) >> shift) + 1;
    return {all[0] + static_cast<std::uint32_t>(low), shift, size, rises && size == count};
}

template <class Set>
struct direct_index {
    static constexpr dense_range range = range_of(Set::fingerprints(), Set::count);
    static constexpr std::uint64_t bytes =
        range.is_in_order ? 0 : range.size * sizeof(position_type<Set::count>);

    static constexpr std::size_t position(std::uint32_t x) {
        constexpr dense_range own = range;
        const std::uint32_t slot = (x - own.least) >> own.shift;
        if constexpr (own.is_in_order) {
            return slot < own.size ? static_cast<std::size_t>(slot) : 0;
        } else {
            return slot < own.size ? positions<Set>.at[slot] : 0;
        }
    }

private:
    template <class Same>
    static constexpr auto positions = [] {
        plain_array<position_type<Same::count>, static_cast<std::size_t>(range.size)> all{};
        all.fill(0);
        const std::uint32_t* const x = Same::fingerprints();
        for (std::size_t i = 0; i != Same::count; ++i)
            all.at[(x[i] - range.least) >> range.shift] =
                static_cast<position_type<Same::count>>(i);
        return all;
    }();
};

}  // namespace foregone::detail
