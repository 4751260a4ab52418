/// A difference of two variables is at least the longest path of precedences between them. So the
/// latency of a chain of tasks is at least the sum of their lengths, wherever the chain starts.
#pragma once

#include "../global.hpp"

namespace foregone::detail::solver {

/// The longest paths from one variable, along the edges of rules that are `usable`.
template <int Variables>
struct paths {
    std::int64_t length[Variables]{};
    /// 0 if there is no path, and otherwise 1 more than the rule of its last edge.
    int rule[Variables]{};
    std::int32_t turns = 0;

    /// It stops once it has looked at about `most_turns` edges, and some paths may then be too
    /// short.
    constexpr paths(const auto& data, int from, std::int32_t most_turns, const auto& usable) {
        rule[from] = 1;
        for (bool has_grown = true; has_grown && turns < most_turns;) {
            has_grown = false;
            for (const auto* e = data.edges; e != data.edges + data.edge_count && e->term < 0;
                 ++e, ++turns)
                if (rule[e->from] != 0 &&
                    (rule[e->to] == 0 || length[e->from] + e->gap > length[e->to]) &&
                    length[e->from] < unbounded && length[e->from] > -unbounded && usable(*e))
                    length[e->to] = length[e->from] + e->gap, rule[e->to] = e->rule + 1,
                    has_grown = true;
        }
    }
};

/// It bounds each difference once, at the root.
template <class Model, class Store>
struct longest_paths : propagator<network<Model>> {
    /// Under `distinct`, rising_gaps.hpp has a stronger bound.
    static constexpr propagator_traits traits{
        .urgency = Store::eager && !Model::has(kind::distinct_terms) ? priority::closing
                                                                     : priority::never};

    /// The edges to look at in all. A model with thousands of differences gets a bound on only the
    /// first.
    static constexpr std::int32_t most_turns = 50'000;

    int next_edge;
    std::int32_t turns;

    constexpr status propagate(const Model& m, Store& s, run& r, network<Model>& n) {
        const data_of<kind::precedences, Model>& own = m;
        while (next_edge != own.edge_count && turns < most_turns)
            if (const auto& e = own.edges[next_edge++]; e.term >= 0 && n.state.at[e.term].known) {
                const paths<Model::variable_count> from{
                    own, e.from, most_turns, [&s = s](const auto& path_edge) {
                        return s.is_active(path_edge.rule) && !s.absent[path_edge.from] &&
                               !s.absent[path_edge.to];
                    }};
                r.cost += cost::call + cost::turn * from.turns;
                turns += from.turns + Model::variable_count;
                if (from.rule[e.to] == 0) return status::again;
                r.rule = from.rule[e.to] - 1;
                const double gap = below(static_cast<double>(from.length[e.to]));
                return n.narrow(m, s, e.term, e.gap > 0 ? gap : -huge, e.gap > 0 ? huge : -gap,
                                r.rule)
                           ? status::again
                           : status::failed;
            }
        return status::fixed_point;
    }
};

}  // namespace foregone::detail::solver
