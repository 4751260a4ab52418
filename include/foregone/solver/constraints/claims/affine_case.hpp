/// One case of a node, as linear inequalities. Each term becomes an affine form, and each condition
/// that must hold an inequality. Whatever it cannot express it leaves free, so every row of the
/// node satisfies the inequalities of some case.
#pragma once

#include "../../expressions/symbols.hpp"
#include "../bits/bit_terms.hpp"
#include "../no_overlap/overlap_lists.hpp"
#include "cases.hpp"

namespace foregone::detail::solver {

template <class Model, class Store>
class affine_case : public symbol_table {
public:
    /// `watched_least` will bound the candidates of `variable`.
    constexpr affine_case(const Model& m, const Store& s, const network<Model>& n, case_list& cases,
                          int variable)
        : m_{m},
          s_{s},
          at_{n.state.at},
          binding_{n.state.binding},
          cases_{cases},
          watched_variable_{variable} {}

    /// Says that a condition is true, or false.
    constexpr void assume(int i, bool truth) {
        if (!visit()) return;
        const term& t = m_.terms[i];
        if (at_[i].known && at_[i].low == at_[i].high) {
            if ((at_[i].low != 0) != truth) return require({-1});
            if (is_settled(i)) return;
        }
        if (t.op == operation::opposite) return assume(t.left, !truth);
        if (t.op == operation::least || t.op == operation::greatest) {
            if (truth != (t.op == operation::least))
                return assume(decide() ? t.left : t.right, truth);
            return assume(t.left, truth), assume(t.right, truth);
        }
        if (t.op >= operation::at_most && t.op <= operation::unequal)
            return assume_comparison(t, truth);
        if (t.op == operation::global)
            return truth ? void() : assume_collision(m_.compounds[t.left]);
        if (const value x = value_of(i); x.is_known())
            truth ? require_order({1}, x.top) : require_order(x.top, {0});
    }

private:
    /// This also keeps the recursion within a compiler's depth.
    static constexpr int most_visits = 112;
    /// A mask with more runs of ones than this gets one symbol, and a longer list no case for each
    /// element.
    static constexpr int most_runs = 4;
    static constexpr int most_elements = 16;

    /// `top / bottom`. `bottom` is positive, or 0 if the term has no form.
    struct value {
        affine_form top;
        coefficient bottom = 1;

        [[nodiscard]] constexpr bool is_known() const { return !(bottom == 0); }
        [[nodiscard]] constexpr bool is_constant() const { return top.symbols == 0; }
    };
    static constexpr value unknown() { return {{0}, 0}; }

    constexpr bool visit() {
        steps += 6;
        fits = fits && ++visits_ <= most_visits;
        return fits && refuted_at == not_refuted;
    }

    constexpr int decide(int options) {
        fits = fits && level != case_list::most_decisions;
        return fits && refuted_at == not_refuted && options > 1 ? cases_.decide(level++, options)
                                                                : 0;
    }
    constexpr bool decide() { return decide(2) == 0; }

    /// Whether its bounds follow from the domains alone.
    [[nodiscard]] constexpr bool is_settled(int i) const {
        return (m_.terms[i].below & binding_) == 0;
    }

    static constexpr bool is_small(double x) { return x > -0x1p62L && x < 0x1p62L; }

    /// How far a value is above its least bound, or below its greatest, times its `bottom`.
    constexpr affine_form slack(const value& x, const bounds& b, bool is_upper) {
        const auto end =
            static_cast<std::int64_t>(is_upper ? rounded_up(b.high) : rounded_down(b.low));
        return combine(is_upper ? -1 : 1, x.top, is_upper ? x.bottom : -x.bottom, {end});
    }

    constexpr value bounded(const value& x, const bounds& b) {
        if (is_small(b.low)) require(slack(x, b, false));
        if (is_small(b.high)) require(slack(x, b, true));
        return x;
    }

    constexpr value added(const value& x, const coefficient& factor, const value& y) {
        if (!x.is_known() || !y.is_known()) return unknown();
        const coefficient shared = common_divisor(x.bottom, y.bottom);
        return {combine(y.bottom / shared, x.top, times(factor, x.bottom / shared), y.top),
                times(x.bottom, y.bottom / shared)};
    }
    constexpr value negated(const value& x) { return {combine(-1, x.top), x.bottom}; }

    constexpr value in_lowest_terms(value x) {
        const coefficient shared = x.top.content(common_divisor(x.top.constant, x.bottom));
        return x.top.divide(shared), value{x.top, x.bottom / shared};
    }

    /// Decides whether a value is negative, unless its bounds do.
    constexpr bool is_negative(const value& x, const bounds& b = {-huge, huge, 0, false, false}) {
        if (x.is_constant()) return x.top.constant < 0;
        if (b.low >= 0 || b.high < 0) return b.high < 0;
        const bool negative = decide();
        return negative ? require_order(x.top, {0}, 1) : require(x.top), negative;
    }

    constexpr void assume_comparison(const term& t, bool truth) {
        if (!at_[t.left].known || !at_[t.right].known) return;
        const value left = value_of(t.left);
        const value gap = added(left, -1, value_of(t.right));
        if (!gap.is_known()) return;
        if (t.op < operation::equal) {
            const int strictly = (t.op == operation::less) == truth ? 1 : 0;
            return truth ? require_order(gap.top, {0}, strictly)
                         : require_order({0}, gap.top, strictly);
        }
        if ((t.op == operation::equal) == truth)
            return require(gap.top), require_order(gap.top, {0});
        is_negative(gap) ? void() : require_order({0}, gap.top, 1);
    }

    /// `distinct` and `no_overlap` are false if some two items collide.
    constexpr void assume_collision(const compound& c) {
        const operand* const o = m_.operands + c.first;
        const overlap_lists lists = overlap_lists::of(c.columns);
        if (c.kind != kind::distinct_terms && (c.kind != kind::no_overlap || lists.periods != 0))
            return;
        for (int k = 0; k != c.count; ++k)
            if (o[k].factor != 0 && (!at_[o[k].term].known || !m_.terms[o[k].term].whole)) return;
        const int n = c.kind == kind::no_overlap ? c.rows : c.count;
        if (n == 0) return;
        const int i = decide(n);
        const int j = decide(i + 1);
        if (c.kind == kind::distinct_terms)
            return i == j ? require({-1}) : require_equal(o[i], o[j]);
        if (i == j) return require_order(form_of(o[n + i]), {0}, 1);
        for (const int own : {i, j}) {
            const affine_form length = form_of(o[n + own]);
            const affine_form end = sum(form_of(o[own]), length);
            require_order({1}, length);
            require_order(form_of(o[i + j - own]), end, 1);
        }
        if (lists.resources != 0)
            require_equal(o[lists.resources * n + i], o[lists.resources * n + j]);
    }

    constexpr affine_form form_of(const operand& o) {
        return o.factor == 0 ? affine_form{o.offset}
                             : combine(o.factor, value_of(o.term).top, o.offset, {1});
    }

    constexpr void require_equal(const operand& a, const operand& b) {
        const affine_form x = form_of(a);
        const affine_form y = form_of(b);
        require_order(x, y), require_order(y, x);
    }

    /// A whole term that has bounds always has a form, with a `bottom` of 1.
    constexpr value value_of(int i) {
        if (place_[i] != 0) return values_[place_[i] - 1];
        const bounds& z = at_[i];
        if (!visit() || !z.known) return fits = fits && z.known, value{{0}};
        const bool is_fixed = z.low == z.high && is_exact(z);
        value x =
            is_fixed && is_settled(i) ? value{{static_cast<std::int64_t>(z.low)}} : form_of(i);
        if (!x.is_known() && m_.terms[i].whole)
            x = is_fixed ? value{{static_cast<std::int64_t>(z.low)}} : bounded({fresh()}, z);
        return values_[(place_[i] = ++value_count_) - 1] = x;
    }

    constexpr value form_of(int i) {
        const term& t = m_.terms[i];
        if (t.op == operation::constant) {
            const literal& number = m_.literals[t.left];
            if (number.exponent != 0) return unknown();
            const coefficient top = coefficient_of(number.top);
            return {{number.negative ? -top : top}, coefficient_of(number.bottom)};
        }
        if (t.op == operation::variable) return t.whole ? variable(t.left) : unknown();
        if (t.op == operation::opposite || t.op == operation::global ||
            (t.op >= operation::at_most && t.op <= operation::unequal)) {
            const bool truth = decide();
            return assume(i, truth), value{{truth ? 1 : 0}};
        }
        if (t.op >= operation::total) return compound_form(t.op, m_.compounds[t.left]);
        if (t.op == operation::floor || t.op == operation::ceiling)
            return rounded(t.left, t.op == operation::ceiling, at_[i]);
        const value x = value_of(t.left);
        const value y = value_of(t.right);
        return x.is_known() && y.is_known() ? operation_form(t, x, y, at_[i]) : unknown();
    }

    /// Its symbol is the number of its candidate, so that a step shows in the coefficient.
    constexpr value variable(int v) {
        const initial_domain& d = s_.domain[v];
        if (s_.is_fixed(v)) return {{s_.value[v]}};
        if (d.step <= 0) return unknown();
        const affine_form candidate = fresh();
        if (v == watched_variable_) watched = candidate.symbols;
        require_order({s_.least(v)}, candidate), require_order(candidate, {s_.greatest(v)});
        return {combine(d.step, candidate, d.first, {1})};
    }

    constexpr value operation_form(const term& t, const value& x, const value& y, const bounds& z) {
        const bounds& left = at_[t.left];
        const bounds& right = at_[t.right];
        switch (t.op) {
            case operation::negation:
                return negated(x);
            case operation::magnitude:
                return is_negative(x, left) ? negated(x) : x;
            case operation::sum:
            case operation::difference:
                return added(x, t.op == operation::sum ? 1 : -1, y);
            case operation::product:
                if (!x.is_constant() && !y.is_constant()) bound_product(x, left, y, right);
                return in_lowest_terms({product_of(x.top, y.top), times(x.bottom, y.bottom)});
            case operation::quotient:
                if (!y.is_constant() || y.top.constant == 0) return unknown();
                return in_lowest_terms(
                    {combine(y.top.constant < 0 ? -y.bottom : y.bottom, x.top),
                     times(x.bottom, y.top.constant < 0 ? -y.top.constant : y.top.constant)});
            case operation::remainder: {
                if (right.low <= 0 && right.high >= 0) return unknown();
                const affine_form size = (right.low > 0 ? y : negated(y)).top;
                const bool negative = is_negative(x, left);
                const affine_form top = (negative ? negated(x) : x).top;
                const value rest{difference(top, product_of(divided(top, size), size))};
                return y.is_constant() ? (negative ? negated(rest) : rest)
                                       : bounded(negative ? negated(rest) : rest, z);
            }
            default: {
                const bool is_less = is_negative(
                    added(x, -1, y), {left.low >= right.high ? 0 : -huge,
                                      left.high < right.low ? -1 : huge, 0, true, false});
                return is_less == (t.op == operation::least) ? x : y;
            }
        }
    }

    /// Rounds down. In each row the divisor is positive.
    constexpr affine_form divided(const affine_form& x, const affine_form& divisor) {
        if (divisor.symbols != 0) return quotient_of(x, divisor);
        return 0 < divisor.constant ? floor_of(x, divisor.constant) : (require({-1}), x);
    }

    /// The product of the distances from two bounds is not negative (McCormick).
    constexpr void bound_product(const value& x, const bounds& left, const value& y,
                                 const bounds& right) {
        for (const bool x_upper : {false, true})
            for (const bool y_upper : {false, true})
                if (is_small(x_upper ? left.high : left.low) &&
                    is_small(y_upper ? right.high : right.low))
                    require(product_of(slack(x, left, x_upper), slack(y, right, y_upper)));
    }

    /// `z` bounds the result.
    constexpr value rounded(int i, bool upwards, const bounds& z) {
        const term& t = m_.terms[i];
        value x = value_of(i);
        value divisor{{x.bottom}};
        const bool by_variable = !x.is_known();
        if (by_variable) {
            if (t.op != operation::quotient || at_[t.right].low <= 0) return unknown();
            const value y = value_of(t.right);
            if (x = value_of(t.left); !x.is_known() || !y.is_known()) return unknown();
            divisor = {combine(x.bottom, y.top)};
            x = {combine(y.bottom, x.top)};
        }
        const value down{divided((upwards ? negated(x) : x).top, divisor.top)};
        const value result = upwards ? negated(down) : down;
        return by_variable ? bounded(result, z) : result;
    }

    constexpr value compound_form(operation op, const compound& c) {
        const operand* const o = m_.operands + c.first;
        if (op == operation::total) {
            value all{{0}};
            for (int k = 0; k != c.count && fits; ++k)
                all = added(all, o[k].factor, value_of(o[k].term));
            return all;
        }
        if (op >= operation::table) return unknown();
        const bounds& first = at_[o->term];
        const value x = value_of(o->term);
        if (op == operation::truncation) {
            const bounds whole{rounded_down(first.low), rounded_up(first.high), 0, true, true};
            if (x.is_known()) return rounded(o->term, is_negative(x, first), whole);
            return first.low < 0 && first.high > 0 ? unknown()
                                                   : rounded(o->term, first.low < 0, whole);
        }
        if (op == operation::element) {
            const int least = static_cast<int>(first.low);
            const int options = static_cast<int>(first.high) - least + 1;
            if (options > most_elements) return unknown();
            const int k = least + decide(options);
            require_order({k}, x.top), require_order(x.top, {k});
            return at_[o[1 + k].term].known ? value_of(o[1 + k].term) : unknown();
        }
        if (op == operation::power_of_two)
            return first.low == first.high && first.low < 64
                       ? value{{coefficient_of(one << static_cast<int>(first.low))}}
                       : unknown();
        if (op < operation::bit_count) return bitwise(op, o[0].term, o[1].term);
        if (op == operation::bit_count) return unknown();
        return wrapped(integer_type::of(c), x.top, first);
    }

    /// A sum or a difference wraps at most once, which two cases express better than a symbol.
    constexpr value wrapped(integer_type type, const affine_form& x, const bounds& b) {
        if (type.holds(b)) return {x};
        const coefficient half = coefficient_of(one << (type.bits - 1));
        const affine_form above_least = sum(x, {type.is_signed ? half : 0});
        const double size = type.end() - type.least();
        if (b.low < type.least() - size || b.high >= type.end() + size || x.symbols == 0)
            return {combine(1, x, -(half + half), floor_of(above_least, half + half))};
        const int least = b.low < type.least() ? -1 : 0;
        const int periods = least + decide((b.high < type.end() ? 1 : 2) - least);
        const affine_form rest = combine(1, above_least, -(half + half), {periods});
        require(rest), require_order(rest, {half + half}, 1);
        return {combine(1, x, -(half + half), {periods})};
    }

    /// `x | y` is `x + y - (x & y)`, and `x ^ y` takes that off twice.
    constexpr value bitwise(operation op, int left, int right) {
        const affine_form x = value_of(left).top;
        const affine_form y = value_of(right).top;
        affine_form both{0};
        if (is_mask(y) || is_mask(x)) {
            both = is_mask(y) ? masked_term(left, y.constant) : masked_term(right, x.constant);
        } else if ((possible_ones(left) & possible_ones(right)) != 0) {
            both = common_bits(x, y);
            if (at_[left].low >= 0 || at_[right].low >= 0) require(both);
            if (at_[left].low >= 0) require_order(both, x);
            if (at_[right].low >= 0) require_order(both, y);
        }
        if (op == operation::bit_and) return {both};
        return {combine(1, sum(x, y), op == operation::bit_or ? -1 : -2, both)};
    }

    /// The lowest bit of `a & b` takes a case for that of `a`.
    constexpr affine_form masked_term(int i, const coefficient& mask) {
        if (m_.terms[i].op == operation::bit_and && mask == 1 && visit()) {
            const operand* const o = m_.operands + m_.compounds[m_.terms[i].left].first;
            const affine_form bit = masked_term(o[0].term, mask);
            return is_negative({difference(bit, {1})}) ? affine_form{0}
                                                       : masked_term(o[1].term, mask);
        }
        const bounds& b = at_[i];
        const bool has_width = b.low >= 0 && is_small(b.high);
        return masked(
            value_of(i).top, mask,
            has_width ? FOREGONE_DETAIL_HIGHEST_BIT(static_cast<bit_set>(b.high) | 1) + 1 : -1);
    }

    static constexpr bool is_mask(const affine_form& x) {
        const bit_set bits = low_word(x.constant);
        return x.symbols == 0 && FOREGONE_DETAIL_BIT_COUNT(bits & ~(bits << 1)) <= most_runs;
    }

    /// The highest bit stands for itself and for all above it.
    constexpr bit_set possible_ones(int i) {
        const term& t = m_.terms[i];
        const affine_form x = value_of(i).top;
        const bit_set low = low_word(x.content(x.constant < 0 ? -x.constant : x.constant));
        bit_set ones = ~known_bits::of(at_[i]).zeros & ((0 - (low & (0 - low))) | known_bits::sign);
        if (t.op >= operation::bit_and && t.op <= operation::bit_xor && visit()) {
            const operand* const o = m_.operands + m_.compounds[t.left].first;
            const bit_set left = possible_ones(o[0].term);
            const bit_set right = possible_ones(o[1].term);
            ones &= t.op == operation::bit_and ? left & right : left | right;
        }
        return ones;
    }

    const Model& m_;
    const Store& s_;
    const bounds* at_;
    bit_set binding_;
    case_list& cases_;
    int watched_variable_;
    int visits_ = 0;
    int value_count_ = 0;
    int place_[Model::term_capacity]{};  ///< 1 more than a term's place among the values.
    value values_[most_visits]{};
};

}  // namespace foregone::detail::solver
