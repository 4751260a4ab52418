/// Bounds and solves the terms that have a list of operands, other than sums.
#pragma once

#include "exact_lists.hpp"
#include "linear.hpp"
#include "table_terms.hpp"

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

constexpr bool solve_power(const any_term_access auto& on, int exponent, const bounds& z) {
    if (!z.known) return keep_inside(on, exponent, huge, z.cause);
    double low = on.n.state.at[exponent].low;
    double high = on.n.state.at[exponent].high;
    for (double power = power_of_two(low); power < z.low; power *= 2) ++low;
    for (double power = power_of_two(high); power > z.high; power /= 2) --high;
    return on.tighten(exponent, low, high, z.cause);
}

/// The operands of an element are its index, and then the list.
constexpr bool bound_element(const any_term_access auto& on, const compound& c, bounds& z) {
    const operand* const o = on.m.operands + c.first;
    const bounds* const at = on.n.state.at;
    if (!is_inside(at[o->term], c.rows)) return false;
    index_set left;
    left.read_term(on, o->term);
    const int count = left.count != 0 ? left.count : c.rows;
    on.r.cost += cost::call + cost::test * count;
    z.low = huge;
    z.high = -huge;
    for (int k = 0; k != count; ++k) {
        const bounds& x = at[o[1 + (left.count != 0 ? left.value[k] : k)].term];
        if (!x.known) return false;
        z.low = x.low < z.low ? x.low : z.low, z.high = x.high > z.high ? x.high : z.high;
    }
    return true;
}

constexpr bool solve_element(const any_term_access auto& on, const compound& c, const bounds& z) {
    const operand* const o = on.m.operands + c.first;
    const bounds* const at = on.n.state.at;
    const bounds& index = at[o->term];
    if (!keep_inside(on, o->term, c.rows, z.cause)) return false;
    if (index.known && index.low == index.high) {
        const int chosen = o[1 + static_cast<int>(index.low)].term;
        if (z.known && at[chosen].known) return on.tighten(chosen, z.low, z.high, z.cause);
        insist_on(on.m, on.n.state, chosen, z.cause);
        return true;
    }
    if (!index.known || !z.known) return true;
    index_set left;
    left.read_term(on, o->term);
    on.r.cost += cost::call + cost::test * left.count;
    for (int k = 0; k != left.count; ++k) {
        const bounds& x = at[o[1 + left.value[k]].term];
        left.supported[k] = !x.known || (x.low <= z.high && x.high >= z.low);
    }
    return left.count == 0 || left.keep_supported(on, z.cause);
}

/// A global is 0 or 1 until its operands are fixed. Its own propagator does the narrowing.
template <class Model, class Store>
constexpr void bound_global(const term_access<Model, Store>& on, const compound& c, bounds& z) {
    z.low = 0;
    z.high = 1;
    ratio<std::int64_t> x[Model::most_terms];
    bool fits = true;
    for (int k = 0; k != c.count; ++k, on.r.cost += cost::test) {
        const operand& o = on.m.operands[c.first + k];
        const bounds& own = on.n.state.at[o.term];
        if (o.factor != 0 &&
            (!own.known || own.low != own.high || !is_exact(own) || on.n.lacking[o.term]))
            return;
        const std::int64_t value = o.factor == 0 ? 0 : static_cast<std::int64_t>(own.low);
        x[k] = {product_of(o.factor, value, fits) + o.offset, 1};
    }
    on.r.cost += cost::exact_operation * c.count;
    const auto none_lacks = [](int /*k*/) { return false; };
    const bool holds =
        fits && global_holds(on.m, c, +x, none_lacks, fits, typename Model::kind_list{});
    if (fits) z.low = z.high = holds ? 1 : 0;
}

/// Returns false if the term may be undefined.
template <class Model, class Store>
constexpr bool bound_compound(const term_access<Model, Store>& on, const term& t, bounds& z) {
    const compound& c = on.m.compounds[t.left];
    if constexpr (Model::has(kind::tables))
        if (t.op == operation::table || t.op == operation::map) return bound_table_term(on, t, z);
    if constexpr (Model::has(kind::bits))
        if (is_bit_operation(t.op)) return bit_terms<Model>::bound(on, t.op, c, z);
    if (t.op == operation::element) return bound_element(on, c, z);
    if (t.op == operation::global) {
        bound_global(on, c, z);
        return true;
    }
    const bounds& exponent = on.n.state.at[on.m.operands[c.first].term];
    if (!is_inside(exponent, most_twos + 1)) return false;
    z.low = power_of_two(exponent.low);
    z.high = power_of_two(exponent.high);
    return true;
}

template <class Model, class Store>
constexpr bool solve_compound(const term_access<Model, Store>& on, const term& t, const bounds& z) {
    const compound& c = on.m.compounds[t.left];
    if constexpr (Model::has(kind::tables))
        if (t.op == operation::table || t.op == operation::map) return solve_table_term(on, t, z);
    if constexpr (Model::has(kind::bits))
        if (is_bit_operation(t.op)) return bit_terms<Model>::solve(on, t.op, c, z);
    if (t.op == operation::element) return solve_element(on, c, z);
    return t.op == operation::global || solve_power(on, on.m.operands[c.first].term, z);
}

}  // namespace foregone::detail::solver
