/// Narrows the bounds of terms, and with them the variables.
///
/// Going up, a term takes the bounds that its operands imply. A rule or an objective may make them
/// narrower than that: the term is then binding, and going down it is solved for its operands. It
/// stops binding once they imply its bounds again. So where no term binds, every rule holds.
#pragma once

#include "compounds.hpp"

namespace foregone::detail::solver {

/// Brings the stale terms up to date, as far as a binding or `watched` one needs them. Returns
/// false if one has no value left.
template <any_model Model, any_store Store>
constexpr bool go_up(const Model& m, Store& s, run& r, network<Model>& n, bit_set watched) {
    auto& now = n.state;
    bounds image{};
    int count = 0;
    while (now.stale != 0) {
        const bit_set block = now.stale & (0 - now.stale);
        now.stale ^= block;
        bool binding = false;
        for (int i = FOREGONE_DETAIL_LOWEST_BIT(block) * m.span, end = i + m.span; i != end; ++i) {
            const term& t = m.terms[i];
            if ((t.above & (now.binding | watched)) == 0) continue;
            bounds& z = now.at[i];
            ++count;
            if (t.op == operation::variable) {
                // One that has been narrowed from outside is read again once its domain follows.
                if (z.cause != 0) {
                    binding = true;
                    continue;
                }
                read_variable(m, s, r, t, image);
                if (!z.known || image.low != z.low || image.high != z.high)
                    z.low = image.low, z.high = image.high, z.known = true,
                    now.stale |= t.users & ~block;
                continue;
            }

            const bounds& x = now.at[t.left];
            const bounds& y = now.at[t.right];
            bool known =
                t.op < operation::total
                    ? x.known && y.known && t.image(image, x, y)
                    : t.op == operation::total && bound_total(m.term_list(), now.at, r, t, image);
            if constexpr (Model::has(kind::lists))
                if (t.op > operation::total)
                    known = bound_compound<Model, Store>({m, s, r, n}, t, image);
            if (!known && t.op >= operation::at_most && t.op < operation::total) {
                image.low = 0, image.high = 1, known = true;
            } else if (known && t.rounds) {
                // These are `below` and `above`, with their usual case written out to save a call.
                if (!t.whole) {
                    image.low = image.low > 2 * tiny ? image.low * smaller : below(image.low);
                    image.high = image.high > tiny ? image.high * larger : above(image.high);
                } else if (image.high >= exact_limit || image.low <= -exact_limit) {
                    image.low = around(image.low, 0, true).low;
                    image.high = around(image.high, 0, true).high;
                }
            }

            if (!z.known) {
                if (known && image.high < huge && image.low > -huge) {
                    z = {image.low, image.high, 0, true, t.whole};
                    now.stale |= t.users & ~block;
                }
            } else if (z.cause == 0 || (image.low >= z.low && image.high <= z.high)) {
                if (image.low != z.low || image.high != z.high) now.stale |= t.users & ~block;
                z.low = image.low, z.high = image.high, z.cause = 0;
            } else if (image.low > z.low || image.high < z.high) {
                (image.low > z.low ? z.low : z.high) = image.low > z.low ? image.low : image.high;
                if (z.low > z.high) {
                    r.cost += cost::bound * count;
                    r.rule = z.cause - 1;
                    return false;
                }
                now.stale |= t.users & ~block;
            }
            if (z.cause != 0) binding = true;
        }
        if (binding) {
            now.unsolved |= block;
        } else {
            now.binding &= ~block;
        }
    }
    r.cost += cost::bound * count;
    return true;
}

/// Term `i` may be undefined, and must not be: neither may its operands, nor may its divisor be 0.
template <int Terms>
constexpr bool require_defined(const any_model auto& m, term_bounds<Terms>& now, int i) {
    const term& t = m.terms[i];
    const int cause = now.at[i].cause;
    insist_on(m, now, t.left, cause);
    insist_on(m, now, t.right, cause);
    bounds& y = now.at[t.right];
    if ((t.op != operation::quotient && t.op != operation::remainder) || !y.known) return true;
    if (y.low == 0 && y.high == 0) return false;
    return !y.whole || tighten(now, m.terms[t.right], y, y.low == 0 ? 1 : y.low,
                               y.high == 0 ? -1 : y.high, cause);
}

/// Solves the binding terms for their operands. Returns false if one has no value left.
template <any_model Model, any_store Store>
constexpr bool go_down(const Model& m, Store& s, run& r, network<Model>& n) {
    auto& now = n.state;
    bounds wanted{};
    int count = 0;
    int turns = 0;
    int cause = r.rule + 1;
    bool fine = true;
    while (fine && now.unsolved != 0) {
        const int block = FOREGONE_DETAIL_HIGHEST_BIT(now.unsolved);
        for (int first = block * m.span, i = first + m.span - 1; fine && i >= first; --i) {
            bounds& z = now.at[i];
            if (z.cause == 0) continue;
            const term& t = m.terms[i];
            cause = z.cause;
            ++count;
            if (t.op == operation::variable) {
                fine = confine_variable(m, s, r, t, z);
                z.cause = 0;
                now.stale |= m.blocks_of(t.left);
                continue;
            }
            if (t.op >= operation::total) {
                if (t.op == operation::total) fine = solve_total(m, r, now, t, z);
                if constexpr (Model::has(kind::lists))
                    if (t.op > operation::total)
                        fine = solve_compound<Model, Store>({m, s, r, n}, t, z);
                continue;
            }
            bounds& x = now.at[t.left];
            bounds& y = now.at[t.right];
            if (!(z.known && x.known && y.known)) {
                // A comparison that is to be false may well be undefined.
                fine = (z.known && z.low == 0) || require_defined(m, now, i);
                continue;
            }
            if (t.solve_left) {
                wanted = x;
                turns += t.for_left(wanted, z, y);
                if (wanted.low > x.low || wanted.high < x.high)
                    fine =
                        tighten(now, m.terms[t.left], x, t.rounds ? below(wanted.low) : wanted.low,
                                t.rounds ? above(wanted.high) : wanted.high, cause);
            }
            if (t.solve_right && fine) {
                wanted = y;
                turns += t.for_right(wanted, z, x);
                ++count;
                if (wanted.low > y.low || wanted.high < y.high)
                    fine =
                        tighten(now, m.terms[t.right], y, t.rounds ? below(wanted.low) : wanted.low,
                                t.rounds ? above(wanted.high) : wanted.high, cause);
            }
        }
        now.unsolved &= ~(one << block);
    }
    r.cost += cost::bound * count + cost::test * turns / 2;
    r.rule = cause - 1;
    return fine;
}

}  // namespace foregone::detail::solver
