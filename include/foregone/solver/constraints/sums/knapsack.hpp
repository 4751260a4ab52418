/// The bound of the fractional knapsack, where the first objective is a sum and a rule limits
/// another sum of the same terms.
///
/// At any price for the capacity, each item can take whichever end suits its cost plus the price of
/// its weight, and that bounds the objective. The best price is the gain for each unit of weight of
/// the item that no longer fits. An item can then only stray from its end as far as the bound
/// allows.
#pragma once

#include "../../expressions/network.hpp"

namespace foregone::detail::solver {

template <class Model, class Store>
struct knapsack_bound : propagator<network<Model>> {
    static constexpr propagator_traits traits{.urgency = Model::objective_count != 0 && Store::eager
                                                             ? priority::closing
                                                             : priority::never,
                                              .prepares = true};

    /// Each costs as much to run as the objective's sum.
    static constexpr int most_sacks = 8;
    /// Covers the rounding of 2^15 addends, and of weights that are decimals.
    static constexpr double rounding = 0x1p-36L;

    struct item {
        int term;
        double cost;
        double weight;
        double price;  ///< At which it changes ends, or 0 if it never does.
    };

    struct sack {
        int term;
        double side;  ///< 1 if the sum is to stay low, or -1.
        int first;
        int end;
    };

    sack sacks[most_sacks];
    int sack_count;
    item items[Model::most_terms];
    int next_term;

    /// Looks at one more sum.
    constexpr bool prepare(const Model& m, const Store& /*s*/, run& r,
                           const network<Model>& /*n*/) {
        const auto [goal, direction] = m.pivots[0];
        if (m.shapes[Model::rule_count].kind != kind::formula || direction == 0 ||
            m.terms[goal].op != operation::total)
            return false;
        for (; next_term != Model::term_capacity && sack_count != most_sacks; ++next_term)
            if (const term& t = m.terms[next_term];
                t.op == operation::total && t.above != 0 && next_term != goal)
                return add_sack(m, r, next_term++), true;
        return false;
    }

    constexpr status propagate(const Model& m, Store& s, run& r, network<Model>& n) const {
        if (sack_count == 0 || n.state.at[m.pivots[0].term].cause == 0) return status::fixed_point;
        r.rule = Model::rule_count;
        status result = status::fixed_point;
        for (int k = 0; k != sack_count; ++k)
            if (n.state.at[sacks[k].term].cause != 0 && !narrow({m, s, r, n}, sacks[k], result))
                return status::failed;
        return result;
    }

private:
    static constexpr double magnitude(double x) { return x < 0 ? -x : x; }

    /// A constant factor that is not whole is a term of its own, which this takes out of its
    /// product.
    static constexpr item item_of(const Model& m, const operand& o) {
        const term& t = m.terms[o.term];
        const auto factor = static_cast<double>(o.factor);
        if (t.op != operation::product || t.solve_left == t.solve_right || t.left == t.right)
            return {o.term, factor, 0, 0};
        return {t.solve_left ? t.left : t.right,
                factor * m.first_bounds.at[t.solve_left ? t.right : t.left].low, 0, 0};
    }

    constexpr void add_sack(const Model& m, run& r, int limited) {
        const compound& costs = m.compounds[m.terms[m.pivots[0].term].left];
        const compound& weights = m.compounds[m.terms[limited].left];
        const int first = sack_count == 0 ? 0 : sacks[sack_count - 1].end;
        if (first + costs.count + weights.count > Model::most_terms) return;
        int place[Model::term_capacity]{};
        int end = first;
        for (int k = 0; k != costs.count; ++k) {
            item& added = items[end++] = item_of(m, m.operands[costs.first + k]);
            added.cost *= m.pivots[0].direction, place[added.term] = end;
        }
        double accord = 0;
        int shared = 0;
        for (int k = 0; k != weights.count; ++k) {
            const item found = item_of(m, m.operands[weights.first + k]);
            item& known = place[found.term] != 0 ? (++shared, items[place[found.term] - 1])
                                                 : (items[end++] = {found.term, 0, 0, 0});
            known.weight += found.cost, accord += known.cost * found.cost;
        }
        r.cost += cost::choice * (costs.count + weights.count);
        if (shared < 2) return;
        const double side = accord > 0 ? -1 : 1;
        for (item* it = items + first; it != items + end; ++it)
            it->price = (it->weight *= side) * it->cost < 0 ? -it->cost / it->weight : 0;
        sort_by_price(items + first, end - first);
        sacks[sack_count++] = {limited, side, first, end};
    }

    /// Shell's sort, which is short and keeps 4,096 items within an evaluation.
    static constexpr void sort_by_price(item* all, int count) {
        for (int gap = count / 2; gap != 0; gap = gap == 1 ? 0 : (gap + 1) / 3)
            for (int i = gap; i < count; ++i) {
                const item moved = all[i];
                int to = i;
                for (; to >= gap && all[to - gap].price > moved.price; to -= gap)
                    all[to] = all[to - gap];
                all[to] = moved;
            }
    }

    /// Sets `result` to `again` if it has narrowed a term.
    constexpr bool narrow(const term_access<Model, Store>& on, const sack& own,
                          status& result) const {
        const auto& [m, s, r, n] = on;
        const bounds* const at = n.state.at;
        const bounds& goal = at[m.pivots[0].term];
        if (!goal.known || !at[own.term].known) return true;
        const item* const first = items + own.first;
        const item* const end = items + own.end;
        const double capacity = own.side > 0 ? at[own.term].high : -at[own.term].low;
        const double ceiling = m.pivots[0].direction > 0 ? goal.high : -goal.low;
        r.cost += cost::call + 3 * cost::test * (own.end - own.first);

        double excess = -capacity;
        for (const item* it = first; it != end; ++it)
            excess += it->weight * (it->cost > 0 || (it->cost == 0 && it->weight > 0)
                                        ? at[it->term].low
                                        : at[it->term].high);
        double price = 0;
        for (const item* it = first; it != end && excess > 0; ++it)
            if ((price = it->price) != 0)
                excess -= magnitude(it->weight) * (at[it->term].high - at[it->term].low);
        if (price == 0) return true;

        double room = ceiling + price * capacity;
        double size = magnitude(ceiling) + price * magnitude(capacity);
        for (const item* it = first; it != end; ++it) {
            const bounds& x = at[it->term];
            const double net = it->cost + price * it->weight;
            room -= net * (net > 0 ? x.low : x.high),
                size += ((it->cost < 0 ? -it->cost : it->cost) +
                         price * (it->weight < 0 ? -it->weight : it->weight)) *
                        (x.high > -x.low ? x.high : -x.low);
        }
        if ((room += size * rounding) < 0) return false;
        for (const item* it = first; it != end; ++it) {
            const bounds& x = at[it->term];
            const double net = it->cost + price * it->weight;
            // A term that is not whole could be narrowed for ever.
            if (!x.whole || (net < 0 ? -net : net) * (x.high - x.low) <= room || !is_exact(x))
                continue;
            const double low = net > 0 ? x.low : rounded_up(below(x.high + room / net));
            const double high = net > 0 ? rounded_down(above(x.low + room / net)) : x.high;
            if (low > x.low || high < x.high) result = status::again;
            if (!n.narrow(m, s, it->term, low, high, r.rule)) return false;
        }
        return true;
    }
};

}  // namespace foregone::detail::solver
