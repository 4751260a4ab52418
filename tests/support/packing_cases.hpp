// Tables that are awkward to pack, for the host and for a Cortex-M0.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <foregone/model.hpp>
#include <foregone/table.hpp>

#include "problems.hpp"

inline constexpr auto extremes =
    foregone::model(foregone::var<"odd">(foregone::between(0, 4)),
                    foregone::var<"full">(foregone::one_of(INT64_MIN, std::int64_t{-1}, INT64_MAX)),
                    foregone::var<"word">(foregone::one_of(1U, 0xFFFF'FFFFU)),
                    foregone::var<"fixed">(foregone::one_of(-7)));

enum class level : std::int8_t { low = -3, high = 100 };
struct padded {
    std::uint8_t small;
    std::uint32_t large;
};

inline constexpr auto mixed =
    foregone::model(foregone::var<"level">(foregone::one_of(level::high, level::low)),
                    foregone::var<"flag">(foregone::one_of(false, true)),
                    foregone::var<"pair">(foregone::one_of(padded{1, 70'000}, padded{9, 3})),
                    foregone::vars<"signed", 2, std::int16_t>(foregone::one_of(-300, 5)));

struct array_rows : multiples<6, 2> {
    constexpr std::array<int, 3> solution(const state& s) const {
        const auto value = static_cast<int>(s.value);
        return {value, -value * 1000, 42};
    }
};
inline constexpr array_rows arrays;

#pragma pack(push, 1)
struct unaligned {
    std::uint8_t tag;
    std::uint32_t value;
    std::uint16_t pair[2];
    padded inner;
};
#pragma pack(pop)

struct unaligned_rows : multiples<6, 2> {
    static constexpr unaligned solution(const state& s) {
        return {1, s.value * 3000, {2, static_cast<std::uint16_t>(s.value)}, {3, s.value}};
    }
};
inline constexpr unaligned_rows misaligned;

/// Whether every packed row, by index and by iteration, is the original, and can be found again.
template <const auto& P>
constexpr bool unpacks() {
    std::size_t i = 0;
    for (const auto row : foregone::packed<P>) {
        if (!foregone::detail::same(row, foregone::solutions<P>.data()[i])) return false;
        if (i % 16 == 0 && foregone::index_of(foregone::packed<P>, row) != i) return false;
        ++i;
    }
    return i == foregone::solutions<P>.size();
}
