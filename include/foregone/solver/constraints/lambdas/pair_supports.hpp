/// Remembers what the `require_pairs` rules that name no other variable allow beside each
/// candidate, so that their lambdas are asked once about each pair.
#pragma once

#include "lambda_tests.hpp"

namespace foregone::detail::solver {

template <class Model>
struct pair_supports {
    static constexpr int variables = Model::variable_count;

    /// A candidate's list has other variables, and the candidates that it leaves them. It ends at a
    /// variable of -1. This is its start, from 1, or 0 if it is not worked out.
    int start[variables][64];
    int variable[table_capacity];
    bit_set allowed[table_capacity];
    int used;

    /// Narrows the other variables by the list of the run's variable, which must have one.
    constexpr bool apply(const Model& m, any_store auto& s, run& r) const {
        const auto& mask = s.now.mask;
        const int first = start[r.variable][s.candidate[r.variable]] - 1;
        int at = first;
        for (int e = 0; (e = variable[at]) >= 0; ++at)
            if ((mask[e] & ~allowed[at]) != 0 && !keep_only(m, s, e, mask[e] & allowed[at])) break;
        r.cost += cost::turn * (1 + at - first);
        return variable[at] < 0;
    }

    /// Works out the list of the run's variable under these `rules`, if there is room. It must hold
    /// at every node, so it covers all that the base has. A lambda may count on an all_different,
    /// as one that divides by a difference does, so it is not asked about what that rules out.
    constexpr void add_list(const Model& m, any_store auto& s, run& r, const bit_set* rules,
                            const auto&... all_different) {
        if (used + variables > table_capacity) return;
        const int v = r.variable;
        bit_set asked[variables];
        for (int e = 0; e != variables; ++e) asked[e] = e == v ? 0 : s.widest_mask(e);
        (all_different.strike_equal_keys(m, s, r, asked), ...);
        start[v][s.candidate[v]] = used + 1;
        run test = r;
        for (int e = 0; e != variables; ++e) {
            if (asked[e] == 0) continue;
            const std::int64_t value = s.value[e];
            const value_run values = s.values(m, e, 0);
            bit_set kept = asked[e];
            for (int set = 0; set != Model::part_sets; ++set)
                for (bit_set rest = m.reading[e][set] & m.reading[v][set] & rules[set];
                     rest != 0 && kept != 0; rest &= rest - 1) {
                    test.rule = 64 * set + FOREGONE_DETAIL_LOWEST_BIT(rest);
                    kept = ask(m, s, test, values, kept, e < v ? e : v, e < v ? v : e);
                }
            s.value[e] = value;
            if (kept == asked[e]) continue;
            variable[used] = e;
            allowed[used++] = ~(asked[e] ^ kept);
        }
        variable[used] = -1;
        allowed[used++] = 0;
        r.cost = test.cost + 2 * cost::turn * variables;
    }
};

}  // namespace foregone::detail::solver
