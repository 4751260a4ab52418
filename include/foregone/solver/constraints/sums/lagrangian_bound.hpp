/// The Lagrangian bound of a linear program.
///
/// Give each row a price: above 0 for its upper limit, and below 0 for its lower one. An item's
/// *net* cost is its own plus the price of its weights. If each item takes the end that suits its
/// net cost, that bounds the objective, whatever the prices are. An item can then only stray from
/// its end as far as the bound allows.
///
/// The best price of a single row is that of the fractional knapsack. Several rows get theirs by
/// subgradient steps: many at the root, and a few at each node.
#pragma once

#include "linear_program.hpp"

namespace foregone::detail::solver {

template <class Model, class Store>
struct lagrangian_bound : propagator<network<Model>> {
    static constexpr propagator_traits traits{.urgency = Model::objective_count != 0 && Store::eager
                                                             ? priority::closing
                                                             : priority::never,
                                              .saved_levels = 64,
                                              .prepares = true};
    using program = linear_program<Model>;
    using access = term_access<Model, Store>;

    /// Covers the rounding of 2^15 addends, and of weights that are decimals.
    static constexpr double rounding = 0x1p-36L;

    static constexpr int most_root_steps = 150;
    static constexpr int node_steps = 2;
    /// The stride is halved after this many steps with no better bound, down to this share of the
    /// gap.
    static constexpr int patience = 3;
    static constexpr double least_stride = 0x1p-10L;

    struct prices {
        double of[program::most_rows];
    };

    prices state;  ///< The best that are known.
    program lp;
    double net[Model::term_capacity];  ///< At the prices of the last `bound_at`.
    bool is_usable;
    // The search for prices at the root, which takes a run for each step.
    prices tried;
    double root_bound;
    double stride;
    int root_steps;
    int stale_steps;

    constexpr bool prepare(const Model& m, const Store& /*s*/, run& r,
                           const network<Model>& /*n*/) {
        return lp.grow(m, r);
    }

    constexpr status propagate(const Model& m, Store& s, run& r, network<Model>& n) {
        if (lp.row_count == 0) return status::fixed_point;
        const access on{m, s, r, n};
        const auto [goal, direction] = m.pivots[0];
        const bounds& z = n.state.at[goal];
        if (z.cause == 0 && !s.is_active(Model::rule_count)) return status::fixed_point;
        if (!s.has_base && root_steps == 0) is_usable = is_moderate(on);
        if (!is_usable) return status::fixed_point;
        r.rule = Model::rule_count;
        const double ceiling = direction > 0 ? z.high : -z.low;
        if (lp.row_count == 1) {
            state.of[0] = knapsack_price(on);
        } else if (!s.has_base && step_at_root(on, ceiling)) {
            return status::again;
        }
        double bound = bound_at(on, state);
        if (lp.row_count != 1 && z.cause != 0) bound = improve(on, bound, ceiling);
        if (bound > ceiling) return status::failed;

        return z.cause == 0 ? status::fixed_point : narrow(on, ceiling - bound);
    }

private:
    static constexpr bool is_within(const access& on, int index) {
        const bounds& x = on.n.state.at[index];
        return x.known && x.low > -program::largest && x.high < program::largest;
    }

    /// Whether all terms have values, and so small that no product overflows.
    [[nodiscard]] constexpr bool is_moderate(const access& on) const {
        on.r.cost += cost::call * (lp.row_count + lp.item_count);
        bool fine = is_within(on, on.m.pivots[0].term);
        for (int k = 0; k != lp.row_count; ++k) fine = fine && is_within(on, lp.rows[k].term);
        for (int i = 0; i != lp.item_count; ++i)
            fine =
                fine && is_within(on, lp.term_of[i]) && magnitude(lp.cost_of[i]) < program::largest;
        return fine;
    }

    /// Sets `net`, and returns the bound, rounded down.
    constexpr double bound_at(const access& on, const prices& price) {
        const bounds* const at = on.n.state.at;
        double gross[Model::term_capacity];
        double bound = 0;
        double size = 0;
        int turns = 3 * lp.item_count + lp.row_count;
        for (int i = 0; i != lp.item_count; ++i)
            net[i] = lp.cost_of[i], gross[i] = net[i] < 0 ? -net[i] : net[i];
        for (int k = 0; k != lp.row_count; ++k) {
            const double own = price.of[k];
            if (own == 0) continue;
            const auto& row = lp.rows[k];
            const double limit = own * (own > 0 ? at[row.term].high : at[row.term].low);
            bound -= limit, size += magnitude(limit), turns += row.end - row.first;
            double part = 0;
            for (int e = row.first, i = 0; e != row.end; ++e)
                net[i = lp.entries[e].item] += part = own * lp.entries[e].weight,
                                               gross[i] += part < 0 ? -part : part;
        }
        for (int i = 0; i != lp.item_count; ++i) {
            const bounds& x = at[lp.term_of[i]];
            bound += net[i] * (net[i] > 0 ? x.low : x.high),
                size += gross[i] * (x.high > -x.low ? x.high : -x.low);
        }
        on.r.cost += cost::call + cost::test * turns / 2;
        return bound - size * rounding;
    }

    /// That of the item which no longer fits, as they give way in the order of their prices.
    [[nodiscard]] constexpr double knapsack_price(const access& on) const {
        const bounds* const at = on.n.state.at;
        const auto& row = lp.rows[0];
        const auto* const first = lp.entries;
        const auto* const end = first + row.end;
        on.r.cost += cost::call + cost::test * row.end;
        // Far below any price, the weight is the greatest, and from there it falls.
        double weight = 0;
        for (const auto* e = first; e != end; ++e)
            weight += e->weight *
                      (e->weight > 0 ? at[lp.term_of[e->item]].high : at[lp.term_of[e->item]].low);
        double price = 0;
        for (const auto* e = first; e != end; ++e) {
            const bounds& x = at[lp.term_of[e->item]];
            if (x.low == x.high) continue;
            const double next = lp.break_even(*e);
            if (weight <= (next > 0 && price >= 0 ? at[row.term].high : at[row.term].low)) break;
            if (next > 0 && price < 0 && weight <= at[row.term].high) return 0;
            price = next, weight -= magnitude(e->weight) * (x.high - x.low);
        }
        return price;
    }

    /// Moves the prices of the last `bound_at` along the subgradient, far enough to `gain` so much
    /// if the bound were linear. Returns false if no row is broken, or has room that is paid for.
    constexpr bool step(const access& on, prices& price, double gain) const {
        const bounds* const at = on.n.state.at;
        double end[Model::term_capacity];
        double slope[program::most_rows];
        double norm = 0;
        int turns = lp.item_count + 4 * lp.row_count;
        for (int i = 0; i != lp.item_count; ++i)
            end[i] = net[i] > 0 ? at[lp.term_of[i]].low : at[lp.term_of[i]].high;
        for (int k = 0; k != lp.row_count; ++k) {
            const auto& row = lp.rows[k];
            const bounds& limits = at[row.term];
            if (slope[k] = 0; limits.cause == 0) {
                price.of[k] = 0;
                continue;
            }
            double weight = 0;
            for (int e = row.first; e != row.end; ++e)
                weight += lp.entries[e].weight * end[lp.entries[e].item];
            const double own = price.of[k];
            const double excess = own > 0 || (own == 0 && weight > limits.high)
                                      ? weight - limits.high
                                  : own < 0 || weight < limits.low ? weight - limits.low
                                                                   : 0;
            slope[k] = excess / row.scale, norm += excess * slope[k], turns += row.end - row.first;
        }
        on.r.cost += cost::call + cost::test * turns / 2;
        if (norm < 1 / program::largest) return false;
        for (int k = 0; k != lp.row_count; ++k) {
            const double next = price.of[k] + slope[k] * gain / norm;
            price.of[k] =
                (next > 0 ? price.of[k] < 0 : price.of[k] > 0) || magnitude(next) > program::largest
                    ? 0
                    : next;
        }
        return true;
    }

    /// Returns whether there is another.
    constexpr bool step_at_root(const access& on, double ceiling) {
        if (root_steps == most_root_steps) return false;
        double bound = bound_at(on, tried);
        if (root_steps++ == 0) stride = (ceiling - bound) / 4, root_bound = -huge;
        if (bound > root_bound) {
            state = tried, root_bound = bound, stale_steps = 0;
        } else if (++stale_steps == patience) {
            stride /= 2, stale_steps = 0;
        }
        if (!step(on, tried, stride + root_bound - bound) ||
            stride < (ceiling - root_bound) * least_stride)
            root_steps = most_root_steps;
        return true;
    }

    /// Leaves `net` at the best prices, and returns their bound.
    constexpr double improve(const access& on, double bound, double ceiling) {
        prices next = state;
        double own = bound;
        // A little past what would fail the node.
        const double target = ceiling + (ceiling - root_bound) / 10;
        for (int k = 0; k != node_steps && bound <= ceiling && step(on, next, target - own); ++k)
            if ((own = bound_at(on, next)) > bound) state = next, bound = own;
        return own == bound ? bound : bound_at(on, state);
    }

    constexpr status narrow(const access& on, double room) const {
        const auto& [m, s, r, n] = on;
        status result = status::postponed;
        r.cost += cost::test * lp.item_count;
        for (int i = 0; i != lp.item_count; ++i) {
            const bounds& x = n.state.at[lp.term_of[i]];
            // A term that is not whole could be narrowed for ever.
            if ((net[i] < 0 ? -net[i] : net[i]) * (x.high - x.low) <= room || !is_exact(x))
                continue;
            const double low = net[i] > 0 ? x.low : rounded_up(below(x.high + room / net[i]));
            const double high = net[i] > 0 ? rounded_down(above(x.low + room / net[i])) : x.high;
            if (low > x.low || high < x.high) result = status::again;
            if (!n.narrow(m, s, lp.term_of[i], low, high, r.rule)) return status::failed;
        }
        return result;
    }
};

}  // namespace foregone::detail::solver
