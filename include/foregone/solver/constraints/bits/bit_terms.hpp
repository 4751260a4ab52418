/// The bounds and the exact values of bit operations, and of conversions to an integer type.
#pragma once

#include "../../expressions/exact.hpp"
#include "../../expressions/network.hpp"
#include "known_bits.hpp"

namespace foregone::detail::solver {

/// What a conversion takes off every value of `x`, if that is the same for all.
constexpr bool find_period(integer_type type, const bounds& x, double& shift) {
    const double size = type.end() - type.least();
    if (shift = 0; type.holds(x)) return true;
    if (!is_exact(x) || size > exact_limit) return false;
    shift = size * rounded_down((x.low - type.least()) / size);
    return x.high - shift < type.end();
}

template <class Model>
struct bit_terms {
    /// For `&`, `|` and `^`.
    static constexpr void bound_bitwise(operation op, bounds& z, const bounds& x, const bounds& y) {
        if (op == operation::bit_and && (x.low >= 0 || y.low >= 0)) {
            z.low = 0;
            z.high = y.low < 0 || (x.low >= 0 && x.high < y.high) ? x.high : y.high;
        } else if (x.low >= 0 && y.low >= 0) {
            z.low = op == operation::bit_xor ? 0 : x.low > y.low ? x.low : y.low;
            z.high = around(x.high + y.high, 0, true).high;
        } else {
            image::spanning(z, -x.low, x.high, -y.low, y.high);
            z.high *= 2;
            z.low = -z.high;
        }
        if (z.whole = true; is_exact(z))
            known_bits::result(op, known_bits::of(x), known_bits::of(y)).narrow(z);
    }

    /// Returns false if the term may be undefined.
    static constexpr bool bound(const any_term_access auto& on, operation op, const compound& c,
                                bounds& z) {
        const bounds& x = on.n.state.at[on.m.operands[c.first].term];
        const bounds& y = on.n.state.at[on.m.operands[c.first + c.count - 1].term];
        on.r.cost += cost::bound;
        if (!x.known || !y.known) return false;
        if (op < operation::bit_count) return bound_bitwise(op, z, x, y), true;
        if (op == operation::bit_count) {
            const known_bits bits = known_bits::of(x);
            z.low = FOREGONE_DETAIL_BIT_COUNT(bits.ones);
            z.high = is_exact(x) ? FOREGONE_DETAIL_BIT_COUNT(~bits.zeros) : exact_bits;
            return x.low >= 0;
        }
        if (op == operation::truncation) {
            z.low = x.low < 0 ? rounded_up(x.low) : rounded_down(x.low);
            z.high = x.high < 0 ? rounded_up(x.high) : rounded_down(x.high);
            return true;
        }
        const integer_type type = integer_type::of(c);
        double shift = 0;
        const bool in_one_period = find_period(type, x, shift);
        z.low = in_one_period ? x.low - shift : type.least();
        z.high = in_one_period ? x.high - shift : type.end() - 1;
        return op == operation::wrap || type.holds(x);
    }

    /// Returns whether a value is left. `bit_propagator` solves the bitwise ones.
    static constexpr bool solve(const any_term_access auto& on, operation op, const compound& c,
                                const bounds& z) {
        const int first = on.m.operands[c.first].term;
        const bounds& x = on.n.state.at[first];
        const integer_type type = integer_type::of(c);
        if (!z.known) {
            for (int k = c.first; k != c.first + c.count; ++k)
                insist_on(on.m, on.n.state, on.m.operands[k].term, z.cause);
            if (!x.known) return true;
            if (op == operation::bit_count) return on.tighten(first, 0, huge, z.cause);
            return op != operation::fitting ||
                   on.tighten(first, type.least(), type.end() - 1, z.cause);
        }
        if (op == operation::truncation)
            return on.tighten(first, below(z.low > 0 ? z.low : z.low - 1),
                              above(z.high < 0 ? z.high : z.high + 1), z.cause);
        double shift = 0;
        return op < operation::wrap || !find_period(type, x, shift) ||
               on.tighten(first, z.low + shift, z.high + shift, z.cause);
    }

    /// Returns false if a number is too wide for `Whole`.
    template <class Whole>
    static constexpr bool work_out(operation op, const compound& c, const ratio<Whole>& x,
                                   const ratio<Whole>& y, ratio<Whole>& z) {
        if (z = {0, 0}; x.bottom == 0 || y.bottom == 0)
            return (!(x.bottom == 0) || x.top == 0) && (!(y.bottom == 0) || y.top == 0);
        if (op < operation::bit_count) {
            const Whole both = x.top & y.top;
            const Whole either = op == operation::bit_and ? both : x.top - both + y.top;
            z = {op == operation::bit_xor ? either - both : either, 1};
        } else if (op == operation::bit_count) {
            if (x.top < 0) return true;
            z.bottom = 1;
            for (Whole rest = x.top; 0 < rest; rest = rest & (rest - 1)) z.top = z.top + 1;
        } else if (op == operation::truncation) {
            z = {x.top / x.bottom, 1};
        } else {
            const Whole value = wrapped(integer_type::of(c), x.top);
            if (op == operation::wrap || value == x.top) z = {value, 1};
        }
        return is_within_limit(z.top);
    }

private:
    /// A result that is too wide comes out as `small_limit`.
    static constexpr std::int64_t wrapped(integer_type type, std::int64_t x) {
        if (type.bits == 64) return type.is_signed || x >= 0 ? x : small_limit;
        const std::int64_t half = type.is_signed ? std::int64_t{1} << (type.bits - 1) : 0;
        return ((x + half) & ((std::int64_t{1} << type.bits) - 1)) - half;
    }

    static constexpr wide wrapped(integer_type type, const wide& x) {
        const wide half{type.is_signed ? one << (type.bits - 1) : 0, false};
        return ((x + half) & wide{first_bits(type.bits), false}) - half;
    }
};

}  // namespace foregone::detail::solver
