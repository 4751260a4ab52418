/// Works out terms exactly for a run of up to 64 candidates of one variable, with all others fixed.
#pragma once

#include "../../expressions/entries.hpp"
#include "../../expressions/exact_lists.hpp"
#include "run_registers.hpp"

namespace foregone::detail::solver {

template <class Model, class Store>
class run_evaluator {
public:
    /// The run has `size` candidates.
    constexpr run_evaluator(const term_access<Model, Store>& on, const value_run& codes, int size)
        : on_{on}, codes_{codes}, size_{size} {}

    /// Works out the marked terms. Returns false if one is beyond it.
    constexpr bool work_out(const bool* marked) {
        for (int i = 0; i != Model::term_capacity && all_.fits; ++i)
            if (marked[i]) values_[i] = value_of(on_.m.terms[i]), on_.r.cost += cost::bound;
        on_.r.cost += all_.step_cost * all_.count + Model::term_capacity;
        return all_.fits;
    }

    /// The candidates at which a condition holds.
    [[nodiscard]] constexpr bit_set holding(int condition) const {
        return all_.nonzero(values_[condition].top);
    }

    /// Those at which a term may be at most `limit`, or has no value.
    constexpr bit_set reaching(int i, double limit) {
        const value& x = values_[i];
        if (limit >= exact_limit || limit <= -exact_limit) return all_bits;
        const int over = all_.less(all_.whole(static_cast<std::int64_t>(rounded_down(limit))),
                                   all_.quotient(x.top, x.bottom));
        const int beyond = all_.product(over, x.defined);
        return all_.fits ? ~all_.nonzero(beyond) : all_bits;
    }

private:
    /// Its size depends on `Model` only so that no other model instantiates it.
    using registers =
        run_registers<std::make_integer_sequence<int, Model::has(kind::scans) ? 64 : 0>>;
    static constexpr int zero = 0;
    static constexpr int unit = 1;

    /// Three registers. `bottom` is positive, and `defined` is 1 where the term has a value.
    struct value {
        int top;
        int bottom = unit;
        int defined = unit;
    };

    constexpr value give_up() { return all_.fits = false, value{unit}; }

    constexpr value value_of(const term& t) {
        if (t.op == operation::constant) {
            const literal& number = on_.m.literals[t.left];
            if (number.exponent != 0) return give_up();
            return {all_.constant(number.top, number.negative), all_.constant(number.bottom)};
        }
        if (t.op == operation::variable) return t.whole ? value{codes_of(t.left)} : give_up();
        if (t.op < operation::total) return apply(t.op, values_[t.left], values_[t.right]);
        const compound& c = on_.m.compounds[t.left];
        const operand* const o = on_.m.operands + c.first;
        if (t.op == operation::total) {
            value all{zero};
            for (int k = 0; k != c.count && all_.fits; ++k) {
                const bool negative = o[k].factor < 0;
                all = apply(negative ? operation::difference : operation::sum, all,
                            apply(operation::product, values_[o[k].term],
                                  {all_.whole(negative ? -o[k].factor : o[k].factor)}));
            }
            return all;
        }
        if constexpr (Model::has(kind::tables))
            if (t.op == operation::table || t.op == operation::map) return entry(t, c, o);
        if constexpr (Model::has(kind::bits))
            if (is_bit_operation(t.op))
                return on_bits(t.op, c, values_[o->term], values_[o[c.count - 1].term]);
        if constexpr (Model::has(kind::lists))
            if (t.op != operation::global)
                return t.op == operation::element ? element(c, o) : power(values_[o->term]);
        return give_up();
    }

    constexpr int codes_of(int variable) {
        if (variable != codes_.variable) return all_.whole(on_.s.value[variable]);
        if (codes_.step != 0)
            return all_.progression(codes_.first, codes_.step,
                                    codes_.first + codes_.step * (size_ - 1));
        return each([this](int k) { return codes_.list[k]; });
    }

    /// A register with `number(k)` at each place of the run.
    constexpr int each(const auto& number) {
        typename registers::numbers found{};
        std::int64_t low = INT64_MAX;
        std::int64_t high = INT64_MIN;
        std::int64_t own = 0;
        for (int k = 0; k != 64; ++k)
            own = k < size_ ? number(k) : own, found.at[k] = static_cast<std::uint64_t>(own),
            low = own < low ? own : low, high = own > high ? own : high;
        on_.r.cost += cost::test * size_ / 2;
        return all_.store(found, static_cast<double>(low), static_cast<double>(high));
    }

    constexpr int opposite(int condition) { return all_.difference(unit, condition); }

    /// With the sign changed where `negative` is 1.
    constexpr int with_sign(int negative, int x) {
        return negative == zero ? x : all_.either(negative, all_.difference(zero, x), x);
    }

    /// For numbers that are known to be at least `low`.
    constexpr int at_least(int x, double low) {
        if (all_.range[x].low < low && all_.fits)
            return all_.store(all_.held[x], low,
                              all_.range[x].high < low ? low : all_.range[x].high, false);
        return x;
    }

    constexpr int magnitude(int x) { return at_least(with_sign(all_.less(x, zero), x), 0); }

    /// Its magnitude, or 1 where it is 0. There `defined` becomes 0.
    constexpr int divisor(int y, int& defined) {
        const int is_zero = all_.equal(y, zero);
        defined = all_.product(defined, opposite(is_zero));
        return at_least(all_.sum(magnitude(y), is_zero), 1);
    }

    constexpr value apply(operation op, const value& x, const value& y) {
        using enum operation;
        int defined = x.defined == y.defined ? x.defined : all_.product(x.defined, y.defined);
        switch (op) {
            case negation:
                return {all_.difference(zero, x.top), x.bottom, defined};
            case operation::magnitude:
                return {this->magnitude(x.top), x.bottom, defined};
            case floor:
                return {all_.quotient(x.top, x.bottom), unit, defined};
            case ceiling:
                return {with_sign(unit, all_.quotient(with_sign(unit, x.top), x.bottom)), unit,
                        defined};
            case operation::opposite:
                return {this->opposite(x.top), unit, defined};
            case product:
                return {all_.product(x.top, y.top), all_.product(x.bottom, y.bottom), defined};
            case quotient: {
                const int bottom = all_.product(x.bottom, divisor(y.top, defined));
                return {with_sign(all_.less(y.top, zero), all_.product(x.top, y.bottom)), bottom,
                        defined};
            }
            case remainder: {
                const int rest = all_.remainder(this->magnitude(x.top), divisor(y.top, defined));
                return {with_sign(all_.less(x.top, zero), rest), unit, defined};
            }
            default:
                return on_one_denominator(op, x, y, defined);
        }
    }

    constexpr value on_one_denominator(operation op, const value& x, const value& y, int defined) {
        const bool shared = x.bottom == y.bottom;
        const int a = shared ? x.top : all_.product(x.top, y.bottom);
        const int b = shared ? y.top : all_.product(y.top, x.bottom);
        if (op >= operation::at_most) {
            const int found = op == operation::less      ? all_.less(a, b)
                              : op == operation::at_most ? all_.less(b, a)
                                                         : all_.equal(a, b);
            const bool negated = op == operation::at_most || op == operation::unequal;
            return {all_.product(negated ? opposite(found) : found, defined)};
        }
        const int top = op == operation::sum          ? all_.sum(a, b)
                        : op == operation::difference ? all_.difference(a, b)
                        : op == operation::least      ? all_.either(all_.less(a, b), a, b)
                                                      : all_.either(all_.less(a, b), b, a);
        return {top, shared ? x.bottom : all_.product(x.bottom, y.bottom), defined};
    }

    /// 1 where an index has a value below `size`.
    constexpr int is_inside(const value& index, int size) {
        return all_.product(index.defined, all_.product(opposite(all_.less(index.top, zero)),
                                                        all_.less(index.top, all_.whole(size))));
    }

    constexpr value element(const compound& c, const operand* o) {
        const value& index = values_[o->term];
        value chosen = values_[o[1].term];
        for (int k = 1; k != c.rows && all_.fits; ++k) {
            if (k < all_.range[index.top].low || k > all_.range[index.top].high) continue;
            const int is_chosen = all_.equal(index.top, all_.whole(k));
            const value& x = values_[o[1 + k].term];
            chosen = {all_.either(is_chosen, x.top, chosen.top),
                      all_.either(is_chosen, x.bottom, chosen.bottom),
                      all_.either(is_chosen, x.defined, chosen.defined)};
        }
        return {chosen.top, chosen.bottom, all_.product(chosen.defined, is_inside(index, c.rows))};
    }

    constexpr value power(const value& exponent) {
        if (all_.range[exponent.top].high > 63) return give_up();
        typename registers::numbers found{};
        for (int k = 0; k != 64; ++k) found.at[k] = one << all_.held[exponent.top].at[k] % 64;
        const int defined = is_inside(exponent, 64);
        const bit_set most =
            defined == unit ? one << static_cast<int>(all_.range[exponent.top].high) : one << 63;
        return {all_.store(found, 1, static_cast<double>(most)), unit, defined};
    }

    constexpr value entry(const term& t, const compound& c, const operand* o) {
        int defined = unit;
        int place = c.count == 0 ? codes_of(c.variable) : zero;
        for (int k = 0; k != c.count; ++k) {
            const int size = k == 0 ? c.rows : c.columns;
            defined = all_.product(defined, is_inside(values_[o[k].term], size));
            place = all_.sum(all_.product(place, all_.whole(size)), values_[o[k].term].top);
        }
        place = all_.either(defined, place, zero);
        if (!all_.fits || (c.count != 0 && c.rows * c.columns == 0)) return give_up();
        const std::uint64_t* const places = all_.held[place].at;
        if (const double* const cached = on_.n.cache.of(t.left);
            c.count != 0 && cached != nullptr && t.whole &&
            on_.n.cache.tables[t.left].least > -exact_limit &&
            on_.n.cache.tables[t.left].greatest < exact_limit)
            return {each([=](int k) { return static_cast<std::int64_t>(cached[places[k]]); }), unit,
                    defined};
        std::int64_t bottoms[64]{};
        const int top = each([&, &c = c](int k) {
            ratio<std::int64_t> fetched{0, 1};
            all_.fits = set_entry(on_.m, c, static_cast<std::int64_t>(places[k]), fetched) &&
                        fetched.bottom != 0 && all_.fits;
            return bottoms[k] = fetched.bottom, fetched.top;
        });
        on_.r.cost += cost::fetch * size_;
        return {top, t.whole ? unit : each([&bottoms](int k) { return bottoms[k]; }), defined};
    }

    constexpr value on_bits(operation op, const compound& c, const value& x, const value& y) {
        if (op < operation::bit_count) {
            bounds z{};
            bit_terms<Model>::bound_bitwise(op, z, all_.range[x.top], all_.range[y.top]);
            return {all_.bitwise(op, x.top, y.top, z), unit, all_.product(x.defined, y.defined)};
        }
        if (op == operation::wrap) return {all_.wrap(x.top, integer_type::of(c)), unit, x.defined};
        if (op == operation::fitting) {
            const int inside = all_.wrap(x.top, integer_type::of(c));
            return {inside, unit,
                    all_.product(x.defined, inside == x.top ? unit : all_.equal(inside, x.top))};
        }
        const int negative = all_.less(x.top, zero);
        if (op == operation::truncation)
            return {with_sign(negative, all_.quotient(magnitude(x.top), x.bottom)), unit,
                    x.defined};
        all_.sign_of(x.top);
        const std::uint64_t* const own = all_.held[x.top].at;
        return {each([own](int k) { return FOREGONE_DETAIL_BIT_COUNT(own[k]); }), unit,
                all_.product(x.defined, opposite(negative))};
    }

    term_access<Model, Store> on_;
    value_run codes_;
    int size_;
    registers all_{};
    value values_[Model::term_capacity]{};
};

}  // namespace foregone::detail::solver
