/// The exact value of a term, which decides whatever bounds leave open.
#pragma once

#include "../../support/real_literal.hpp"
#include "operations.hpp"

namespace foregone::detail::solver {

/// Not in lowest terms. `bottom` is positive, or 0 if the value is undefined.
template <class Whole>
struct ratio {
    Whole top;
    Whole bottom;
};

/// Most values fit in an `int64_t`, which is ten times as fast as `wide`. They stay below this, so
/// that two can be added.
inline constexpr std::int64_t small_limit = std::int64_t{1} << 62;

constexpr bool is_within_limit(std::int64_t x) { return x < small_limit && x > -small_limit; }
constexpr bool is_within_limit(const wide& x) { return x.bits() <= exact_bits; }

constexpr std::int64_t product_of(std::int64_t a, std::int64_t b, bool& fits) {
    if (b == 1 || a == 0) return a;
    if ((b < 0 ? -b : b) < small_limit / (a < 0 ? -a : a)) return a * b;
    return fits = false, 1;
}

constexpr wide product_of(const wide& a, const wide& b, bool& /*fits*/) { return a * b; }

/// A common factor of two denominators, if one is quickly found. It keeps a long sum of decimals
/// from growing with each addend.
constexpr std::int64_t shared_factor(std::int64_t a, std::int64_t b) {
    return a == b             ? a
           : a == 1 || b == 1 ? 1
                              : static_cast<std::int64_t>(common_factor(
                                    static_cast<std::uint64_t>(a), static_cast<std::uint64_t>(b)));
}

constexpr wide shared_factor(const wide& a, const wide& b) {
    if (a == b) return a;
    return a.bits() > 64 || b.bits() > 64
               ? wide{1}
               : wide{common_factor(a.magnitude(), b.magnitude()), false};
}

constexpr bool set_literal(ratio<std::int64_t>& z, const literal& from) {
    if (from.exponent != 0 || (from.top | from.bottom) >> 62 != 0) return false;
    z.top =
        from.negative ? -static_cast<std::int64_t>(from.top) : static_cast<std::int64_t>(from.top);
    z.bottom = static_cast<std::int64_t>(from.bottom);
    return true;
}

constexpr bool set_literal(ratio<wide>& z, const literal& from) {
    z = {from.numerator(), from.denominator()};
    return true;
}

template <class Whole>
constexpr ratio<Whole> apply_unary(operation op, const ratio<Whole>& x) {
    if (op == operation::negation) return {-x.top, x.bottom};
    if (op == operation::magnitude) return {x.top < 0 ? -x.top : x.top, x.bottom};
    if (op == operation::opposite) return {x.top == 0 ? 1 : 0, 1};
    const Whole rest = x.top % x.bottom;
    return {x.top / x.bottom + (op == operation::floor ? (rest < 0 ? -1 : 0) : (0 < rest ? 1 : 0)),
            1};
}

/// For defined operands. Returns false if a number is too wide for `Whole`.
template <class Whole>
constexpr bool apply(operation op, ratio<Whole>& z, const ratio<Whole>& x, const ratio<Whole>& y) {
    bool fits = true;
    if (op < operation::sum) {
        z = apply_unary(op, x);
    } else if (op == operation::product) {
        z.top = product_of(x.top, y.top, fits);
        z.bottom = product_of(x.bottom, y.bottom, fits);
    } else if (op == operation::quotient) {
        z.top = product_of(y.top < 0 ? -x.top : x.top, y.bottom, fits);
        z.bottom = product_of(y.top < 0 ? -y.top : y.top, x.bottom, fits);
    } else if (op == operation::remainder) {
        z.top = y.top == 0 ? y.top : x.top % y.top;
        z.bottom = y.top == 0 ? 0 : 1;
    } else if (op <= operation::difference) {
        const Whole shared = shared_factor(x.bottom, y.bottom);
        const Whole x_by = y.bottom / shared;
        z.top = product_of(x.top, x_by, fits) +
                product_of(op == operation::sum ? y.top : -y.top, x.bottom / shared, fits);
        z.bottom = product_of(x.bottom, x_by, fits);
    } else {
        const Whole a = product_of(x.top, y.bottom, fits);
        const Whole b = product_of(y.top, x.bottom, fits);
        if (op <= operation::greatest) return z = (a < b) == (op == operation::least) ? x : y, fits;
        const bool holds = op == operation::at_most ? !(b < a)
                           : op == operation::less  ? a < b
                                                    : (a == b) == (op == operation::equal);
        return z = {holds ? 1 : 0, 1}, fits;
    }
    return fits && is_within_limit(z.top) && is_within_limit(z.bottom);
}

/// Returns false if it is too wide for `Whole`.
template <class Whole>
constexpr bool value_of(const operand& o, const ratio<Whole>* values, ratio<Whole>& z) {
    if (o.factor == 0) return z = {o.offset, 1}, true;
    const ratio<Whole>& x = values[o.term];
    if (x.bottom == 0) return z = {0, 0}, x.top == 0;
    bool fits = true;
    z = {product_of(x.top, Whole{o.factor}, fits) + product_of(x.bottom, Whole{o.offset}, fits),
         x.bottom};
    return fits && is_within_limit(z.top);
}

template <class Whole>
constexpr bool add_up(const operand* o, int count, const ratio<Whole>* values, ratio<Whole>& z) {
    z = {0, 1};
    for (ratio<Whole> x{}; count != 0; --count, ++o)
        if (!value_of(*o, values, x) ||
            (x.bottom != 0 &&
             !(x.bottom == z.bottom ? is_within_limit(z.top = z.top + x.top)
                                    : apply(operation::sum, z, ratio<Whole>{z}, x)))) {
            return false;
        } else if (x.bottom == 0) {
            return z = x, true;
        }
    return true;
}

/// For a model whose only compounds are totals. Any other has `exact_lists`.
struct no_lists {};

/// Works out `root`, and what it is made of, for these codes. Returns how many terms that took, or
/// 0 if a number is too wide for `Whole`.
///
/// A block may hold terms of other formulas, so a term is only too wide if the root needs it.
template <class Whole, class Lists = no_lists>
constexpr int evaluate(const term_view& list, int root, const std::int64_t* codes,
                       ratio<Whole>* values, [[maybe_unused]] const Lists& lists = {}) {
    const ratio<Whole> too_wide{1, 0};
    int count = 0;
    for (bit_set blocks = list.terms[root].below; blocks != 0; blocks &= blocks - 1)
        for (int i = FOREGONE_DETAIL_LOWEST_BIT(blocks) * list.span, end = i + list.span;
             i != end && i <= root; ++i, ++count) {
            const term& t = list.terms[i];
            ratio<Whole>& z = values[i];
            bool fits = true;
            if constexpr (!std::is_same_v<Lists, no_lists>)
                if (!lists.needed[i] || lists.is_lacking(i, z)) continue;
            if (t.op == operation::constant) {
                fits = set_literal(z, list.literals[t.left]);
            } else if (t.op == operation::total) {
                const compound& c = list.compounds[t.left];
                fits = add_up(list.operands + c.first, c.count, values, z);
                count += c.count / 2;
            } else if (t.op > operation::total) {
                if constexpr (!std::is_same_v<Lists, no_lists>)
                    fits = lists.work_out(t, codes, values, z, count);
            } else if (t.op != operation::variable) {
                const ratio<Whole>& x = values[t.left];
                const ratio<Whole>& y = values[t.right];
                if (!(x.bottom == 0 || y.bottom == 0)) {
                    fits = apply(t.op, z, x, y);
                    if (z.bottom == 0) z.top = 0;
                } else {
                    fits = !((x.bottom == 0 && x.top == 1) || (y.bottom == 0 && y.top == 1));
                    z = {0, t.op >= operation::at_most ? 1 : 0};
                }
            } else if (t.whole) {
                z = {codes[t.left], 1};
                fits = is_within_limit(z.top);
            } else {
                const real& listed = list.reals[t.right + codes[t.left]];
                fits = set_literal(z, literal_of(listed.value, listed.is_float ? float_precision
                                                                               : double_precision));
            }
            if (!fits) z = too_wide;
        }
    return values[root].bottom == 0 && values[root].top == 1 ? 0 : count;
}

}  // namespace foregone::detail::solver
