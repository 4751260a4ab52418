// A small problem for the failing cases to break: the bit strings of length `Length`.
#pragma once

#include <array>
#include <cstddef>
#include <foregone/solve.hpp>

template <std::size_t Length>
struct bit_strings {
    struct state {
        std::array<int, Length> digits;
        std::size_t size;
    };
    static constexpr std::size_t max_depth = Length;

    static constexpr state start() { return {}; }
    static constexpr auto choices(const state& /*s*/) { return foregone::between(0, 1); }
    static constexpr void choose(state& s, int digit) { s.digits[s.size++] = digit; }
    static constexpr bool done(const state& s) { return s.size == Length; }
    static constexpr auto solution(const state& s) { return s.digits; }
};
