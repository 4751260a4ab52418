/// Whole rows with their objectives, for the searches that keep more than one.
#pragma once

#include "objective_bound.hpp"

namespace foregone::detail::solver {

/// Every slice of a search copies its rows, so there are at most so many, with so many values.
inline constexpr int most_ranked_rows = 4096;
inline constexpr std::int32_t most_ranked_values = 131'072;

template <class Model>
struct ranked_row {
    static constexpr int variables = Model::variable_count;
    static constexpr bool has_formulas = Model::has(kind::formula);

    std::int64_t value[variables];
    std::int64_t candidate[variables];
    only_if<has_formulas, formula_scores<Model>> scores;

    constexpr void take([[maybe_unused]] const Model& m, [[maybe_unused]] mistake& flaw, run& r,
                        const std::int64_t* codes, const std::int64_t* candidates) {
        for (int v = 0; v != variables; ++v) value[v] = codes[v], candidate[v] = candidates[v];
        r.cost += cost::call + cost::turn * variables;
        if constexpr (has_formulas) scores.measure_row(m, flaw, r, value);
    }

    constexpr void check_defined([[maybe_unused]] mistake& flaw) const {
        if constexpr (has_formulas) scores.check_defined(flaw);
    }

    /// Negative if the objectives rank this row above the other, and 0 for a tie.
    constexpr int rank(const Model& m, [[maybe_unused]] mistake& flaw, run& r,
                       const ranked_row& other) const {
        int order = 0;
        for (int k = 0; k != Model::objective_count && order == 0; ++k)
            if (m.shapes[r.rule = Model::rule_count + k].kind == kind::lambda) {
                order = other.rank_by_lambda(m, r, value);
            } else if constexpr (has_formulas) {
                r.cost += 2 * cost::call;
                order = compare_exactly(
                    m, flaw, r, {m.roots[r.rule], value, scores.of[k].objective.value},
                    {m.roots[r.rule], other.value, other.scores.of[k].objective.value});
            }
        return order;
    }

    /// The same, with the earlier row first on a tie.
    constexpr int compare(const Model& m, mistake& flaw, run& r, const ranked_row& other) const {
        if (const int order = rank(m, flaw, r, other); order != 0) return order;
        int v = 0;
        while (v != variables && candidate[v] == other.candidate[v]) ++v;
        r.cost += cost::turn * v;
        if (v == variables) return 0;
        return candidate[v] < other.candidate[v] ? -1 : 1;
    }

    /// A node against this row, by the run's objective. If it `narrows`, it caps that objective.
    template <any_space Space>
    constexpr standing compare_node(const Model& m, Space& whole, run& r, bool at_row,
                                    [[maybe_unused]] bool narrows) const {
        typename Space::store_type& s = whole;
        const bool is_settled = at_row || s.is_settled(r.rule);
        r.cost += cost::call;
        if constexpr (has_formulas)
            if (bool cut_tie = true; m.shapes[r.rule].kind == kind::formula) {
                network<Model>& n = whole.propagators;
                if (!is_settled && !narrows) return scores.compare_bounds(m, n, r.rule);
                return scores.compare_node(m, s, r, n, value, is_settled, at_row, &cut_tie);
            }
        if (!(Space::eager ? is_settled : at_row)) return standing::unknown;
        return standing_by(rank_by_lambda(m, r, s.value));
    }

private:
    /// Negative if the run's objective, which is a lambda, ranks `codes` above this row.
    constexpr int rank_by_lambda(const Model& m, run& r, const std::int64_t* codes) const {
        trial<variables> both{};
        for (int v = 0; v != variables; ++v) both.value[v] = codes[v], both.incumbent[v] = value[v];
        r.cost += cost::call + 2 * cost::test + cost::turn * variables;
        return Model::ranks[r.rule](m.parts, both);
    }
};

/// In the order of `best`.
template <class Model>
struct ranked_rows {
    static constexpr int most_that_fit = most_ranked_values / Model::variable_count;
    static constexpr int capacity = static_cast<int>(
        addressable(most_that_fit < most_ranked_rows ? most_that_fit : most_ranked_rows,
                    8 * sizeof(ranked_row<Model>)));

    int count;
    int order[capacity + 1];  ///< The places in `rows`. The one after the last is free.
    ranked_row<Model> rows[capacity + 1];

    [[nodiscard]] constexpr const ranked_row<Model>& operator[](int rank) const {
        return rows[order[rank]];
    }
};

}  // namespace foregone::detail::solver
