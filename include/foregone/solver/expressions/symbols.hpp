/// Makes affine forms of what is not linear. A rounded quotient, a product or a bitwise `&` gets a
/// symbol, with inequalities that tie it to its operands. Equal operands give the same symbol, so
/// it cancels where it occurs twice.
#pragma once

#include "inequalities.hpp"
#include "operations.hpp"

namespace foregone::detail::solver {

class symbol_table : public inequalities {
public:
    constexpr affine_form sum(const affine_form& x, const affine_form& y) {
        return combine(1, x, 1, y);
    }
    constexpr affine_form difference(const affine_form& x, const affine_form& y) {
        return combine(1, x, -1, y);
    }

    /// Says that `x + gap <= y`.
    constexpr void require_order(const affine_form& x, const affine_form& y, int gap = 0) {
        affine_form room = difference(y, x);
        room.constant = room.constant - gap;
        require(room);
    }

    /// A symbol of which nothing is known.
    constexpr affine_form fresh() { return find(operation::variable, {count_}, {}).form; }

    /// `x / divisor`, rounded down. The divisor is positive.
    constexpr affine_form floor_of(affine_form x, coefficient divisor) {
        affine_form whole{0};
        for (bit_set rest = x.symbols; rest != 0; rest &= rest - 1, steps += 4) {
            const int k = FOREGONE_DETAIL_LOWEST_BIT(rest);
            if (whole.of[k] = x.of[k] / divisor; !(whole.of[k] == 0)) whole.symbols |= one << k;
            if (x.of[k] = x.of[k] % divisor; x.of[k] == 0) x.symbols ^= one << k;
        }
        const coefficient shared = x.content(divisor);
        x.divide(shared);
        divisor = divisor / shared;
        whole.constant = floor_quotient(x.constant, divisor);
        x.constant = x.constant - whole.constant * divisor;
        return x.symbols == 0 ? whole : sum(whole, quotient_of(x, {divisor}));
    }

    /// The same for a divisor that is any positive form.
    constexpr affine_form quotient_of(const affine_form& x, const affine_form& divisor) {
        const auto [quotient, is_new] = find(operation::floor, x, divisor);
        if (is_new) {
            const affine_form multiple = product_of(quotient, divisor);
            require_order(multiple, x);
            require_order(x, sum(multiple, divisor), 1);
        }
        return quotient;
    }

    /// Multiplies out, with a symbol for each product of two symbols.
    constexpr affine_form product_of(const affine_form& x, const affine_form& y) {
        affine_form z = combine(y.constant, x, x.constant, y);
        z.constant = times(x.constant, y.constant);
        for (bit_set lefts = x.symbols; lefts != 0; lefts &= lefts - 1)
            for (bit_set rights = y.symbols; rights != 0 && fits; rights &= rights - 1) {
                const int i = FOREGONE_DETAIL_LOWEST_BIT(lefts);
                const int j = FOREGONE_DETAIL_LOWEST_BIT(rights);
                z = combine(1, z, times(x.of[i], y.of[j]),
                            find(operation::product, {i < j ? i : j}, {i < j ? j : i}).form);
            }
        return z;
    }

    /// `x & mask`. A run of ones from bit `i` to below bit `j` is `x` rounded down to a multiple of
    /// 2^i, less `x` rounded down to one of 2^j. Bits from `width` up are known to be 0 in `x`.
    constexpr affine_form masked(const affine_form& x, coefficient mask, int width) {
        affine_form z{0};
        coefficient power = 1;
        for (bool is_in_run = false; width-- != 0 && fits && !(mask == (is_in_run ? -1 : 0));
             mask = floor_quotient(mask, 2), power = times(power, 2))
            if (is_in_run == (mask % 2 == 0)) {
                is_in_run = !is_in_run;
                z = combine(1, z, is_in_run ? power : -power, floor_of(x, power));
            }
        return z;
    }

    /// `x & y`, of any two forms.
    constexpr affine_form common_bits(const affine_form& x, const affine_form& y) {
        if (x == y) return x;
        for (int k = 0; k != count_; ++k)
            if (made_[k].op == operation::bit_and && made_[k].left == y && made_[k].right == x)
                return affine_form::symbol(k);
        return find(operation::bit_and, x, y).form;
    }

private:
    struct definition {
        operation op;
        affine_form left;
        affine_form right;
    };
    struct found {
        affine_form form;
        bool is_new;
    };

    constexpr found find(operation op, const affine_form& left, const affine_form& right) {
        steps += count_ / 2 + 2;
        for (int k = 0; k != count_; ++k)
            if (made_[k].op == op && made_[k].left == left && made_[k].right == right)
                return {affine_form::symbol(k), false};
        if (count_ == affine_form::most_symbols) return fits = false, found{{0}, false};
        made_[count_] = {op, left, right};
        return {affine_form::symbol(count_++), true};
    }

    int count_ = 0;
    definition made_[affine_form::most_symbols]{};
};

}  // namespace foregone::detail::solver
