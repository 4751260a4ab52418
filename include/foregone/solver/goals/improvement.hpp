/// The best row that a budget allows. It stops by its own meter, so the row depends on no compiler.
///
/// A search that does not end soon turns to large neighbourhoods: each round keeps most of the
/// incumbent, and searches the rest for a while. The share that is set free follows what a round
/// can exhaust. Once that is all, the incumbent is proven.
#pragma once

#include <cstdint>

#include "../branchers/neighbourhood.hpp"
#include "search.hpp"

namespace foregone::detail::solver {

template <solvable_model Model, manner Manner>
struct improvement : search<Model, Manner> {
    using plain = search<Model, Manner>;
    using plain::stage, plain::tree;
    using typename plain::space_type;

    /// The plain search has a quarter of the budget, up to this. Most that ever end do so within
    /// it.
    static constexpr std::int64_t most_plain_work = 300'000 * cost::per_node;
    /// A round may take as long as the first row did, and at least this long.
    static constexpr std::int64_t shortest_round = 1000 * cost::per_node;
    static constexpr double first_share = 0.1875;
    static constexpr double share_step = 1.0625;
    /// After this many rounds with no better row, they get half as long again.
    static constexpr int patience = 24;

    std::int64_t budget;    ///< In work.
    std::int64_t deadline;  ///< Of the plain search, or of the round.
    std::int64_t allowance;
    double share;  ///< 0 before the first round.
    int stale_rounds;
    bool unconfined;  ///< The round has not yet chosen its neighbourhood,
    bool partial;     ///< or that leaves something out.
    bool proven;
    neighbourhood<Model, space_type> nearby;

    constexpr void aim(std::uint64_t nodes) {
        constexpr std::uint64_t endless = INT64_MAX / 4 / cost::per_node;
        budget = static_cast<std::int64_t>(nodes < endless ? nodes : endless) * cost::per_node;
    }

    constexpr bool advance(const Model& m, std::int64_t limit, const auto& /*visit*/) {
        space_type& s = *this;
        while (stage < stage::prepared && !this->has_ended() && s.meter.work < limit)
            this->step(m, s, limit);
        if (stage < stage::prepared) return this->has_ended();
        // The preparation may have been another job's, so the budget starts after it.
        if (stage == stage::prepared && deadline == 0) {
            deadline = s.meter.work + (budget / 4 < most_plain_work ? budget / 4 : most_plain_work);
            budget += s.meter.work;
            allowance = -s.meter.work;
        }
        if (limit > budget) limit = budget;
        while (!this->has_ended() && s.meter.work < limit) {
            if (stage != stage::searching || !tree.ranking || !this->has_row) {
                this->step(m, s, limit);
            } else if (allowance <= 0) {
                allowance = allowance + s.meter.work > shortest_round ? allowance + s.meter.work
                                                                      : shortest_round;
            } else if (s.meter.work >= deadline) {
                begin_round(s, 1 / share_step);
            } else if (share == 0) {
                this->step(m, s, limit < deadline ? limit : deadline);
            } else {
                search_round(m, s, limit < deadline ? limit : deadline);
            }
        }
        if (this->has_ended()) return proven = true;
        if (s.meter.work < budget) return false;
        if (this->has_whole_row) this->finish(m, s);
        return true;
    }

private:
    constexpr void begin_round(space_type& s, double factor) {
        share = share == 0 ? first_share : share * factor;
        if (const double least = 1 / static_cast<double>(s.scope_size + 1); share < least)
            share = least;
        if (++stale_rounds == patience) stale_rounds = 0, allowance += allowance / 2;
        deadline = s.meter.work + allowance;
        unconfined = true;
        partial = false;
        tree.restart(s);
    }

    constexpr void search_round(const Model& m, space_type& s, std::int64_t limit) {
        const finding met = tree.descend(m, s, limit, [this, &m = m, &s = s] {
            if (!unconfined) return status::fixed_point;
            unconfined = false;
            partial = share < 1;
            return !partial || nearby.confine_to(m, s, share) ? status::again : status::failed;
        });
        if (met == finding::solved) {
            this->keep_row(s);
            this->demand_better(m, s);
            stale_rounds = 0;
            deadline = s.meter.work + allowance;
        } else if (met == finding::exhausted && partial) {
            begin_round(s, share_step);
        } else if (met == finding::exhausted) {
            plain::objective(s).demanded = demand::tied;
            this->make_earliest(m, s);
        }
    }
};

}  // namespace foregone::detail::solver
