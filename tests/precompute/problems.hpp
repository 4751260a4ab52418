// Each small problem has a twin that only the compiler searches.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <foregone/formula.hpp>
#include <foregone/queens.hpp>
#include <string_view>
#include <tuple>

#include "../../examples/pin_boards.hpp"
#include "../support/guards.hpp"
#include "../support/mapped.hpp"

enum class slope : signed char { falling = -3, rising = 4 };

/// Every kind of number that a literal spells.
struct setting {
    unsigned mode : 3;
    slope edge;
    bool on;
    std::int64_t extreme;
    std::array<std::uint64_t, 2> wide;
    double ratio;
    float small[2];

    constexpr bool operator==(const setting&) const = default;
};

constexpr setting setting_at(int i) {
    const auto u = static_cast<unsigned>(i);
    return {u & 7U,
            i % 2 == 0 ? slope::falling : slope::rising,
            i % 3 == 0,
            INT64_MIN + i,
            {UINT64_MAX - u, u},
            i / 10.0,
            {static_cast<float>(i) / -3, i == 5 ? __builtin_inff() : 1}};
}

struct ranked_settings : mapped<setting (*)(int)> {
    using mapped::mapped;
    static constexpr auto cost(const setting& s) { return std::tuple{!s.on, 7 - s.mode}; }
};
inline constexpr ranked_settings settings{40, setting_at}, settings_twin{40, setting_at};

/// Rows that no literal spells, with text that would end a C string or a comment.
inline constexpr std::string_view hostile =
    "a\"b\\\n?\?/ */ \xC2\xB5"
    "7";
constexpr auto text_at(int i) {
    return std::tuple{i, hostile.substr(static_cast<std::size_t>(i) % 3)};
}
inline constexpr mapped texts{700, text_at}, texts_twin{700, text_at};

inline constexpr auto guarded = guards::lookup(60), guarded_twin = guards::lookup(60);
// A query before the answers' header searches as ever.
static_assert(foregone::solvable<guarded>);

inline constexpr auto crowded = pin_out(crowded_board);

/// 4,674,889 nodes, which is past the compiler's budget.
struct own_queens {
    struct state {
        unsigned columns, falling, rising;
    };
    static constexpr std::size_t max_depth = 13;
    static constexpr unsigned all = (1U << max_depth) - 1;

    static constexpr state start() { return {}; }
    static constexpr auto choices(const state& s) {
        return foregone::bits(all & ~(s.columns | s.falling | s.rising));
    }
    static constexpr void choose(state& s, int column) {
        const unsigned square = 1U << column;
        s = {s.columns | square, (s.falling | square) << 1, (s.rising | square) >> 1};
    }
    static constexpr bool done(const state& s) { return s.columns == all; }
    static constexpr unsigned solution(const state& s) { return s.falling; }
};
inline constexpr own_queens big;

#ifdef SCALE
static_assert(SCALE == 3, "the host has the target's definitions");
#elif defined(FOREGONE_DETAIL_HOST)
#error "the host lacks the target's definitions"
#endif

/// Every byte, in enough rows to be written as a string, whose length is no multiple of four.
constexpr std::array<std::uint8_t, 7> hashed_row(int i) {
    std::array<std::uint8_t, 7> row{};
    for (auto state = static_cast<std::uint32_t>(i); std::uint8_t& byte : row)
        byte = static_cast<std::uint8_t>((state = state * 1'664'525 + 1'013'904'223) >> 24);
    return row;
}
inline constexpr mapped hashed{2501, hashed_row};
