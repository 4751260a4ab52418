/// Places the largest item first, and tries only one of the bins that are empty and alike.
#pragma once

#include <cstdint>

#include "../../support/intrinsics.hpp"
#include "../kernel/space.hpp"
#include "../propagators/bin_packing.hpp"
#include "choices.hpp"

namespace foregone::detail::solver {

template <class Model, class Space>
struct packing {
    using data = data_of<kind::bin_packing, Model>;

    struct placement {
        int variable;
        bit_set skipped;  ///< Each row with one of these has a twin that is no worse.
    };

    /// For each objective that is the `max` of some variables, those.
    bit_set under_max[Model::objective_count + 1][Model::variable_count / 64 + 1];

    constexpr void survey(const Model& m) {
        for (int k = 0; k != Model::objective_count; ++k)
            if (m.shapes[Model::rule_count + k].kind == kind::formula && m.pivots[k].direction > 0)
                mark_arms(m, k);
    }

    /// `one_twin` says that a row may stand for its twins.
    constexpr placement choose(const Model& m, Space& s, const bit_set* in_scope,
                               bool one_twin) const {
        const data& own = m;
        for (run r{0, 0, 0, 0, 0}; r.instance != own.instance_count; ++r.instance) {
            r.rule = own.rule_of[r.instance];
            if (!contains(s.now.active, r.rule) || !contains(in_scope, r.rule) ||
                own.instances[r.instance].follows)
                continue;
            const compound& c = m.compounds[m.terms[own.instances[r.instance].term].left];
            const view* const views = own.views + own.instances[r.instance].first;
            const view* largest = nullptr;
            for (const view* v = views; v != views + c.rows; ++v)
                if (v->variable >= 0 && s.now.bits[v->variable] != 0 &&
                    s.now.end[v->variable] == 0 &&
                    (largest == nullptr || v[c.rows].offset > largest[c.rows].offset))
                    largest = v;
            s.meter.work += 3 * cost::test * c.rows;
            if (largest != nullptr)
                return {largest->variable,
                        one_twin ? twins_of(m, s, r.rule, c, views, largest->variable) : 0};
        }
        return {no_variable, 0};
    }

private:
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
        if (m.shapes[rule].pieces != 1) return false;
        for (const view* v = views + c.rows; v != views + c.count; ++v)
            if (v->factor != 0 || (v > views + c.rows + c.rows && v->offset != v[-1].offset))
                return false;
        bit_set readers[Model::part_sets]{};
        for (const view* v = views; v != views + c.rows; ++v)
            for (int set = 0;
                 set != Model::part_sets && v->variable >= 0 && s.now.bits[v->variable] != 0; ++set)
                readers[set] |= m.touching[v->variable][set] & s.now.active[set];
        readers[rule / 64] ^= one << rule % 64;
        for (int k = 0; k != Model::objective_count; ++k) {
            const int part = Model::rule_count + k;
            for (const view* v = views; v != views + c.rows && contains(readers, part); ++v)
                if (v->variable >= 0 && s.now.bits[v->variable] != 0 &&
                    !contains(under_max[k], v->variable))
                    return false;
            readers[part / 64] &= ~(one << part % 64);
        }
        for (const bit_set others : readers)
            if (others != 0) return false;
        return true;
    }

    /// The bins that hold nothing and are open to just the same items as an earlier one that is
    /// empty.
    constexpr bit_set twins_of(const Model& m, Space& s, int rule, const compound& c,
                               const view* views, int variable) const {
        const initial_domain& d = s.domain[variable];
        if (d.step <= 0 || d.size > 64 || !is_symmetric(m, s, rule, c, views)) return 0;
        bit_set empty = s.now.bits[variable];
        for (const view* v = views; v != views + c.rows; ++v) {
            if (is_lacking(s, *v)) continue;
            if (v->variable < 0 || v->offset != views->offset) return 0;
            if (const initial_domain& own = s.domain[v->variable];
                own.first != d.first || own.step != d.step || own.size > 64)
                return 0;
            if (s.now.bits[v->variable] == 0) empty &= ~(one << s.pick[v->variable]);
        }
        const bit_set first = empty & (0 - empty);
        for (const view* v = views; v != views + c.rows; ++v)
            if (const bit_set bits = s.now.bits[v->variable]; bits != 0)
                empty &= (bits & first) != 0 ? bits : ~bits;
        s.meter.work += 6 * cost::test * c.rows;
        return empty ^ first;
    }
};

}  // namespace foregone::detail::solver
