// Small problems whose answers follow from arithmetic.
#pragma once

#include <cstddef>
#include <cstdint>
#include <foregone/solve.hpp>

/// The multiples of `divisor` with up to `Digits` digits in base `Base`, ascending.
template <unsigned Base, std::size_t Digits>
struct multiples {
    struct state {
        unsigned value;
        std::size_t digits;
    };
    static constexpr std::size_t max_depth = Digits;

    unsigned divisor = 1;

    constexpr state start() const { return {}; }
    constexpr auto choices(const state& s) const {
        return foregone::bits(s.digits == Digits ? 0 : (1U << Base) - 1);
    }
    constexpr void choose(state& s, int digit) const {
        s.value = s.value * Base + static_cast<unsigned>(digit);
        ++s.digits;
    }
    constexpr bool done(const state& s) const {
        return s.digits == Digits && s.value % divisor == 0;
    }
    constexpr unsigned solution(const state& s) const { return s.value; }
};

/// Whether `table` is 0, `step`, 2 * `step` and so on, with `size` rows.
constexpr bool counts_up(const auto& table, std::size_t size, unsigned step = 1) {
    const auto* rows = table.data();
    for (std::size_t i = 0, end = table.size(); i != end; ++i)
        if (rows[i] != i * step) return false;
    return table.size() == size;
}
