/// Where some variables rise and the gaps between neighbours are among the terms of a `distinct`,
/// any run of open gaps spans at least the sum of as many of the least numbers that are not taken.
#pragma once

#include "../precedences/precedences.hpp"

namespace foregone::detail::solver {

template <class Model>
struct rising_gaps {
    /// A longer chain is cut short, since the sums take a turn for each.
    static constexpr int longest = 64;

    int instance;
    int count;
    int chain[longest];

    /// Keeps the chain among these forms, if it is the longest so far.
    constexpr void find(const Model& m, const any_store auto& s, int of, const auto* forms,
                        int size) {
        const data_of<kind::precedences, Model>& graph = m;
        int above[Model::variable_count]{};  // 1 more than a variable that must be higher.
        int next[Model::variable_count]{};
        bool is_next[Model::variable_count]{};
        for (int k = graph.edge_count; k-- != 0;)
            if (const edge& e = graph.edges[k]; e.term < 0 && e.gap > 0 && s.is_active(e.rule) &&
                                                !s.absent[e.from] && !s.absent[e.to])
                above[e.from] = e.to + 1;
        for (const auto* f = forms; f != forms + size; ++f)
            if (const int low = f->a > 0 ? f->y : f->x, high = f->a > 0 ? f->x : f->y;
                f->x >= 0 && f->a * f->b == -1 && f->offset == 0 && above[low] == high + 1 &&
                !is_next[high])
                next[low] = high + 1, is_next[high] = true;
        for (int first = 0; first != Model::variable_count; ++first) {
            int length = 0;
            for (int v = first; !is_next[first] && v >= 0 && length != longest; v = next[v] - 1)
                ++length;
            if (length < 3 || length <= count) continue;
            instance = of, count = length;
            for (int k = 0, v = first; k != length; ++k, v = next[v] - 1) chain[k] = v;
        }
    }

    [[nodiscard]] constexpr bool narrow(const any_view_access auto& on, const auto& taken) const {
        const auto& [m, s, r, n, raw] = on;
        const data_of<kind::precedences, Model>& graph = m;
        std::int64_t span[longest];
        std::int64_t low[longest];
        std::int64_t high[longest];
        int open = 0;
        for (int k = 0; k != count; ++k)
            if (const int v = chain[k]; raw.mask[v] == 0) {
                low[k] = high[k] = s.value[v];
            } else {
                const extent left = on.extent_of(graph.itself[v]);
                low[k] = left.low, high[k] = left.high, ++open;
            }
        if (open == 0 || !taken.is_dense() || taken.least < 1) return true;
        r.cost += cost::test * (count + 3 * open);
        // Bit `b` is for `b + 1`. Past those, every number counts as free.
        bit_set free = ~(taken.least > 64 ? 0 : taken.window(1) << (taken.least - 1));
        span[0] = 0;
        for (int k = 1; k <= open && k != count; ++k, free &= free - 1)
            span[k] = span[k - 1] + (free == 0 ? 64 : FOREGONE_DETAIL_LOWEST_BIT(free)) + 1;

        for (int k = 0, before = 0, after = 0; k != count; ++k) {
            if (raw.mask[chain[k]] == 0) {
                before = k;
                continue;
            }
            for (after = after > k ? after : k; after != count - 1 && raw.mask[chain[after]] != 0;)
                ++after;
            const std::int64_t least = low[before] + span[k - before];
            const std::int64_t most = high[after] - span[after - k];
            if ((least > low[k] || most < high[k]) &&
                !on.confine(graph.itself[chain[k]], least, most))
                return false;
        }
        return true;
    }
};

}  // namespace foregone::detail::solver
