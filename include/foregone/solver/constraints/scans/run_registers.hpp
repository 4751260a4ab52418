/// Arithmetic on 64 whole numbers at once. A constant evaluator takes about as long for one such
/// step as for working out four numbers one by one.
///
/// A register holds its numbers modulo 2^64, and has bounds for their true values. A step that
/// needs those, as a division does, gives up if the bounds do not pin them down.
#pragma once

#include "../../expressions/network.hpp"

namespace foregone::detail::solver {

template <class Places>
struct run_registers;

template <int... Place>
struct run_registers<std::integer_sequence<int, Place...>> {
    static constexpr int capacity = static_cast<int>(addressable(160, 64 * sizeof(std::uint64_t)));
    static constexpr std::int64_t step_cost = cost::call + 64;
    /// The registers that hold 0 and 1.
    static constexpr int zero = 0;
    static constexpr int unit = 1;

    struct numbers {
        std::uint64_t at[64];
    };

    bool fits = true;
    int count = 2;
    bounds range[capacity]{{0, 0, 0, true, true}, {1, 1, 0, true, true}};
    numbers held[capacity]{{}, {{(void(Place), 1)...}}};

    /// Bounds that may have been rounded are widened, so a number is always below such an end.
    constexpr int store(const numbers& values, double low, double high, bool rounded = true) {
        if (count == capacity || low < -0x1p200L || high > 0x1p200L) return fits = false, unit;
        held[count] = values;
        range[count] = {rounded ? around(low, 0, true).low : low,
                        rounded ? around(high, 0, true).high : high, 0, true, true};
        return count++;
    }

    constexpr int constant(std::uint64_t magnitude, bool negative = false) {
        if (magnitude <= 1 && !negative) return static_cast<int>(magnitude);
        const std::uint64_t value = negative ? 0 - magnitude : magnitude;
        const double size = static_cast<double>(magnitude) * (negative ? -1 : 1);
        const int z = store({{(void(Place), value)...}}, size, size);
        return negative ? z : capped(z, {64, false});
    }

    constexpr int whole(std::int64_t value) {
        const literal number = literal_of(value);
        return constant(number.top, number.negative);
    }

    constexpr int progression(std::int64_t first, std::int64_t step, std::int64_t last) {
        const auto from = static_cast<std::uint64_t>(first);
        const auto stride = static_cast<std::uint64_t>(step);
        const std::uint64_t end = (static_cast<std::uint64_t>(last) - from) / stride;
        return store({{from + stride * (Place < end ? Place : end)...}}, static_cast<double>(first),
                     static_cast<double>(last));
    }

    constexpr int sum(int a, int b) {
        if (a == zero || b == zero) return a + b;
        const numbers &x = held[a], &y = held[b];
        return store({{x.at[Place] + y.at[Place]...}}, range[a].low + range[b].low,
                     range[a].high + range[b].high);
    }

    constexpr int difference(int a, int b) {
        if (b == zero || (a == unit && b == unit)) return a - b;
        const numbers &x = held[a], &y = held[b];
        return store({{x.at[Place] - y.at[Place]...}}, range[a].low - range[b].high,
                     range[a].high - range[b].low);
    }

    constexpr int product(int a, int b) {
        if (a <= unit || b <= unit) return a * b;
        bounds z{};
        image::product(z, range[a], range[b]);
        const numbers &x = held[a], &y = held[b];
        return store({{x.at[Place] * y.at[Place]...}}, z.low, z.high);
    }

    /// Rounds down. The divisor is positive.
    constexpr int quotient(int a, int b) {
        if (b == unit) return a;
        const std::uint64_t sign = sign_of(a);
        if (sign_of(b) != 0 || !fits) return fits = false, unit;
        bounds z{};
        image::quotient(z, range[a], range[b]);
        const numbers &x = held[a], &y = held[b];
        const double low = rounded_down(below(z.low));
        const double high = rounded_down(above(z.high));
        if (sign == 0) return store({{x.at[Place] / y.at[Place]...}}, low, high);
        return store(
            {{x.at[Place] >= sign ? ~(~x.at[Place] / y.at[Place]) : x.at[Place] / y.at[Place]...}},
            low, high);
    }

    /// Of a dividend that is not negative, and a positive divisor.
    constexpr int remainder(int a, int b) {
        if (sign_of(a) != 0 || sign_of(b) != 0 || !fits) return fits = false, unit;
        const numbers &x = held[a], &y = held[b];
        return store({{x.at[Place] % y.at[Place]...}}, 0, range[b].high - 1);
    }

    constexpr int less(int a, int b) {
        if (range[a].high < range[b].low) return unit;
        if (range[a].low >= range[b].high) return zero;
        const std::uint64_t sign = sign_of(a, b);
        const numbers &x = held[a], &y = held[b];
        return store({{(x.at[Place] ^ sign) < (y.at[Place] ^ sign)...}}, 0, 1);
    }

    constexpr int equal(int a, int b) {
        if (range[a].high < range[b].low || range[a].low > range[b].high) return zero;
        sign_of(a, b);
        const numbers &x = held[a], &y = held[b];
        return store({{x.at[Place] == y.at[Place]...}}, 0, 1);
    }

    constexpr int either(int condition, int a, int b) {
        if (a == b || condition <= unit) return condition == zero ? b : a;
        const numbers &c = held[condition], &x = held[a], &y = held[b];
        return store({{c.at[Place] != 0 ? x.at[Place] : y.at[Place]...}},
                     range[a].low < range[b].low ? range[a].low : range[b].low,
                     range[a].high > range[b].high ? range[a].high : range[b].high, false);
    }

    /// `&`, `|` or `^`, whose result is within `z`.
    constexpr int bitwise(operation op, int a, int b, const bounds& z) {
        const numbers &x = held[a], &y = held[b];
        const int result =
            store(op == operation::bit_and  ? numbers{{x.at[Place] & y.at[Place]...}}
                  : op == operation::bit_or ? numbers{{x.at[Place] | y.at[Place]...}}
                                            : numbers{{x.at[Place] ^ y.at[Place]...}},
                  z.low, z.high);
        for (const integer_type type : {integer_type{64, false}, integer_type{64, true}})
            if (is_in(type, a) && is_in(type, b)) return capped(result, type);
        return result;
    }

    constexpr int wrap(int a, integer_type type) {
        if (type.holds(range[a])) return a;
        const std::uint64_t mask = first_bits(type.bits);
        const std::uint64_t half = type.is_signed ? one << (type.bits - 1) : 0;
        const numbers& x = held[a];
        return store({{((x.at[Place] + half) & mask) - half...}}, type.least(), type.end() - 1,
                     false);
    }

    /// The places at which a register is not 0.
    [[nodiscard]] constexpr bit_set nonzero(int a) const {
        const numbers& x = held[a];
        return ((x.at[Place] != 0 ? one << Place : 0) | ...);
    }

    /// The sign bit, or 0 if no number is negative. It gives up if the numbers fit neither a
    /// `uint64_t` nor an `int64_t`.
    constexpr std::uint64_t sign_of(std::same_as<int> auto... a) {
        if ((is_in({64, false}, a) && ...)) return 0;
        fits = fits && (is_in({64, true}, a) && ...);
        return one << 63;
    }

private:
    [[nodiscard]] constexpr bool is_in(integer_type type, int a) const {
        return range[a].low >= type.least() && range[a].high <= type.end();
    }

    /// For a register whose numbers are known to be of a type.
    constexpr int capped(int a, integer_type type) {
        if (range[a].low < type.least()) range[a].low = type.least();
        if (range[a].high > type.end()) range[a].high = type.end();
        return a;
    }
};

}  // namespace foregone::detail::solver
