/// Large neighbourhood search: each round keeps most of the incumbent, and searches the rest for a
/// while. The share that is set free follows what a round can exhaust.
#pragma once

#include "../kernel/brancher.hpp"

namespace foregone::detail::solver {

struct neighbourhoods {
    /// A round may take as long as the first row did, and at least this long.
    static constexpr std::int64_t shortest_round = 1000 * cost::per_node;
    static constexpr double first_share = 0.1875;
    static constexpr double share_step = 1.0625;
    /// After this many rounds with no better row, they get half as long again.
    static constexpr int patience = 24;

    std::int64_t allowance;  ///< The work of a round, or 0 before the first row.
    double share;
    int stale_rounds;
    bool by_stretch;  ///< The free variables are next to each other. Every other round is random.

    constexpr void begin(std::int64_t work_of_first_row) {
        allowance = work_of_first_row < shortest_round ? shortest_round : work_of_first_row;
        share = first_share;
    }

    constexpr void end_round(bool was_exhausted, int variables) {
        share = was_exhausted ? share * share_step : share / share_step;
        if (const double least = 1 / static_cast<double>(variables + 1); share < least)
            share = least;
        if (++stale_rounds == patience) {
            stale_rounds = 0;
            allowance += allowance / 2;
        }
    }

    /// Frees about `share` of the variables. A brancher may free others, and restrict some in its
    /// own way. Returns false if the rest leave no row.
    template <any_model Model>
    constexpr bool confine_near_incumbent(const Model& m, any_space auto& s, auto& tree) {
        by_stretch = !by_stretch;
        const double from = tree.at.random();
        neighbourhood<Model::variable_count> nearby{share, by_stretch ? from : -1, {}, {}};
        for (int i = 0; i != s.scope_size; ++i)
            nearby.is_free[s.scope[i]] = by_stretch
                                             ? nearby.covers(static_cast<double>(i) / s.scope_size)
                                             : tree.at.random() < share;
        run r{Model::part_count, 2 * cost::choice * s.scope_size};
        tree.template call_hooks<&brancher_traits::shapes_neighbourhoods>(
            [&, &m = m, &s = s](const auto& hooked) { hooked.restrict(m, s, r, nearby); });
        s.meter.charge(r);
        for (int i = 0; i != s.scope_size; ++i) {
            const int v = s.scope[i];
            const std::int64_t own = s.incumbent_candidate[v];
            // A variable that must change for a better row has lost its candidate already.
            if (!nearby.is_free[v] && !nearby.may_move[v] && s.has(v, own) &&
                !confine(m, s, v, own, own))
                return false;
        }
        return true;
    }
};

}  // namespace foregone::detail::solver
