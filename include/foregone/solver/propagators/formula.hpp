/// All of a model's formulas narrow their variables together, by the bounds of their terms.
#pragma once

#include "../../support/intrinsics.hpp"
#include "../kernel/propagator.hpp"
#include "formulas/entries.hpp"
#include "formulas/exact_value.hpp"
#include "formulas/narrow.hpp"
#include "formulas/network.hpp"
#include "kinds.hpp"

namespace foregone::detail::solver {

template <class Model, manner Manner>
    requires(Model::has(kind::formula))
struct propagator<kind::formula, Model, Manner> : propagator_defaults<kind::formula> {
    static constexpr priority urgency = priority::costly;
    static constexpr bool has_lists = Model::has(kind::lists);
    static constexpr event wakes_on = has_lists ? event::any : event::bounds;
    static constexpr bool is_joint = true;
    static constexpr bool copies_itself = true;

    /// Two ranges can go on narrowing each other by one value a round. Past this many rounds,
    /// halving one of them is the quicker way.
    static constexpr int most_rounds = 3;
    /// Deeper choice points start from the bounds of the last of these. It keeps the size of a
    /// search in proportion to the terms, and not to the terms times the variables.
    static constexpr int most_levels = has_lists && Model::term_capacity <= 1024 ? 64 : 12;
    static constexpr int levels =
        Model::variable_count < most_levels ? Model::variable_count : most_levels;

    /// A round through more terms than this might not fit in an evaluation.
    static constexpr bool runs_in_passes = Model::term_capacity > 4096;

    term_bounds<Model::term_capacity> terms;
    bit_set watched;  ///< The objectives.
    bit_set all_terms;
    int passes;
    /// The terms that read a variable which the search leaves out.
    only_if<has_lists, bool[Model::term_capacity]> lacking;
    only_if<Model::has(kind::tables), entry_cache<Model>> cache;
    term_bounds<Model::term_capacity> terms_at_base;
    term_bounds<Model::term_capacity> terms_saved[levels];

    constexpr bool prepare(const Model& m, auto& s, run& r)
        requires(Model::has(kind::tables))
    {
        return cache.fill(m, s, r);
    }

    /// Makes the rules bind.
    constexpr bool post(const Model& m, auto& s, run& r) {
        terms = m.first_bounds;
        all_terms = terms.stale;
        if constexpr (has_lists) find_lacking(m, s);
        bit_set roots = 0;
        for (int part = 0; part != Model::part_count; ++part)
            if (m.shapes[part].kind == kind::formula && contains(s.now.active, part))
                (part < Model::rule_count ? roots : watched) |=
                    has_lists && part < Model::rule_count ? m.terms[m.roots[part]].below
                                                          : m.terms[m.roots[part]].block;
        go_up(m, s, r, terms, roots | watched);
        for (r.rule = 0; r.rule != Model::rule_count; ++r.rule) {
            if (m.shapes[r.rule].kind != kind::formula || !contains(s.now.active, r.rule)) continue;
            if (m.shapes[r.rule].named == 0) {
                s.now.active[r.rule / 64] ^= one << r.rule % 64;
                if (!holds(m, s, r)) return false;
            } else if (!bind_rule(m, r.rule)) {
                return false;
            }
        }
        r.rule = Model::part_count;
        return true;
    }

    constexpr status propagate(const Model& m, auto& s, run& r) {
        if constexpr (has_lists) wake_followers(m, s, typename Model::kind_list{});
        terms.stale |= r.changed, r.changed = all_bits;
        if constexpr (runs_in_passes) return make_pass(m, s, r);
        if (!go_up(m, s, r, terms, watched)) return status::failed;
        if constexpr (has_lists)
            if (s.is_creeping()) return status::postponed;
        for (int round = 0; round != most_rounds && terms.unsolved != 0; ++round)
            if (!go_down(m, s, r, terms) || !go_up(m, s, r, terms, watched)) return status::failed;
        return outlook(s);
    }

    constexpr bool holds(const Model& m, auto& s, run& r) const {
        const int root = m.roots[r.rule];
        const bool* left_out = nullptr;
        if constexpr (has_lists) left_out = lacking;
        const exact_value value = value_of(m, r, root, s.value, left_out);
        return value.is_small
                   ? value.small.top != 0
                   : widened(m, s.mistake, r, root, s.value, value, left_out).top.sign() != 0;
    }

    /// Narrows a term from outside. Returns whether a value is left.
    constexpr bool narrow(const Model& m, auto& s, int i, double low, double high, int part) {
        if (low <= terms.at[i].low && high >= terms.at[i].high) return true;
        s.queue.changed[static_cast<int>(kind::formula)] |= m.terms[i].block;
        return tighten(terms, m.terms[i], terms.at[i], low, high, part + 1);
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
        passes = 0;
        terms = FOREGONE_DETAIL_SIBLING(
            level < 0 ? terms_at_base : terms_saved[level < levels ? level : levels - 1]);
        if (level >= levels) s.queue.changed[static_cast<int>(kind::formula)] = all_terms;
    }

private:
    [[nodiscard]] constexpr status outlook(const auto& s) const {
        return terms.unsolved == 0 ? status::fixed_point
               : s.queue.size != 0 ? status::again
                                   : status::postponed;
    }

    /// Goes up, or down, in turn.
    constexpr status make_pass(const Model& m, auto& s, run& r) {
        const bool up = passes++ % 2 == 0;
        if (!(up ? go_up(m, s, r, terms, watched) : go_down(m, s, r, terms))) return status::failed;
        if (up && (terms.unsolved == 0 || passes > 2 * most_rounds || s.is_creeping()))
            return passes = 0, outlook(s);
        return status::unfinished;
    }

    constexpr bool bind(const Model& m, int condition, int rule) {
        return tighten(terms, m.terms[condition], terms.at[condition], 1, 1, rule + 1) &&
               (m.terms[condition].op != operation::less ||
                keep_proper(m, m.terms[condition], rule));
    }

    constexpr bool bind_rule(const Model& m, int rule) {
        if constexpr (has_lists) {
            for (int k = rule == 0 ? 0 : m.end_piece[rule - 1]; k != m.end_piece[rule]; ++k)
                if ((!lacking[m.pieces[k]] || m.terms[m.pieces[k]].op == operation::global) &&
                    !bind(m, m.pieces[k], rule))
                    return false;
            return true;
        }
        return bind(m, m.roots[rule], rule);
    }

    constexpr void find_lacking(const Model& m, const auto& s) {
        for (int i = 0; s.has_absent && i != Model::term_capacity; ++i) {
            const term& t = m.terms[i];
            if (const int variable = m.variable_in(t); variable >= 0) {
                lacking[i] = s.absent[variable];
            } else if (t.op >= operation::total) {
                const compound& c = m.compounds[t.left];
                for (int k = c.first; k != c.first + c.count && !lacking[i]; ++k)
                    lacking[i] = m.operands[k].factor != 0 && lacking[m.operands[k].term];
            } else if (t.op != operation::constant) {
                lacking[i] = lacking[t.left] || lacking[t.right];
            }
        }
    }

    template <kind Kind>
    static constexpr bool follows = requires { &data_of<Kind, Model>::followers; };

    /// What reads terms runs again after each run of the network.
    template <kind... Kind>
    static constexpr void wake_followers(const Model& m, auto& s, kinds<Kind...> /*all*/) {
        const auto wake = [&m = m, &s = s]<kind One>(kinds<One> /*one*/) {
            if constexpr (follows<One>)
                s.queue.changed[static_cast<int>(One)] |=
                    static_cast<const data_of<One, Model>&>(m).followers;
        };
        (static_cast<void>(follows<Kind> && (wake(kinds<Kind>{}), true)), ...);
    }

    /// If a rule is `x < y` of whole numbers, `x / y` stays a whole step below 1. Otherwise an aim
    /// of just 1 would have the two narrow each other by one value a round.
    constexpr bool keep_proper(const Model& m, const term& order, int rule) {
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
