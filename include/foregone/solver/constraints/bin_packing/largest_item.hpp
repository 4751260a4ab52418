/// The brancher of `bin_packing`. It names the largest item, and tries only one of the bins that
/// are empty and alike: each row with another has a symmetric one that is no worse.
#pragma once

#include "../../kernel/brancher.hpp"
#include "../tasks.hpp"

namespace foregone::detail::solver {

template <class Model, class Space>
struct largest_item : brancher {
    static constexpr brancher_traits traits{.role = role::selector, .surveys = true};
    using data = data_of<kind::bin_packing, Model>;

    /// For each objective that is the `max` of some variables, those.
    bit_set under_max[Model::objective_count + 1][Model::variable_count / 64 + 1];

    constexpr void survey(const Model& m, const Space& /*s*/) {
        for (int k = 0; k != Model::objective_count; ++k)
            if (m.shapes[Model::rule_count + k].kind == kind::formula && m.pivots[k].direction > 0)
                mark_arms(m, k);
    }

    constexpr bool choose(const Model& m, const Space& s, run& r,
                          branching<Model::variable_count>& at, choice& chosen) const {
        const data& own = m;
        for (int i = 0; i != own.instance_count; ++i) {
            const int rule = own.rule_of[i];
            if (!s.is_active(rule) || !contains(s.scope_parts, rule) || own.instances[i].follows)
                continue;
            const compound& c = m.compounds[m.terms[own.instances[i].term].left];
            const view* const views = own.views + own.instances[i].first;
            const view* largest = nullptr;
            for (const view* v = views; v != views + c.rows; ++v)
                if ((largest == nullptr || v[c.rows].offset > largest[c.rows].offset) &&
                    v->variable >= 0 && s.mask(v->variable) != 0)
                    largest = v;
            r.cost += 3 * cost::test * c.rows;
            if (largest == nullptr) continue;
            const bool may_skip = !at.keeps_symmetric && (at.ranking || at.one_will_do);
            const bit_set skipped = may_skip && is_symmetric(m, s, rule, c, views)
                                        ? spare_bins(s, r, c, views, largest->variable)
                                        : 0;
            if (skipped != 0) at.skipped_symmetric = true;
            chosen.variable = largest->variable;
            chosen.sides = s.mask(largest->variable) ^ skipped;
            return true;
        }
        return false;
    }

private:
    static constexpr bool is_open(const Space& s, const view& v) {
        return v.variable >= 0 && !s.is_fixed(v.variable);
    }

    /// If an objective is a `max` of plain variables, marks those.
    constexpr void mark_arms(const Model& m, int k) {
        if (m.all_terms_in(m.pivots[k].term, [](const term& t) {
                return t.op == operation::greatest || t.op == operation::variable;
            }))
            m.all_terms_in(m.pivots[k].term, [this, k](const term& t) {
                if (t.op == operation::variable) under_max[k][t.left / 64] |= one << t.left % 64;
                return true;
            });
    }

    /// Whether nothing but this rule, and the `max` of all its bins, can tell two bins apart.
    constexpr bool is_symmetric(const Model& m, const Space& s, int rule, const compound& c,
                                const view* views) const {
        if (m.shapes[rule].conjuncts != 1) return false;
        for (const view* v = views + c.rows; v != views + c.count; ++v)
            if (v->factor != 0 || (v > views + c.rows + c.rows && v->offset != v[-1].offset))
                return false;
        const auto& active = s.now.active;
        bit_set readers[Model::part_sets]{};
        for (const view* v = views; v != views + c.rows; ++v)
            if (is_open(s, *v))
                for (int set = 0; set != Model::part_sets; ++set)
                    readers[set] |= m.reading[v->variable][set] & active[set];
        readers[rule / 64] ^= one << rule % 64;
        for (int k = 0; k != Model::objective_count; ++k) {
            const int part = Model::rule_count + k;
            for (const view* v = views; v != views + c.rows && contains(readers, part); ++v)
                if (is_open(s, *v) && !contains(under_max[k], v->variable)) return false;
            readers[part / 64] &= ~(one << part % 64);
        }
        for (const bit_set others : readers)
            if (others != 0) return false;
        return true;
    }

    /// The bins that hold nothing and are open to just the same items as an earlier one that is
    /// empty.
    static constexpr bit_set spare_bins(const Space& s, run& r, const compound& c,
                                        const view* views, int variable) {
        const initial_domain& d = s.domain[variable];
        if (d.step <= 0 || d.size > 64) return 0;
        bit_set empty = s.mask(variable);
        for (const view* v = views; v != views + c.rows; ++v) {
            if (v->variable >= 0 && s.absent[v->variable]) continue;
            if (v->variable < 0 || v->offset != views->offset) return 0;
            if (const initial_domain& own = s.domain[v->variable];
                own.first != d.first || own.step != d.step || own.size > 64)
                return 0;
            if (s.is_fixed(v->variable)) empty &= ~(one << s.candidate[v->variable]);
        }
        const bit_set first = empty & (0 - empty);
        for (const view* v = views; v != views + c.rows; ++v)
            if (const bit_set bits = s.mask(v->variable); bits != 0)
                empty &= (bits & first) != 0 ? bits : ~bits;
        r.cost += 6 * cost::test * c.rows;
        return empty ^ first;
    }
};

}  // namespace foregone::detail::solver
