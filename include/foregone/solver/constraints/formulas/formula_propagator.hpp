/// All of a model's formulas narrow their variables together, by the bounds of their terms.
#pragma once

#include "../../branchers/bisection.hpp"
#include "../../branchers/cheapest_value.hpp"
#include "../../expressions/passes.hpp"
#include "exact_check.hpp"

namespace foregone::detail::solver {

template <class Model, class Store>
struct formula_propagator : network<Model>, propagator<> {
    using network<Model>::state, network<Model>::watched;
    static constexpr bool has_lists = Model::has(kind::lists);

    /// Few saved levels keep the size of a search in proportion to the terms, and not to the terms
    /// times the variables.
    static constexpr propagator_traits traits{
        .urgency = priority::deferred,
        .serves = kind::formula,
        .is_joint = true,
        .saved_levels = has_lists && Model::term_capacity <= 1024 ? 64 : 12,
        .prepares = Model::has(kind::tables),
        .posts = true};

    /// Two ranges can go on narrowing each other by one value a round. Past this many rounds,
    /// halving one of them is the quicker way.
    static constexpr int most_rounds = 3;
    /// A round through more terms than this might not fit in an evaluation.
    static constexpr bool runs_in_passes = Model::term_capacity > 4096;

    constexpr bool prepare(const Model& m, Store& s, run& r) { return this->cache.fill(m, s, r); }

    /// Makes the rules bind.
    constexpr bool post(const Model& m, Store& s, run& r) {
        state = m.first_bounds;
        if constexpr (has_lists)
            if (s.has_absent) m.mark_lacking(s.absent, Model::term_capacity - 1, this->lacking);
        bit_set rules = 0;
        for (int part = 0; part != Model::part_count; ++part) {
            if (m.shapes[part].kind != kind::formula || !s.is_active(part)) continue;
            const term& root = m.terms[m.roots[part]];
            if (part >= Model::rule_count) watched |= root.block;
            if (part < Model::rule_count) rules |= has_lists ? root.below : root.block;
        }
        go_up(m, s, r, *this, rules | watched);
        for (r.rule = 0; r.rule != Model::rule_count; ++r.rule) {
            if (m.shapes[r.rule].kind != kind::formula || !s.is_active(r.rule)) continue;
            const bool is_constant = m.shapes[r.rule].named == 0;
            if (is_constant) s.retire(r.rule);
            if (!(is_constant ? holds_exactly(m, s, r) : bind_rule(m, r.rule))) return false;
        }
        r.rule = Model::part_count;
        return true;
    }

    constexpr status propagate(const Model& m, Store& s, run& r) {
        state.stale |= r.changed & m.first_bounds.stale;
        r.changed = all_bits;
        if constexpr (runs_in_passes) return make_pass(m, s, r);
        if (!go_up(m, s, r, *this, watched)) return status::failed;
        const int rounds = has_lists && s.is_creeping() ? 0 : most_rounds;
        for (int round = 0; round != rounds && state.unsolved != 0; ++round)
            if (!go_down(m, s, r, *this) || !go_up(m, s, r, *this, watched)) return status::failed;
        return state.unsolved == 0 ? status::fixed_point : status::postponed;
    }

private:
    /// Goes up, or down, in turn.
    constexpr status make_pass(const Model& m, Store& s, run& r) {
        const bool up = state.passes++ % 2 == 0;
        if (!(up ? go_up(m, s, r, *this, watched) : go_down(m, s, r, *this))) return status::failed;
        if (!up || (state.unsolved != 0 && state.passes <= 2 * most_rounds && !s.is_creeping()))
            return status::unfinished;
        state.passes = 0;
        return state.unsolved == 0 ? status::fixed_point : status::postponed;
    }

    constexpr bool bind(const Model& m, int condition, int rule) {
        const term& t = m.terms[condition];
        return tighten(state, t, state.at[condition], 1, 1, rule + 1) &&
               (t.op != operation::less || keep_proper(m, t, rule));
    }

    constexpr bool bind_rule(const Model& m, int rule) {
        if constexpr (has_lists) {
            for (int k = rule == 0 ? 0 : m.end_conjunct[rule - 1]; k != m.end_conjunct[rule]; ++k)
                if (const int i = m.conjuncts[k];
                    (!this->lacking[i] || m.terms[i].op == operation::global) && !bind(m, i, rule))
                    return false;
            return true;
        }
        return bind(m, m.roots[rule], rule);
    }

    /// If a rule is `x < y` of whole numbers, `x / y` stays a whole step below 1. Otherwise an aim
    /// of just 1 would have the two narrow each other by one value a round.
    constexpr bool keep_proper(const Model& m, const term& order, int rule) {
        const bounds& y = state.at[order.right];
        if (!m.terms[order.left].whole || !y.known || !is_exact(y) || y.low < 1) return true;
        for (bit_set users = m.terms[order.left].users & m.terms[order.right].users; users != 0;
             users &= users - 1)
            for (int i = FOREGONE_DETAIL_LOWEST_BIT(users) * m.span, end = i + m.span; i != end;
                 ++i)
                if (const term& t = m.terms[i]; t.op == operation::quotient &&
                                                t.left == order.left && t.right == order.right &&
                                                state.at[i].known)
                    return tighten(state, t, state.at[i], -huge, above(1 - below(1 / y.high)),
                                   rule + 1);
        return true;
    }
};

template <>
struct constraint<kind::formula> : constraint_defaults {
    using propagators = templates<formula_propagator, exact_check>;
    using branchers = templates<bisection>;

    static constexpr bit_set keep(const any_model auto& m, any_store auto& s, run& r,
                                  const value_run& values, bit_set kept) {
        return keep_where(s, values, kept,
                          [&m = m, &s = s, &r = r] { return holds_exactly(m, s, r); });
    }
};

template <>
struct constraint<kind::lists> : constraint_defaults {
    using branchers = templates<cheapest_value>;
};

}  // namespace foregone::detail::solver
