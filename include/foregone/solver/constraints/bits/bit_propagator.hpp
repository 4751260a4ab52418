/// Narrows the operands and results of bit operations by the bits that their bounds fix.
#pragma once

#include "bit_terms.hpp"

namespace foregone::detail::solver {

template <class Model, class Store>
struct bit_propagator : propagator<network<Model>> {
    static constexpr propagator_traits traits{.urgency = priority::closing, .posts = true};

    static constexpr int most_passes = 3;
    /// The root tries so many variables times links, which fits in one evaluation.
    static constexpr int most_probed = 512;

    /// A term whose every bit depends only on the same bit of `left` and `right`, an equation of
    /// two such terms, or a `count_ones`.
    struct link {
        operation op;
        int result;
        int left;
        int right;
        bit_set kept;  ///< The bits that a `wrap` keeps.
    };
    struct all_known {
        known_bits of[Model::term_capacity];
    };

    int link_count;
    int term_count;
    link links[Model::term_capacity];
    int linked[Model::term_capacity];  ///< Each term of a link, once.
    bool has_probed;
    all_known at_root;

    constexpr bool post(const Model& m, const Store& /*s*/, run& r, const network<Model>& /*n*/) {
        bool is_linked[Model::term_capacity]{};
        bool is_bitwise = false;
        for (int i = 0; i != Model::term_capacity; ++i) {
            const term& t = m.terms[i];
            if (t.above == 0) continue;
            link next{t.op, i, t.left, t.right, all_bits};
            if (t.op == operation::wrap ||
                (t.op >= operation::bit_and && t.op <= operation::bit_count)) {
                const compound& c = m.compounds[t.left];
                next.left = m.operands[c.first].term;
                next.right = m.operands[c.first + c.count - 1].term;
                if (t.op == operation::wrap) next.kept = first_bits(c.rows);
                is_bitwise = is_bitwise || t.op != operation::wrap;
            } else if ((t.op != operation::equal && t.op != operation::unequal) ||
                       !(is_linked[t.left] || is_linked[t.right]) ||
                       !(m.terms[t.left].whole && m.terms[t.right].whole)) {
                continue;
            }
            links[link_count++] = next;
            for (const int one_term : {i, next.left, next.right})
                if (!std::exchange(is_linked[one_term], true)) linked[term_count++] = one_term;
        }
        if (!is_bitwise) link_count = 0;
        r.cost += cost::test * term_count;
        return true;
    }

    constexpr status propagate(const Model& m, Store& s, run& r, network<Model>& n) {
        const bit_set wanted = n.state.binding | n.watched;
        if (link_count == 0 || wanted == 0 || s.is_creeping()) return status::fixed_point;
        const bounds* const at = n.state.at;
        all_known bits = at_root;
        for (int k = 0; k != term_count; ++k)
            add(bits.of[linked[k]], known_bits::of(at[linked[k]]));
        r.cost += 3 * cost::bound * term_count;
        if (spread(at, bits, r, true) != 0) return status::failed;
        if (!std::exchange(has_probed, true)) {
            if (probe(m, at, bits, r); spread(at, bits, r, true) != 0) return status::failed;
            at_root = bits;
        }

        status result = status::fixed_point;
        const auto narrow = [&, &m = m, &s = s, &n = n](int narrowed, const bounds& kept_range) {
            if (kept_range.low <= at[narrowed].low && kept_range.high >= at[narrowed].high)
                return true;
            return result = status::again,
                   n.narrow(m, s, narrowed, kept_range.low, kept_range.high, Model::part_count);
        };
        for (int k = 0; k != term_count; ++k)
            if (bounds x = at[linked[k]]; (m.terms[linked[k]].above & wanted) != 0 && x.known &&
                                          is_exact(x) && x.low != x.high)
                if (bits.of[linked[k]].narrow(x); !narrow(linked[k], x)) return status::failed;
        for (const link *l = links, *end = l + link_count; l != end; ++l)
            if (l->op == operation::bit_count && (m.terms[l->result].above & wanted) != 0 &&
                at[l->result].known && is_exact(at[l->left]) &&
                !narrow(l->result, count_range(bits.of[l->left])))
                return status::failed;
        return result;
    }

private:
    /// Returns whether that is news.
    static constexpr bool add(known_bits& to, const known_bits& more) {
        return ((more.zeros & ~to.zeros) | (more.ones & ~to.ones)) != 0 &&
               (to.zeros |= more.zeros, to.ones |= more.ones, true);
    }

    /// For two terms whose `shared` bits are equal.
    static constexpr bool unite(known_bits& a, known_bits& b, bit_set shared) {
        const bool changed = add(a, {b.zeros & shared, b.ones & shared});
        return add(b, {a.zeros & shared, a.ones & shared}) || changed;
    }

    static constexpr bounds count_range(const known_bits& x) {
        return {static_cast<double>(FOREGONE_DETAIL_BIT_COUNT(x.ones)),
                static_cast<double>(FOREGONE_DETAIL_BIT_COUNT(~x.zeros)), 0, true, true};
    }

    /// Passes what is known along one link. Returns whether anything changed.
    static constexpr bool follow(const link& l, const bounds* at, all_known& bits, bool counts) {
        if (!at[l.result].known || !at[l.left].known || !at[l.right].known) return false;
        known_bits& x = bits.of[l.left];
        known_bits& y = bits.of[l.right];
        known_bits& z = bits.of[l.result];
        if (l.op == operation::wrap) return unite(x, z, l.kept);
        if (l.op < operation::total)
            return (l.op == operation::equal ? at[l.result].low == 1 : at[l.result].high == 0) &&
                   unite(x, y, all_bits);
        if (l.op == operation::bit_count) {
            if (!counts || !is_exact(at[l.left])) return false;
            const bounds range = count_range(x);
            return at[l.result].low == range.high
                       ? add(x, {0, ~x.zeros})
                       : at[l.result].high == range.low && add(x, {~x.ones, 0});
        }
        bool changed = add(z, known_bits::result(l.op, x, y));
        changed = add(x, known_bits::operand(l.op, z, y)) || changed;
        return add(y, known_bits::operand(l.op, z, x)) || changed;
    }

    /// Goes down and up in turn. Returns the positions at which some term has both a 0 and a 1.
    constexpr bit_set spread(const bounds* at, all_known& bits, run& r, bool counts) const {
        bool changed = true;
        for (int pass = 0; pass != most_passes && changed; ++pass) {
            changed = false;
            for (int k = 0; k != link_count; ++k)
                changed = follow(links[pass % 2 == 0 ? link_count - 1 - k : k], at, bits, counts) ||
                          changed;
            r.cost += 2 * cost::bound * link_count;
        }
        bit_set conflicts = 0;
        for (int k = 0; k != term_count; ++k)
            conflicts |= bits.of[linked[k]].zeros & bits.of[linked[k]].ones;
        return conflicts;
    }

    /// No position affects another, so one trial sets all the open bits of a variable. Each that
    /// ends in a conflict must have the other value.
    constexpr void probe(const Model& m, const bounds* at, all_known& bits, run& r) const {
        for (int k = 0, work = 0; k != term_count && work + link_count <= most_probed; ++k) {
            if (m.terms[linked[k]].op != operation::variable) continue;
            work += link_count;
            known_bits& own = bits.of[linked[k]];
            for (const bool value : {false, true}) {
                const bit_set open = ~(own.zeros | own.ones);
                all_known tried = bits;
                (value ? tried.of[linked[k]].ones : tried.of[linked[k]].zeros) |= open;
                (value ? own.zeros : own.ones) |= spread(at, tried, r, false) & open;
            }
        }
    }
};

template <>
struct constraint<kind::bits> : constraint_defaults {
    using propagators = templates<bit_propagator>;
};

}  // namespace foregone::detail::solver
