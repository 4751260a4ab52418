/// `at` of a constant table, and `map`: bounded by the least and the greatest entry that is left.
#pragma once

#include <cstdint>

#include "../../kernel/meter.hpp"
#include "binding.hpp"
#include "bounds.hpp"
#include "entries.hpp"
#include "indices.hpp"
#include "terms.hpp"

namespace foregone::detail::solver {

/// Keeps an index inside its list, for a compound that must have a value.
constexpr bool keep_inside(const auto& m, auto& now, int index, double size, int cause) {
    if (now.at[index].known) return tighten(now, m.terms[index], now.at[index], 0, size - 1, cause);
    return insist_on(m, now, index, cause), true;
}

constexpr bool is_inside(const bounds& x, double size) {
    return x.known && x.low >= 0 && x.high < size;
}

/// The entries that are left: those at each of `rows` times `width`, plus each of `columns`.
struct look_up {
    index_set rows;
    index_set columns;
    const double* kept;
    int width;

    /// Returns false if an index may be outside. Either set is empty if there are too many entries.
    constexpr bool read(const auto& m, const auto& s, const auto& now, const term& t) {
        const compound& c = m.compounds[t.left];
        const operand* const o = m.operands + c.first;
        kept = s.cache.of(t.left);
        width = c.columns;
        columns.count = 1;
        columns.value[0] = 0;
        if (t.op == operation::map) return rows.read_candidates(s, c.variable), true;
        if (!is_inside(now.at[o[0].term], c.rows) ||
            (c.count == 2 && !is_inside(now.at[o[1].term], c.columns)))
            return false;
        rows.read_term(m, s, now.at[o[0].term], o[0].term);
        if (c.count == 2) columns.read_term(m, s, now.at[o[1].term], o[1].term);
        // One run must fit in an evaluation.
        if (rows.count * columns.count > (kept != nullptr ? 8 : 1) * index_set::widest)
            rows.count = 0;
        return true;
    }

    [[nodiscard]] constexpr int size() const { return rows.count * columns.count; }

    /// Calls `use(row, column, entry)` with the places in the two sets.
    constexpr void for_each(const auto& m, auto& s, run& r, const compound& c,
                            const auto& use) const {
        r.cost += cost::call + cost::test * size();
        for (int i = 0; i != rows.count; ++i)
            for (int j = 0; j != columns.count; ++j)
                use(i, j,
                    kept != nullptr
                        ? kept[rows.value[i] * width + columns.value[j]]
                        : fetch_entry(m, s, r, c, rows.value[i] * width + columns.value[j]));
    }
};

constexpr bool bound_look_up(const auto& m, auto& s, run& r, const auto& now, const term& t,
                             bounds& z) {
    const compound& c = m.compounds[t.left];
    look_up left;
    if (!left.read(m, s, now, t)) return false;
    double low = huge;
    double high = -huge;
    if (left.size() != 0) {
        left.for_each(m, s, r, c, [&](int /*i*/, int /*j*/, double entry) {
            low = entry < low ? entry : low, high = entry > high ? entry : high;
        });
    } else if (left.kept != nullptr) {
        low = s.cache.tables[t.left].least, high = s.cache.tables[t.left].greatest;
    } else if (c.boolean) {
        low = 0, high = 1;
    } else {
        return false;
    }
    z.low = around(low, rough_slack, t.whole).low;
    z.high = around(high, rough_slack, t.whole).high;
    return true;
}

constexpr bool solve_look_up(const auto& m, auto& s, run& r, auto& now, const term& t,
                             const bounds& z) {
    const compound& c = m.compounds[t.left];
    if (!z.known) {
        for (int k = 0; k != c.count; ++k)
            if (!keep_inside(m, now, m.operands[c.first + k].term, k == 0 ? c.rows : c.columns,
                             z.cause))
                return false;
        return true;
    }
    look_up left;
    if (!left.read(m, s, now, t) || left.size() == 0) return true;
    for (int i = 0; i != left.rows.count; ++i) left.rows.supported[i] = false;
    for (int j = 0; j != left.columns.count; ++j) left.columns.supported[j] = false;
    left.for_each(m, s, r, c,
                  [&left, low = around(z.low, rough_slack, t.whole).low,
                   high = around(z.high, rough_slack, t.whole).high](int i, int j, double entry) {
                      if (entry >= low && entry <= high)
                          left.rows.supported[i] = left.columns.supported[j] = true;
                  });
    return left.rows.keep_supported(m, s, now, z.cause) &&
           (c.count != 2 || left.columns.keep_supported(m, s, now, z.cause));
}

}  // namespace foregone::detail::solver
