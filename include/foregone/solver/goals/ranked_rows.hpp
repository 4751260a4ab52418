/// Whole rows with their objectives, for the goals that keep more than one.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../support/numbers.hpp"
#include "../kernel/meter.hpp"
#include "../kernel/mistake.hpp"
#include "../propagators/objective.hpp"

namespace foregone::detail::solver {

/// Every slice of a search copies its rows, so there are at most so many, with so many values.
inline constexpr int most_ranked_rows = 4096;
inline constexpr std::int32_t most_ranked_values = 131'072;

template <class Model>
struct ranked_row {
    static constexpr int variables = Model::variable_count;

    std::int64_t value[variables];
    std::int64_t pick[variables];
    only_if<Model::has(kind::formula), formula_objectives<Model>> formulas;

    constexpr void take([[maybe_unused]] const Model& m, [[maybe_unused]] mistake& flaw, run& r,
                        const std::int64_t* codes, const std::int64_t* picks) {
        for (int v = 0; v != variables; ++v) value[v] = codes[v], pick[v] = picks[v];
        r.cost += cost::call + cost::turn * variables;
        if constexpr (Model::has(kind::formula)) formulas.measure_row(m, flaw, r, value);
    }

    constexpr void check_defined([[maybe_unused]] mistake& flaw) const {
        if constexpr (Model::has(kind::formula)) formulas.check_defined(flaw);
    }

    /// Negative if the run's objective, which is a lambda, ranks `codes` above this row.
    constexpr int rank_by_lambda(const Model& m, run& r, const std::int64_t* codes) const {
        trial<variables> both{};
        for (int v = 0; v != variables; ++v) both.value[v] = codes[v], both.incumbent[v] = value[v];
        r.cost += cost::call + 2 * cost::test + cost::turn * variables;
        return Model::ranks[r.rule](m.parts, both);
    }

    /// Negative if the objectives rank this row above the other, and 0 for a tie.
    constexpr int rank(const Model& m, [[maybe_unused]] mistake& flaw, run& r,
                       const ranked_row& other) const {
        int order = 0;
        for (int k = 0; k != Model::objective_count && order == 0; ++k)
            if (m.shapes[r.rule = Model::rule_count + k].kind == kind::lambda) {
                order = other.rank_by_lambda(m, r, value);
            } else if constexpr (Model::has(kind::formula)) {
                r.cost += 2 * cost::call;
                order = compare_exactly(
                    m, flaw, r, {m.roots[r.rule], value, formulas.scores[k].objective.value},
                    {m.roots[r.rule], other.value, other.formulas.scores[k].objective.value});
            }
        return order;
    }

    /// The same, with the earlier row first on a tie.
    constexpr int compare(const Model& m, mistake& flaw, run& r, const ranked_row& other) const {
        if (const int order = rank(m, flaw, r, other); order != 0) return order;
        int v = 0;
        while (v != variables && pick[v] == other.pick[v]) ++v;
        r.cost += cost::turn * v;
        return v == variables ? 0 : pick[v] < other.pick[v] ? -1 : 1;
    }
};

/// In the order of `best`.
template <class Model>
struct ranked_rows {
    static constexpr int capacity =
        static_cast<int>(addressable(most_ranked_values / Model::variable_count < most_ranked_rows
                                         ? most_ranked_values / Model::variable_count
                                         : most_ranked_rows,
                                     8 * sizeof(ranked_row<Model>)));

    int count;
    bool overflowed;
    /// The places in `rows`. The one after the last is free.
    int order[capacity + 1];
    ranked_row<Model> rows[capacity + 1];

    [[nodiscard]] constexpr const ranked_row<Model>& operator[](int rank) const {
        return rows[order[rank]];
    }
};

}  // namespace foregone::detail::solver
