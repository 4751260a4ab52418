/// The linear part of a model whose first objective is a sum: its addends, and the other sums that
/// share some of them, such as capacities and covers.
#pragma once

#include "../../expressions/network.hpp"

namespace foregone::detail::solver {

constexpr double magnitude(double x) { return x < 0 ? -x : x; }

template <class Model>
struct linear_program {
    /// Each node copies a price for each.
    static constexpr int most_rows = Model::most_terms / 4 < 256 ? Model::most_terms / 4 + 1 : 256;
    static constexpr int most_entries = Model::most_terms;
    /// A weight, a bound or a price is within this factor of 1, or left out.
    static constexpr double largest = 0x1p100L;

    struct entry {
        int item;
        double weight;
    };

    struct row {
        int term;
        int first;  ///< Its entries.
        int end;
        double scale;  ///< The sum of the squares of its weights.
    };

    int item_count;
    int term_of[Model::term_capacity];
    double cost_of[Model::term_capacity];  ///< Less is better.
    int item_of[Model::term_capacity];     ///< By term, 1 more than its item, or 0.
    int row_count;
    row rows[most_rows];
    entry entries[most_entries];
    int next_term;

    /// Looks at one more sum. Returns false if there is none.
    constexpr bool grow(const Model& m, run& r) {
        const auto [goal, direction] = m.pivots[0];
        if (m.shapes[Model::rule_count].kind != kind::formula || direction == 0 ||
            m.terms[goal].op != operation::total)
            return false;
        for (; next_term != Model::term_capacity && row_count != most_rows; ++next_term)
            if (const term& t = m.terms[next_term];
                t.op == operation::total && t.above != 0 && next_term != goal) {
                if (item_count == 0) add_costs(m, r, m.compounds[m.terms[goal].left], direction);
                return add_row(m, r, m.compounds[t.left], next_term++), true;
            }
        return false;
    }

    /// The price of a unit of weight at which an entry's item is as good at either end.
    [[nodiscard]] constexpr double break_even(const entry& e) const {
        return -cost_of[e.item] / e.weight;
    }

private:
    /// A constant factor that is not whole is a term of its own, which this takes out of its
    /// product.
    constexpr entry entry_for(const Model& m, const operand& o) {
        const term& t = m.terms[o.term];
        const bool is_scaled =
            t.op == operation::product && t.solve_left != t.solve_right && t.left != t.right;
        const int own = !is_scaled ? o.term : t.solve_left ? t.left : t.right;
        if (item_of[own] == 0) term_of[item_count] = own, item_of[own] = ++item_count;
        return {item_of[own] - 1,
                static_cast<double>(o.factor) *
                    (is_scaled ? m.first_bounds.at[t.solve_left ? t.right : t.left].low : 1)};
    }

    constexpr void add_costs(const Model& m, run& r, const compound& c, int direction) {
        r.cost += cost::choice * c.count;
        for (int k = c.first; k != c.first + c.count; ++k) {
            const entry e = entry_for(m, m.operands[k]);
            cost_of[e.item] += e.weight * direction;
        }
    }

    constexpr void add_row(const Model& m, run& r, const compound& c, int index) {
        const int first = row_count == 0 ? 0 : rows[row_count - 1].end;
        if (first + c.count > most_entries) return;
        const int known_items = item_count;
        row added{index, first, first, 0};
        int shared = 0;
        for (int k = c.first; k != c.first + c.count; ++k)
            if (const entry e = entry_for(m, m.operands[k]);
                magnitude(e.weight) < 1 / largest || magnitude(e.weight) > largest)
                shared = -c.count;
            else
                entries[added.end++] = e, added.scale += e.weight * e.weight,
                shared += cost_of[e.item] != 0 ? 1 : 0;
        r.cost += cost::choice * c.count;
        if (shared < 2) {
            while (item_count != known_items) item_of[term_of[--item_count]] = 0;
            return;
        }
        if (row_count == 0) sort_by_break_even(added.end);
        rows[row_count++] = added;
    }

    /// Shell's sort, which is short and keeps 4,096 items within an evaluation.
    constexpr void sort_by_break_even(int count) {
        double keys[most_entries];
        for (int i = 0; i != count; ++i) keys[i] = break_even(entries[i]);
        for (int gap = count / 2; gap != 0; gap = gap == 1 ? 0 : (gap + 1) / 3)
            for (int i = gap; i < count; ++i) {
                const entry moved = entries[i];
                const double key = keys[i];
                int to = i;
                for (; to >= gap && keys[to - gap] > key; to -= gap)
                    entries[to] = entries[to - gap], keys[to] = keys[to - gap];
                entries[to] = moved, keys[to] = key;
            }
    }
};

}  // namespace foregone::detail::solver
