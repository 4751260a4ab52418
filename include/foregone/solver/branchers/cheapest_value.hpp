/// Where the first objective is a sum, tries first the value that adds the least to it.
#pragma once

#include "../expressions/table_terms.hpp"
#include "enumeration.hpp"

namespace foregone::detail::solver {

template <class Model, class Space>
struct cheapest_value : brancher {
    static constexpr brancher_traits traits{
        .role = Model::objective_count != 0 ? role::splitter : role::none, .surveys = true};

    /// A variable that is an addend is halved while it has more candidates than this.
    static constexpr int few_candidates = 3;

    bool is_addend[Model::variable_count];
    bool is_index[Model::variable_count];  ///< Of a table or map that is an addend.

    constexpr void survey(const Model& m, const Space& /*s*/) {
        for_each_addend(m, [this, &m = m](const term& t, double /*weight*/) {
            if (t.op == operation::variable) is_addend[t.left] = true;
            if (t.op == operation::map) is_index[m.variable_in(t)] = true;
            for (int k = 0; t.op == operation::table && k != m.compounds[t.left].count; ++k)
                if (index_in(m, t, k) >= 0) is_index[index_in(m, t, k)] = true;
        });
    }

    constexpr bool choose(const Model& m, Space& s, run& r,
                          const branching<Model::variable_count>& at, choice& c) const {
        const int v = c.variable;
        return at.ranking && !s.is_range(v) &&
               (is_index[v] || (is_addend[v] && (c.sides != 0 || s.size(v) <= few_candidates))) &&
               enumeration<Model, Space>::choose(m, s, r, at, c);
    }

    static constexpr auto untried = enumeration<Model, Space>::untried;

    static constexpr commitment commit(const Model& m, Space& s, run& r,
                                       const branching<Model::variable_count>& at, choice& c) {
        if (c.leaning != leaning::none)
            return enumeration<Model, Space>::commit(
                m, s, r, at, c,
                c.leaning == leaning::low ? all_bits : one << FOREGONE_DETAIL_HIGHEST_BIT(c.sides));
        const bool has_prices = (c.sides & (c.sides - 1)) != 0 && !s.is_range(c.variable) &&
                                s.mask_base(c.variable) == c.low;
        return enumeration<Model, Space>::commit(
            m, s, r, at, c, has_prices ? cheapest({m, s, r, s.propagators}, c) : all_bits);
    }

private:
    using store_type = typename Space::store_type;

    static constexpr bit_set cheapest(const term_access<Model, store_type>& on, const choice& c) {
        double prices[64]{};
        on.r.rule = Model::rule_count;
        on.r.cost += cost::choice;
        for_each_addend(on.m, [&prices, &on = on, &c = c](const term& t, double addend_weight) {
            on.r.cost += cost::test;
            if (t.op == operation::variable && t.left == c.variable)
                for (bit_set rest = c.sides; rest != 0; rest &= rest - 1)
                    prices[FOREGONE_DETAIL_LOWEST_BIT(rest)] +=
                        addend_weight *
                        number_at(on.m, on.s, t, c.low + FOREGONE_DETAIL_LOWEST_BIT(rest));
            if constexpr (Model::has(kind::tables))
                if ((t.op == operation::map || t.op == operation::table) &&
                    (on.m.blocks_of(c.variable) & t.block) != 0)
                    add_entries(on, t, addend_weight, c.variable, prices);
        });
        int found = FOREGONE_DETAIL_LOWEST_BIT(c.sides);
        for (bit_set rest = c.sides; rest != 0; rest &= rest - 1)
            if (prices[FOREGONE_DETAIL_LOWEST_BIT(rest)] < prices[found])
                found = FOREGONE_DETAIL_LOWEST_BIT(rest);
        return one << found;
    }

    /// Calls `use(term, weight)` with each addend of the first objective.
    static constexpr void for_each_addend(const Model& m, const auto& use) {
        if (m.shapes[Model::rule_count].kind != kind::formula || m.pivots[0].direction == 0) return;
        const term& t = m.terms[m.pivots[0].term];
        if (t.op != operation::total) return use(t, m.pivots[0].direction);
        const compound& c = m.compounds[t.left];
        for (int k = c.first; k != c.first + c.count; ++k)
            use(m.terms[m.operands[k].term],
                static_cast<double>(m.pivots[0].direction * m.operands[k].factor));
    }

    /// The variable that is a table's `k`-th index, or -1.
    static constexpr int index_in(const Model& m, const term& t, int k) {
        const term& index = m.terms[m.operands[m.compounds[t.left].first + k].term];
        return index.op == operation::variable ? index.left : -1;
    }

    /// In a matrix, a value costs the least that the other index allows.
    static constexpr void add_entries(const term_access<Model, store_type>& on, const term& t,
                                      double weight, int variable, double* prices) {
        const compound& c = on.m.compounds[t.left];
        const bool by_row =
            (t.op == operation::map ? c.variable : index_in(on.m, t, 0)) == variable;
        if (!by_row && (c.count != 2 || index_in(on.m, t, 1) != variable)) return;
        table_entries left;
        if (!left.read(on, t) || left.size == 0) return;
        const index_set& own = by_row ? left.rows : left.columns;
        double least[64];
        for (int k = 0; k != own.count; ++k) least[k] = huge;
        left.for_each(on, c, [&](int i, int j, double entry) {
            double& known = least[by_row ? i : j];
            if (weight * entry < known) known = weight * entry;
        });
        for (int k = 0; k != own.count; ++k)
            prices[FOREGONE_DETAIL_LOWEST_BIT(own.bit[k])] += least[k];
    }
};

}  // namespace foregone::detail::solver
