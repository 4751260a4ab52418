/// The best row that a budget allows. It stops by its own meter, so the row depends on no compiler.
///
/// A search that does not end soon turns to large neighbourhoods: each round keeps most of the
/// incumbent, and searches the rest for a while. The share that is set free follows what a round
/// can exhaust. Once that is all, the incumbent is proven.
#pragma once

#include "complete_search.hpp"

namespace foregone::detail::solver {

template <any_model Model, manner Manner>
struct neighbourhood_search : search<Model, Manner> {
    using plain = search<Model, Manner>;
    using plain::stage, plain::tree;
    using typename plain::space_type;

    /// The plain search has a quarter of the budget, up to this. Most that ever end do so in it.
    static constexpr std::int64_t most_plain_work = 300'000 * cost::per_node;
    /// A round may take as long as the first row did, and at least this long.
    static constexpr std::int64_t shortest_round = 1000 * cost::per_node;
    static constexpr double first_share = 0.1875;
    static constexpr double share_step = 1.0625;
    /// After this many rounds with no better row, they get half as long again.
    static constexpr int patience = 24;

    // These are all in work.
    std::int64_t start;
    std::int64_t budget;
    std::int64_t deadline;   ///< Of the plain search, or of the round.
    std::int64_t allowance;  ///< Of a round, or 0 before the first row.

    double share;  ///< 0 before the first round.
    int stale_rounds;
    bool is_confined;  ///< The round has chosen its neighbourhood.
    bool by_stretch;   ///< The free variables are next to each other. Every other round is random.
    std::uint64_t seed;

    constexpr bool advance(const Model& m, std::int64_t limit, const auto& /*visit*/) {
        space_type& s = *this;
        while (stage < stage::prepared && !this->has_ended() && s.meter.work < limit)
            this->step(m, s, limit);
        if (stage < stage::prepared || this->has_ended()) return this->has_ended();
        // The preparation may have been another job's, so the budget starts after it.
        if (deadline == 0) start_budget(s.meter.work);
        if (limit > budget) limit = budget;
        while (!this->has_ended() && s.meter.work < limit) {
            if (stage != stage::searching || !tree.at.ranking || !this->has_row) {
                this->step(m, s, limit);
            } else if (allowance == 0) {
                allowance = s.meter.work - start;
                if (allowance < shortest_round) allowance = shortest_round;
            } else if (s.meter.work >= deadline) {
                begin_round(s, 1 / share_step);
            } else if (share == 0) {
                this->step(m, s, limit < deadline ? limit : deadline);
            } else {
                search_round(m, s, limit < deadline ? limit : deadline);
            }
        }
        if (this->has_ended()) return true;
        if (s.meter.work < budget) return false;
        if (this->has_whole_row) this->finish(m, s);
        return this->is_unproven = true;
    }

private:
    constexpr void start_budget(std::int64_t so_far) {
        constexpr std::uint64_t endless = INT64_MAX / 4 / cost::per_node;
        const std::uint64_t nodes = with_setup_nodes(this->amount);
        const auto work =
            static_cast<std::int64_t>(nodes < endless ? nodes : endless) * cost::per_node;
        start = so_far;
        budget = so_far + work;
        deadline = so_far + (work / 4 < most_plain_work ? work / 4 : most_plain_work);
    }

    constexpr void begin_round(space_type& s, double factor) {
        share = share == 0 ? first_share : share * factor;
        if (const double least = 1 / static_cast<double>(s.scope_size + 1); share < least)
            share = least;
        if (++stale_rounds == patience) {
            stale_rounds = 0;
            allowance += allowance / 2;
        }
        deadline = s.meter.work + allowance;
        is_confined = false;
        tree.restart(s);
    }

    constexpr void search_round(const Model& m, space_type& s, std::int64_t limit) {
        // The neighbourhood is chosen once the bound has been propagated.
        const finding met = tree.descend(m, s, limit, [this, &m = m, &s = s] {
            if (is_confined || share >= 1) return status::fixed_point;
            is_confined = true;
            return confine_to_neighbourhood(m, s) ? status::again : status::failed;
        });
        if (met == finding::solved) {
            this->keep_row(s);
            this->demand_better(m, s);
            stale_rounds = 0;
            deadline = s.meter.work + allowance;
        } else if (met == finding::exhausted && is_confined) {
            begin_round(s, share_step);
        } else if (met == finding::exhausted) {
            this->bound().demanded = demand::tied;
            this->make_earliest(m, s);
        }
    }

    /// Frees about `share` of the variables. A brancher may free others, and restrict some in its
    /// own way. Returns false if the rest leave no row.
    constexpr bool confine_to_neighbourhood(const Model& m, space_type& s) {
        by_stretch = !by_stretch;
        const double from = random();
        neighbourhood<Model::variable_count> nearby{share, by_stretch ? from : -1, {}, {}};
        for (int i = 0; i != s.scope_size; ++i)
            nearby.is_free[s.scope[i]] = by_stretch
                                             ? nearby.covers(static_cast<double>(i) / s.scope_size)
                                             : random() < share;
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

    /// From 0 to below 1, by Knuth's MMIX generator.
    constexpr double random() {
        seed = seed * 6'364'136'223'846'793'005U + 1'442'695'040'888'963'407U;
        return static_cast<double>(seed >> 44) / (std::int32_t{1} << 20);
    }
};

}  // namespace foregone::detail::solver
