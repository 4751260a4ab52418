/// `at` of a constant table, and `map`: bounded by the least and the greatest entry that is left.
#pragma once

#include "entries.hpp"
#include "indices.hpp"
#include "variable_terms.hpp"

namespace foregone::detail::solver {

/// The entries that are left: those at each of `rows` times `width`, plus each of `columns`.
struct table_entries {
    index_set rows;
    index_set columns;
    const double* cached;
    int width;
    int size;             ///< 0 if there are too many.
    bool skips_diagonal;  ///< The two indices must differ, as those of a leg of a tour do.

    /// Returns false if an index may be outside.
    constexpr bool read(const any_term_access auto& on, const term& t) {
        const compound& c = on.m.compounds[t.left];
        const operand* const o = on.m.operands + c.first;
        cached = on.n.cache.of(t.left);
        width = c.columns;
        columns.count = 1;
        skips_diagonal = false;
        columns.value[0] = 0;
        if (t.op == operation::map) {
            rows.read_candidates(on.s, c.variable);
            size = rows.count;
            return true;
        }
        if (!is_inside(on.n.state.at[o[0].term], c.rows) ||
            (c.count == 2 && !is_inside(on.n.state.at[o[1].term], c.columns)))
            return false;
        rows.read_term(on, o[0].term);
        if (c.count == 2) columns.read_term(on, o[1].term);
        size = rows.count * columns.count;
        if constexpr (std::remove_cvref_t<decltype(on.m)>::has(kind::all_different))
            skips_diagonal = on.s.eager && c.count == 2 && size > 1 &&
                             on.m.terms[o[0].term].op == operation::variable &&
                             on.m.terms[o[1].term].op == operation::variable &&
                             on.m.keeps_apart(on.s.now.active, on.m.terms[o[0].term].left,
                                              on.m.terms[o[1].term].left);
        // One run must fit in an evaluation.
        if (size > (cached != nullptr ? 8 : 1) * index_set::widest) size = 0;
        return true;
    }

    /// Calls `use(row, column, entry)` with the places in the two sets.
    constexpr void for_each(const any_term_access auto& on, const compound& c,
                            const auto& use) const {
        on.r.cost += cost::call + cost::test * size;
        const std::int64_t* const across = columns.value;
        const double* const kept = cached;
        for (int i = 0, end = columns.count; i != rows.count; ++i) {
            const std::int64_t skipped = skips_diagonal ? rows.value[i] : -1;
            const std::int64_t start = rows.value[i] * width;
            for (int j = 0; j != end; ++j)
                across[j] == skipped
                    ? void()
                    : use(i, j,
                          kept != nullptr ? kept[start + across[j]]
                                          : fetch_entry(on.m, on.s, on.r, c, start + across[j]));
        }
    }

    /// The least and the greatest. It is the inner loop of a tour, so kept entries get no call.
    constexpr void bound(const any_term_access auto& on, const compound& c, bounds& z) const {
        double low = huge;
        double high = -huge;
        if (cached == nullptr) {
            for_each(on, c, [&low, &high](int /*i*/, int /*j*/, double entry) {
                low = entry < low ? entry : low, high = entry > high ? entry : high;
            });
        } else {
            on.r.cost += cost::call + cost::test * size;
            const std::int64_t* const across = columns.value;
            for (int i = 0, end = columns.count; i != rows.count; ++i) {
                const std::int64_t skipped = skips_diagonal ? rows.value[i] : -1;
                const double* const row = cached + rows.value[i] * width;
                double entry = 0;
                for (int j = 0; j != end; ++j)
                    across[j] == skipped ? 0
                                         : (entry = row[across[j]], low = entry < low ? entry : low,
                                            high = entry > high ? entry : high);
            }
        }
        z.low = low, z.high = high;
    }
};

constexpr bool bound_table_term(const any_term_access auto& on, const term& t, bounds& z) {
    const compound& c = on.m.compounds[t.left];
    table_entries left;
    if (!left.read(on, t)) return false;
    if (left.size != 0) {
        left.bound(on, c, z);
    } else if (left.cached != nullptr || c.boolean) {
        z.low = left.cached != nullptr ? on.n.cache.tables[t.left].least : 0;
        z.high = left.cached != nullptr ? on.n.cache.tables[t.left].greatest : 1;
    } else {
        return false;
    }
    if (t.whole && z.low > -exact_limit && z.high < exact_limit) return true;
    z.low = around(z.low, rough_slack, t.whole).low;
    z.high = around(z.high, rough_slack, t.whole).high;
    return true;
}

constexpr bool solve_table_term(const any_term_access auto& on, const term& t, const bounds& z) {
    const compound& c = on.m.compounds[t.left];
    for (int k = 0; k != c.count && !z.known; ++k)
        if (!keep_inside(on, on.m.operands[c.first + k].term, k == 0 ? c.rows : c.columns, z.cause))
            return false;
    table_entries left;
    if (!z.known || !left.read(on, t) || left.size == 0) return true;
    for (int i = 0; i != left.rows.count; ++i) left.rows.supported[i] = false;
    for (int j = 0; j != left.columns.count; ++j) left.columns.supported[j] = false;
    const double low = around(z.low, rough_slack, t.whole).low;
    const double high = around(z.high, rough_slack, t.whole).high;
    left.for_each(on, c, [&left, low, high](int in_rows, int in_columns, double entry) {
        if (entry >= low && entry <= high)
            left.rows.supported[in_rows] = left.columns.supported[in_columns] = true;
    });
    return left.rows.keep_supported(on, z.cause) &&
           (c.count != 2 || left.columns.keep_supported(on, z.cause));
}

}  // namespace foregone::detail::solver
