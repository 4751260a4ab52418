// Seeded numbers that are the same on every platform, and while compiling.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

constexpr std::uint64_t scramble(std::uint64_t x) {
    x = (x ^ x >> 31) * 0x9E37'79B9'7F4A'7C15U + 1;
    x = (x ^ x >> 29) * 0xD6E8'FEB8'6659'FD93U;
    return x ^ x >> 32;
}

struct dice {
    std::uint64_t state;

    constexpr std::uint64_t next() { return scramble(scramble(state += 0x1234'5677)); }

    /// From `low` to `high`, both included.
    constexpr int roll(int low, int high) {
        return low + static_cast<int>(next() % static_cast<std::uint64_t>(high - low + 1));
    }
};

template <std::size_t Size>
constexpr std::array<int, Size> some_numbers(dice& d, int low, int high) {
    std::array<int, Size> all{};
    for (int& one : all) one = d.roll(low, high);
    return all;
}

/// A random relation: about `percent` of all arguments are in it.
struct relation {
    std::uint64_t salt = 0;
    std::uint64_t percent = 0;

    constexpr relation() = default;
    constexpr relation(dice& d, int low, int high)
        : salt{d.next()}, percent{static_cast<std::uint64_t>(d.roll(low, high))} {}

    constexpr bool operator()(auto... x) const {
        std::uint64_t hash = salt;
        ((hash = scramble(hash + static_cast<std::uint64_t>(x))), ...);
        return hash % 100 < percent;
    }
};

#ifndef FOREGONE_SEEDS
#define FOREGONE_SEEDS 300
#endif
