/// All of a model's formulas narrow their variables together, by the bounds of their terms.
#pragma once

#include "../../support/intrinsics.hpp"
#include "../kernel/propagator.hpp"
#include "formulas/exact_value.hpp"
#include "formulas/narrow.hpp"
#include "formulas/network.hpp"
#include "kinds.hpp"

namespace foregone::detail::solver {

template <class Model, manner Manner>
    requires(Model::has(kind::formula))
struct propagator<kind::formula, Model, Manner> : propagator_defaults<kind::formula> {
    static constexpr priority urgency = priority::costly;
    static constexpr event wakes_on = event::bounds;
    static constexpr bool is_joint = true;
    static constexpr bool copies_itself = true;

    /// Two ranges can go on narrowing each other by one value a round. Past this many rounds,
    /// halving one of them is the quicker way.
    static constexpr int most_rounds = 3;
    /// Deeper choice points start from the bounds of the last of these. It keeps the size of a
    /// search in proportion to the terms, and not to the terms times the variables.
    static constexpr int levels = Model::variable_count < 12 ? Model::variable_count : 12;

    term_bounds<Model::term_capacity> terms;
    bit_set watched;  ///< The objectives.
    bit_set all_terms;
    term_bounds<Model::term_capacity> terms_at_base;
    term_bounds<Model::term_capacity> terms_saved[levels];

    /// Makes the rules bind.
    constexpr bool post(const Model& m, auto& s, run& r) {
        terms = m.first_bounds;
        all_terms = terms.stale;
        bit_set roots = 0;
        for (int part = 0; part != Model::part_count; ++part)
            if (m.shapes[part].kind == kind::formula && contains(s.now.active, part))
                (part < Model::rule_count ? roots : watched) |= m.terms[m.roots[part]].block;
        go_up(m, s, r, terms, roots | watched);
        for (r.rule = 0; r.rule != Model::rule_count; ++r.rule) {
            if (m.shapes[r.rule].kind != kind::formula || !contains(s.now.active, r.rule)) continue;
            const int root = m.roots[r.rule];
            if (m.shapes[r.rule].named == 0) {
                s.now.active[r.rule / 64] ^= one << r.rule % 64;
                if (!holds(m, s, r)) return false;
            } else if (!tighten(terms, m.terms[root], terms.at[root], 1, 1, r.rule + 1) ||
                       !keep_proper(m, r.rule)) {
                return false;
            }
        }
        r.rule = Model::part_count;
        return true;
    }

    constexpr status propagate(const Model& m, auto& s, run& r) {
        terms.stale |= r.changed;
        if (!go_up(m, s, r, terms, watched)) return status::failed;
        for (int round = 0; round != most_rounds && terms.unsolved != 0; ++round)
            if (!go_down(m, s, r, terms) || !go_up(m, s, r, terms, watched)) return status::failed;
        return terms.unsolved == 0 ? status::fixed_point
               : s.queue.size != 0 ? status::again
                                   : status::postponed;
    }

    static constexpr bool holds(const Model& m, auto& s, run& r) {
        const int root = m.roots[r.rule];
        const exact_value value = value_of(m, r, root, s.value);
        return value.is_small ? value.small.top != 0
                              : widened(m, s.mistake, r, root, s.value, value).top.sign() != 0;
    }

    /// Keeps an objective at or below `limit`, from this node down. Returns whether it can be.
    constexpr bool cap(const Model& m, auto& s, int part, double limit) {
        const term& root = m.terms[m.roots[part]];
        bounds& z = terms.at[m.roots[part]];
        s.queue.changed[static_cast<int>(kind::formula)] |= root.block;
        return tighten(terms, root, z, z.low, limit, part + 1);
    }

    constexpr void at_base(const auto& /*s*/) { terms_at_base = FOREGONE_DETAIL_SIBLING(terms); }

    constexpr void save(int level) {
        if (level < levels) terms_saved[level] = FOREGONE_DETAIL_SIBLING(terms);
    }

    constexpr void restore(auto& s, int level) {
        terms = FOREGONE_DETAIL_SIBLING(
            level < 0 ? terms_at_base : terms_saved[level < levels ? level : levels - 1]);
        if (level >= levels) s.queue.changed[static_cast<int>(kind::formula)] = all_terms;
    }

private:
    /// If a rule is `x < y` of whole numbers, `x / y` stays a whole step below 1. Otherwise an aim
    /// of just 1 would have the two narrow each other by one value a round.
    constexpr bool keep_proper(const Model& m, int rule) {
        const term& order = m.terms[m.roots[rule]];
        if (order.op != operation::less) return true;
        const bounds& y = terms.at[order.right];
        if (!m.terms[order.left].whole || !y.known || !is_exact(y) || y.low < 1) return true;
        for (bit_set users = m.terms[order.left].users & m.terms[order.right].users; users != 0;
             users &= users - 1)
            for (int i = FOREGONE_DETAIL_LOWEST_BIT(users) * m.span, end = i + m.span; i != end;
                 ++i)
                if (const term& t = m.terms[i]; t.op == operation::quotient &&
                                                t.left == order.left && t.right == order.right &&
                                                terms.at[i].known)
                    return tighten(terms, t, terms.at[i], terms.at[i].low,
                                   above(1 - below(1 / y.high)), rule + 1);
        return true;
    }
};

}  // namespace foregone::detail::solver
