/// An index for a few fingerprints: the top bits of one product are the slot.
#pragma once

#include "chunks.hpp"
#include "fingerprint.hpp"

namespace foregone::detail {

/// Up to here, one of some hundred multipliers mostly fits.
inline constexpr std::size_t most_multiplied = 16;

/// Returns 0 if it finds none.
constexpr std::uint32_t find_multiplier(const std::uint32_t* all, std::size_t count, int shift) {
    constexpr std::uint32_t most_attempts = 1024;
    for (std::uint32_t attempt = 0; attempt != most_attempts; ++attempt) {
        const std::uint32_t factor = multiplier(attempt);
        std::size_t placed = 0;
        for (std::uint32_t taken = 0, slot = 0;
             placed != count &&
             (taken & (slot = std::uint32_t{1} << (all[placed] * factor >> shift))) == 0;
             taken |= slot)
            ++placed;
        if (placed == count) return factor;
    }
    return 0;
}

template <class Set>
struct multiplied_index {
    /// From 1.5 to 3 slots a key.
    static constexpr int bits = FOREGONE_DETAIL_HIGHEST_BIT(3 * Set::count);
    static constexpr std::uint32_t factor = Set::count > most_multiplied
                                                ? 0
                                                : find_multiplier(Set::fingerprints(), Set::count,
                                                                  32 - bits);

    static constexpr std::size_t position(std::uint32_t x) {
        return positions<Set>.at[x * factor >> (32 - bits)];
    }

private:
    template <class Same>
    static constexpr auto positions = [] {
        plain_array<std::uint8_t, std::size_t{1} << bits> all{};
        for (std::uint8_t i = 0; i != Same::count; ++i)
            all.at[Same::fingerprints()[i] * factor >> (32 - bits)] = i;
        return all;
    }();
};

}  // namespace foregone::detail
