/// Where the first objective is a sum, tries first the value that adds the least to it.
#pragma once

#include <cstdint>

#include "../../support/intrinsics.hpp"
#include "../kernel/domains.hpp"
#include "../kernel/space.hpp"
#include "../propagators/formula.hpp"
#include "../propagators/formulas/look_ups.hpp"

namespace foregone::detail::solver {

template <class Model, class Space>
struct cheapest_first {
    enum pricing : std::uint8_t { unpriced, by_value, by_table };

    pricing priced[Model::variable_count];

    constexpr void survey(const Model& m) {
        for_each_addend(m, [this, &m = m](const term& t, double /*weight*/) {
            if (t.op == operation::variable && priced[t.left] == unpriced)
                priced[t.left] = by_value;
            if (t.op == operation::map) priced[m.variable_in(t)] = by_table;
            for (int k = 0; t.op == operation::table && k != m.compounds[t.left].count; ++k)
                if (const int variable = index_in(m, t, k); variable >= 0)
                    priced[variable] = by_table;
        });
    }

    /// The cheapest of some candidates of a mask, as a bit.
    constexpr bit_set choose(const Model& m, Space& s, int variable, bit_set among) const {
        double prices[64]{};
        run r{Model::rule_count, 0, 0, 0, 0};
        for_each_addend(m, [&, &m = m, &s = s](const term& t, double weight) {
            r.cost += cost::test;
            if (t.op == operation::variable && t.left == variable)
                for (bit_set rest = among; rest != 0; rest &= rest - 1)
                    prices[FOREGONE_DETAIL_LOWEST_BIT(rest)] +=
                        weight *
                        number_at(m, s, t, s.now.low[variable] + FOREGONE_DETAIL_LOWEST_BIT(rest));
            if constexpr (Model::has(kind::tables))
                if (t.op == operation::map || t.op == operation::table)
                    add_entries(m, s, r, t, weight, variable, prices);
        });
        s.meter.charge(r);
        int cheapest = FOREGONE_DETAIL_LOWEST_BIT(among);
        for (bit_set rest = among; rest != 0; rest &= rest - 1)
            if (prices[FOREGONE_DETAIL_LOWEST_BIT(rest)] < prices[cheapest])
                cheapest = FOREGONE_DETAIL_LOWEST_BIT(rest);
        return one << cheapest;
    }

private:
    static constexpr void for_each_addend(const Model& m, const auto& use) {
        if (m.shapes[Model::rule_count].kind != kind::formula || m.pivots[0].direction == 0) return;
        const term& t = m.terms[m.pivots[0].term];
        if (t.op != operation::total) return use(t, m.pivots[0].direction);
        const compound& c = m.compounds[t.left];
        for (int k = c.first; k != c.first + c.count; ++k)
            use(m.terms[m.operands[k].term],
                static_cast<double>(m.pivots[0].direction * m.operands[k].factor));
    }

    static constexpr int index_in(const Model& m, const term& t, int k) {
        const term& index = m.terms[m.operands[m.compounds[t.left].first + k].term];
        return index.op == operation::variable ? index.left : -1;
    }

    /// In a matrix, a value costs the least that the other index allows.
    static constexpr void add_entries(const Model& m, Space& s, run& r, const term& t,
                                      double weight, int variable, double* prices) {
        const compound& c = m.compounds[t.left];
        const bool by_row = (t.op == operation::map ? c.variable : index_in(m, t, 0)) == variable;
        if (!by_row && (c.count != 2 || index_in(m, t, 1) != variable)) return;
        look_up left;
        if (!left.read(m, s, static_cast<const part_of<kind::formula, Space>&>(s).terms, t) ||
            left.size() == 0)
            return;
        const index_set& own = by_row ? left.rows : left.columns;
        double least[64]{};
        left.for_each(m, s, r, c, [&](int i, int j, double entry) {
            if (double& known = least[by_row ? i : j];
                (by_row ? j : i) == 0 || weight * entry < known)
                known = weight * entry;
        });
        for (int k = 0; k != own.count; ++k)
            prices[FOREGONE_DETAIL_LOWEST_BIT(own.bit[k])] += least[k];
    }
};

}  // namespace foregone::detail::solver
