// Small problems for the failing cases.
#pragma once

#include <array>
#include <cstddef>
#include <foregone/solve.hpp>

/// A sound one, to break.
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

struct reads_too_far : bit_strings<12> {
    static constexpr int weights[4] = {};
    static constexpr bool done(const state& s) {
        // Out of bounds only in the last quarter of the search, many slices in.
        const int index = s.digits[0] * s.digits[1] * 7;
        return weights[index] != 0;
    }
    static constexpr auto choices(const state& s) {
        return foregone::between(0, s.size < 12 ? 1 : -1);
    }
};
