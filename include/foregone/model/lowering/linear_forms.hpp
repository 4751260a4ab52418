/// Sums while they are being built. A term with a whole factor and offset stays an operand until
/// something needs it as a term, so a long sum or a global has no term for each of those.
#pragma once

#include "term_store.hpp"

namespace foregone::detail {

struct linear_forms : term_store {
    using operand = solver::operand;

    operand* addends;
    operand* pending;
    /// How many sums may be made again with like terms cancelled, and with how many addends in all.
    int spare_sums;
    int spare_addends;
    int addend_count = 0;
    bool have_met = false;  ///< Like terms, among the addends.

    static constexpr bool is_small(double x) { return x <= most_folded && x >= -most_folded; }

    /// Returns false if the result would be too large, or would lose a term that may be undefined.
    constexpr bool scale(operand& x, std::int64_t by) const {
        return static_cast<double>((x.factor < 0 ? -x.factor : x.factor) |
                                   (x.offset < 0 ? -x.offset : x.offset)) *
                       static_cast<double>(by < 0 ? -by : by) <=
                   most_folded &&
               (by != 0 || x.factor == 0 || !notes[x.term].partial) &&
               (x.factor *= by, x.offset *= by, true);
    }

    constexpr int term_for(const operand& x) {
        if (x.factor == 0) return add_whole(x.offset);
        if (x.factor == -1)
            return x.offset == 0
                       ? add_operation(operation::negation, x.term, x.term)
                       : add_operation(operation::difference, add_whole(x.offset), x.term);
        const int scaled =
            x.factor == 1 ? x.term : add_operation(operation::product, x.term, add_whole(x.factor));
        return x.offset == 0 ? scaled : add_operation(operation::sum, scaled, add_whole(x.offset));
    }

    /// With like terms cancelled.
    constexpr operand simplified(operand x) {
        return x.factor != 0 && notes[x.term].tangled && flatten(x, {}) ? gathered_sum(x.offset)
                                                                        : x;
    }

    constexpr int settled(const operand& x) {
        return x.factor == 1 && x.offset == 0 && !notes[x.term].tangled ? x.term
                                                                        : term_for(simplified(x));
    }

    /// For the two sides of a comparison: if they have a term in common, moves all to the left.
    constexpr void balance(operand& x, operand& y) {
        if (x.factor != 0 && y.factor != 0 &&
            (x.term == y.term || notes[x.term].linear || notes[y.term].linear) && flatten(x, y))
            x = gathered_sum(x.offset), y = {};
    }

    constexpr operand sum_of(const operand* x, int size) {
        std::int64_t offset = 0;
        addend_count = 0;
        for (const operand* const end = x + size; x != end; ++x)
            offset += x->offset,
                static_cast<void>(x->factor != 0 && add_addend(x->term, x->factor));
        return gathered_sum(offset);
    }

    /// Two simple terms with no factors make a binary operation, which is quicker to bound than a
    /// total.
    constexpr operand sum_of_two(const operand* x) {
        const std::int64_t offset = x[0].offset + x[1].offset;
        if (!is_small(static_cast<double>(offset))) return sum_of(x, 2);
        if (x[1].factor == 0) return {x[0].term, x[0].factor, offset};
        const int a = x[0].term;
        const int b = x[1].term;
        if (x[0].factor != 1 || (x[1].factor != 1 && x[1].factor != -1) || a == b ||
            terms[a].op >= operation::total || terms[b].op >= operation::total)
            return sum_of(x, 2);
        return {x[1].factor == 1 ? add_operation(operation::sum, a < b ? a : b, a < b ? b : a)
                                 : add_operation(operation::difference, a, b),
                1, offset};
    }

    /// A linear term in which each variable that is subtracted makes a difference with one that is
    /// added: the one at the end of the longest of its `paths_from`. The solver bounds a difference
    /// by that.
    constexpr int with_differences(int root, const auto& paths_from) {
        operand whole{root, 1, 0};
        // A few addends are paired within one evaluation.
        constexpr int most_addends = 64;
        if (!notes[root].linear || !list_addends(whole, {}, true) || addend_count > most_addends ||
            spare_addends < 2 * addend_count)
            return root;
        const int given = addend_count;
        const int first_term = count;
        for (operand* a = addends;
             a != addends + given && count - first_term < 5 * (spare_sums - 1); ++a) {
            if (a->factor >= 0 || terms[a->term].op != operation::variable) continue;
            const auto to = paths_from(terms[a->term].left);
            operand* last = nullptr;
            for (operand* b = addends; b != addends + given; ++b)
                if (const solver::term& t = terms[b->term];
                    b->factor > 0 && t.op == operation::variable && to.rule[t.left] != 0 &&
                    (last == nullptr || to.length[t.left] > to.length[terms[last->term].left]))
                    last = b;
            if (last == nullptr) continue;
            const std::int64_t shared = last->factor < -a->factor ? last->factor : -a->factor;
            last->factor -= shared, a->factor += shared;
            add_addend(add_operation(operation::difference, last->term, a->term), shared);
        }
        if (addend_count == given) return root;
        spare_sums -= 1 + (count - first_term + 4) / 5, spare_addends -= addend_count;
        return term_for(gathered_sum(whole.offset));
    }

private:
    /// Returns whether the term was there already. One that may be undefined never cancels.
    constexpr bool add_addend(int term, std::int64_t factor) {
        return notes[term].place < addend_count && addends[notes[term].place].term == term &&
                       !notes[term].partial
                   ? (addends[notes[term].place].factor += factor, true)
                   : (addends[notes[term].place = addend_count++] = {term, factor, 0}, false);
    }

    /// Puts what a linear term or a constant is made of among the `size` that are pending, or in
    /// `offset`. Returns false if a factor grows too large.
    constexpr bool open_up(const operand& x, int& size, std::int64_t& offset) {
        const solver::term& t = terms[x.term];
        const auto follow = [this, &x = x, &size = size](int term, std::int64_t factor) {
            return pending[size] = {term, x.factor, 0}, scale(pending[size++], factor);
        };
        if (t.op == operation::total) {
            for (const operand *first = operands + compounds[t.left].first,
                               *o = first + compounds[t.left].count;
                 o != first;)
                if (--o; !follow(o->term, o->factor)) return false;
            return true;
        }
        if (operand constant{0, 0, x.factor}; t.op == operation::constant)
            return scale(constant, value_of(x.term)) && (offset += constant.offset, true);
        if (t.op == operation::product)
            return notes[t.left].small ? follow(t.right, value_of(t.left))
                                       : follow(t.left, value_of(t.right));
        return t.op == operation::negation
                   ? follow(t.left, -1)
                   : follow(t.right, t.op == operation::sum ? 1 : -1) && follow(t.left, 1);
    }

    /// Lists the addends of `x - y`, and leaves the constant in `x.offset`. It may keep each
    /// difference of two variables whole. Returns false if a factor grows too large.
    constexpr bool list_addends(operand& x, const operand& y, bool keeps_differences) {
        int size = 0;
        addend_count = 0;
        have_met = false;
        if (y.factor != 0) pending[size++] = {y.term, -y.factor, 0};
        for (pending[size++] = x, x.offset -= y.offset; size != 0;) {
            const operand next = pending[--size];
            if ((!notes[next.term].linear && !notes[next.term].small) ||
                (keeps_differences && is_plain_difference(terms[next.term]))) {
                have_met = add_addend(next.term, next.factor) || have_met;
            } else if (!open_up(next, size, x.offset)) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] constexpr bool is_plain_difference(const solver::term& t) const {
        return t.op == operation::difference && terms[t.left].op == operation::variable &&
               terms[t.right].op == operation::variable;
    }

    /// The same, but it returns true and changes `x` only if like terms met and there is room for
    /// another sum.
    constexpr bool flatten(operand& x, const operand& y) {
        operand flat = x;
        if (!list_addends(flat, y, false) || !have_met || spare_sums == 0 ||
            spare_addends < addend_count)
            return false;
        return --spare_sums, spare_addends -= addend_count, x.offset = flat.offset, true;
    }

    /// The sum of the addends, and `offset`.
    constexpr operand gathered_sum(std::int64_t offset) {
        operand* const kept = operands + operand_count;
        int size = 0;
        bool whole = true;
        term_notes about{0, 0, false, false, false, true, false, false, false};
        for (const operand *x = addends, *end = x + addend_count; x != end; ++x)
            static_cast<void>(x->factor != 0 &&
                              (kept[size++] = *x, whole = whole && terms[x->term].whole,
                               about.partial = about.partial || notes[x->term].partial,
                               about.tangled = about.tangled || notes[x->term].linear));
        operand result{0, 0, offset};
        if (size == 1 && is_small(static_cast<double>(kept->factor))) {
            result = {kept->term, kept->factor, offset};
        } else if (size != 0) {
            // So that `x + y` and `y + x` are one term.
            if (size == 2 && kept[0].term > kept[1].term) std::swap(kept[0], kept[1]);
            solver::compound facts{};
            facts.count = size;
            result = {add_compound(operation::total, facts, whole, about), 1, offset};
        }
        return is_small(static_cast<double>(offset)) ? result : operand{term_for(result), 1, 0};
    }
};

}  // namespace foregone::detail
