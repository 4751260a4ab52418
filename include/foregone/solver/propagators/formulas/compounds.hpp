/// Bounds and solves the terms that have a list of operands.
#pragma once

#include <cstdint>

#include "../../kernel/meter.hpp"
#include "../kinds.hpp"
#include "binding.hpp"
#include "bounds.hpp"
#include "exact_lists.hpp"
#include "indices.hpp"
#include "linear.hpp"
#include "look_ups.hpp"
#include "terms.hpp"

namespace foregone::detail::solver {

/// The greatest exponent whose power has bounds.
inline constexpr int most_twos = 499;

constexpr double power_of_two(double exponent) {
    double power = 1;
    double square = 2;
    for (auto rest = static_cast<int>(exponent); rest != 0; rest /= 2, square *= square)
        if (rest % 2 != 0) power *= square;
    return power;
}

constexpr bool solve_power(const auto& m, auto& now, int exponent, const bounds& z) {
    bounds& x = now.at[exponent];
    if (!z.known) return keep_inside(m, now, exponent, huge, z.cause);
    double low = x.low;
    double high = x.high;
    for (double power = power_of_two(low); power < z.low; power *= 2) ++low;
    for (double power = power_of_two(high); power > z.high; power /= 2) --high;
    return tighten(now, m.terms[exponent], x, low, high, z.cause);
}

/// `o` is the index, and then the choices.
constexpr bool bound_element(const auto& m, const auto& s, run& r, const auto& now,
                             const compound& c, bounds& z) {
    const operand* const o = m.operands + c.first;
    const bounds& index = now.at[o->term];
    if (!is_inside(index, c.rows)) return false;
    index_set left;
    left.read_term(m, s, index, o->term);
    const int count = left.count != 0 ? left.count : c.rows;
    r.cost += cost::call + cost::test * count;
    z.low = huge, z.high = -huge;
    for (int k = 0; k != count; ++k) {
        const bounds& x = now.at[o[1 + (left.count != 0 ? left.value[k] : k)].term];
        if (!x.known) return false;
        z.low = x.low < z.low ? x.low : z.low, z.high = x.high > z.high ? x.high : z.high;
    }
    return true;
}

constexpr bool solve_element(const auto& m, auto& s, run& r, auto& now, const compound& c,
                             const bounds& z) {
    const operand* const o = m.operands + c.first;
    const bounds& index = now.at[o->term];
    if (!keep_inside(m, now, o->term, c.rows, z.cause)) return false;
    if (!index.known) return true;
    if (index.low == index.high) {
        const int chosen = o[1 + static_cast<int>(index.low)].term;
        if (z.known && now.at[chosen].known)
            return tighten(now, m.terms[chosen], now.at[chosen], z.low, z.high, z.cause);
        return insist_on(m, now, chosen, z.cause), true;
    }
    if (!z.known) return true;
    index_set left;
    left.read_term(m, s, index, o->term);
    r.cost += cost::call + cost::test * left.count;
    for (int k = 0; k != left.count; ++k) {
        const bounds& x = now.at[o[1 + left.value[k]].term];
        left.supported[k] = !x.known || (x.low <= z.high && x.high >= z.low);
    }
    return left.count == 0 || left.keep_supported(m, s, now, z.cause);
}

/// A global is 0 or 1 until its operands are fixed. Its own propagator does the narrowing.
template <class Model>
constexpr void bound_global(const Model& m, const auto& s, run& r, const auto& now,
                            const compound& c, bounds& z) {
    z.low = 0, z.high = 1;
    ratio<std::int64_t> x[Model::most_terms];
    bool fits = true;
    for (int k = 0; k != c.count; ++k, r.cost += cost::test) {
        const operand& o = m.operands[c.first + k];
        const bounds& own = now.at[o.term];
        if (o.factor != 0 &&
            (!own.known || own.low != own.high || !is_exact(own) || s.lacking[o.term]))
            return;
        x[k] = {product_of(o.factor, o.factor == 0 ? 0 : static_cast<std::int64_t>(own.low), fits) +
                    o.offset,
                1};
    }
    r.cost += cost::exact_operation * c.count;
    const bool holds =
        fits &&
        global_holds(m, c, +x, [](int /*k*/) { return false; }, fits, typename Model::kind_list{});
    if (fits) z.low = z.high = holds ? 1 : 0;
}

/// Returns false if it may be undefined.
template <class Model>
constexpr bool bound_compound(const Model& m, [[maybe_unused]] auto& s, run& r, const auto& now,
                              const term& t, bounds& z) {
    if constexpr (Model::has(kind::lists)) {
        const compound& c = m.compounds[t.left];
        if constexpr (Model::has(kind::tables))
            if (t.op == operation::table || t.op == operation::map)
                return bound_look_up(m, s, r, now, t, z);
        if (t.op == operation::global) return bound_global(m, s, r, now, c, z), true;
        if (t.op == operation::element) return bound_element(m, s, r, now, c, z);
        if (t.op == operation::power_of_two) {
            const bounds& x = now.at[m.operands[c.first].term];
            return is_inside(x, most_twos + 1) &&
                   (z.low = power_of_two(x.low), z.high = power_of_two(x.high), true);
        }
    }
    return bound_total(m.term_list(), now.at, r, t, z);
}

template <class Model>
constexpr bool solve_compound(const Model& m, [[maybe_unused]] auto& s, run& r, auto& now,
                              const term& t, const bounds& z) {
    if constexpr (Model::has(kind::lists)) {
        const compound& c = m.compounds[t.left];
        if constexpr (Model::has(kind::tables))
            if (t.op == operation::table || t.op == operation::map)
                return solve_look_up(m, s, r, now, t, z);
        if (t.op == operation::global) return true;
        if (t.op == operation::element) return solve_element(m, s, r, now, c, z);
        if (t.op == operation::power_of_two)
            return solve_power(m, now, m.operands[c.first].term, z);
    }
    return solve_total(m, r, now, t, z);
}

}  // namespace foregone::detail::solver
