/// Differences of two variables: `to >= from + gap`. They are propagated together, as longest
/// paths, so a cycle that cannot hold is seen after a few rounds and not one unit at a time.
///
/// An edge is a piece of a rule, a bound that the network has for a difference, or an order that
/// the search has chosen.
#pragma once

#include <cstdint>

#include "../../support/intrinsics.hpp"
#include "../kernel/propagator.hpp"
#include "global.hpp"
#include "kinds.hpp"

namespace foregone::detail::solver {

struct edge {
    int from;
    int to;
    std::int64_t gap;
    int rule;
    int term;  ///< -1, or the difference whose bound is the gap: the lower one if `gap` is 1.
};

template <class Size>
struct constant_data<kind::precedences, Size> {
    /// Each takes three steps, and a difference makes two.
    static constexpr int most_edges = 2 * Size::items_of(kind::formula) / 3;

    edge edges[most_edges + 1];
    int edge_count;
    view itself[Size::variable_count];
    bit_set watch[Size::variable_count];
    bit_set followers;

    /// Returns whether the comparison is an edge.
    constexpr bool adopt_piece(const auto& m, int rule, int index) {
        const term& t = m.terms[index];
        if (t.op != operation::at_most && t.op != operation::less) return false;
        edge found{-1, -1, t.op == operation::less ? 1 : 0, rule, -1};
        if (!add_side(m, found, t.left, 1) || !add_side(m, found, t.right, -1) || found.from < 0 ||
            found.to < 0 || edge_count == most_edges)
            return false;
        return edges[edge_count++] = found, true;
    }

    /// Once all terms are linked.
    constexpr void finish(const auto& m, int term_count) {
        for (int v = 0; v != Size::variable_count; ++v) watch[v] = one << v % 64;
        for (int i = 0; i != term_count; ++i) {
            const term& t = m.terms[i];
            if (t.op == operation::variable) itself[t.left] = {t.left, i, 1, 0};
            if (t.above == 0 || (t.op != operation::difference && t.op != operation::total))
                continue;
            edge found{-1, -1, 0, 0, i};
            if (!add_side(m, found, i, -1) || found.from < 0 || found.to < 0 || found.gap != 0 ||
                edge_count + 2 > most_edges)
                continue;
            edges[edge_count++] = {found.from, found.to, 1, 0, i};
            edges[edge_count++] = {found.to, found.from, -1, 0, i};
            followers |= watch[found.from] | watch[found.to];
        }
    }

private:
    /// Adds `sign` times a term to `from + gap - to`. Returns false if that leaves this form.
    static constexpr bool add_side(const auto& m, edge& e, int index, std::int64_t sign,
                                   int depth = 4) {
        const term& t = m.terms[index];
        if (!t.whole || depth == 0 || (sign != 1 && sign != -1)) return false;
        if (const bounds& x = m.first_bounds.at[index]; t.op == operation::constant)
            return is_exact(x) && (e.gap += sign * static_cast<std::int64_t>(x.low), true);
        if (int& end = sign > 0 ? e.from : e.to; t.op == operation::variable)
            return end < 0 && m.numbers[t.left].exact && (end = t.left, true);
        if (t.op == operation::sum || t.op == operation::difference)
            return add_side(m, e, t.left, sign, depth - 1) &&
                   add_side(m, e, t.right, t.op == operation::sum ? sign : -sign, depth - 1);
        if (t.op != operation::total || m.compounds[t.left].count != 2) return false;
        const operand* const o = m.operands + m.compounds[t.left].first;
        return add_side(m, e, o[0].term, sign * o[0].factor, depth - 1) &&
               add_side(m, e, o[1].term, sign * o[1].factor, depth - 1);
    }
};

template <class Model, manner Manner>
    requires(Model::has(kind::precedences))
struct propagator<kind::precedences, Model, Manner> : propagator_defaults<kind::precedences> {
    static constexpr priority urgency = priority::cheap;
    static constexpr event wakes_on = event::bounds;
    static constexpr bool is_joint = true;
    static constexpr int variables = Model::variable_count;
    /// Tasks are only ordered where they overlap, which is a few times each. Past this many, the
    /// search goes on by their starts.
    static constexpr int own_choices = Model::has(kind::no_overlap) && Manner == manner::eager
                                           ? 6 * (variables < 256 ? variables : 256)
                                           : 0;

    using data = data_of<kind::precedences, Model>;

    /// They are numbered from 1, and a list ends at 0.
    struct arc {
        edge of;
        int next_out;
        int next_in;
    };

    struct node_data {
        int arc_count;
        int first_out[variables];
        int first_in[variables];
    };

    /// The edges that a goal may add at the base.
    static constexpr int spare_arcs = 2 * variables;

    arc arcs[data::most_edges + own_choices + spare_arcs + 1];

    constexpr bool post(const Model& m, auto& s, run& /*r*/) {
        const data& own = m;
        for (int k = 0; k != own.edge_count; ++k)
            if (const edge& e = own.edges[k]; !s.absent[e.from] && !s.absent[e.to] &&
                                              (e.term >= 0 || contains(s.now.active, e.rule)))
                add_edge(s, e);
        return true;
    }

    /// It lasts until the search goes back above this node.
    constexpr void add_edge(auto& s, const edge& e) {
        arcs[++s.now.arc_count] = {e, s.now.first_out[e.from], s.now.first_in[e.to]};
        s.now.first_out[e.from] = s.now.first_in[e.to] = s.now.arc_count;
        s.queue.changed[static_cast<int>(kind::precedences)] |=
            one << e.from % 64 | one << e.to % 64;
    }

    constexpr status propagate(const Model& m, auto& s, run& r) const {
        const data& own = m;
        std::int64_t low[variables];
        std::int64_t high[variables];
        int hops[variables]{};  ///< 0 until it is read, and then 1 more than the edges behind its
                                ///< lower bound.
        bool moved[variables]{};
        bool queued[variables]{};
        int ring[variables + 1];
        int read[variables];
        int read_count = 0;
        int head = 0;
        int tail = 0;
        const auto fetch = [&, &m = m, &s = s, &r = r](int v) {
            const extent now = extent_of(m, s, r, own.itself[v]);
            return low[v] = now.low, high[v] = now.high, read[read_count++] = v, hops[v] = 1, true;
        };
        for (bit_set rest = r.changed; rest != 0; rest &= rest - 1)
            for (int v = FOREGONE_DETAIL_LOWEST_BIT(rest); v < variables; v += 64)
                if ((s.now.first_out[v] | s.now.first_in[v]) != 0)
                    queued[ring[tail++] = v] = fetch(v);

        for (int turns = 0; head != tail; r.cost += cost::test * (2 + turns), turns = 0) {
            const int v = ring[head];
            queued[v] = false, head = head == variables ? 0 : head + 1;
            for (int k = s.now.first_out[v], to = 0; k != 0; k = arcs[k].next_out, ++turns)
                if (const std::int64_t least =
                        low[v] + (arcs[k].of.term < 0 ? arcs[k].of.gap : gap_of(s, arcs[k].of));
                    (hops[to = arcs[k].of.to] != 0 || fetch(to)) && least > low[to]) {
                    // A path with more edges than variables has gone round a cycle.
                    if ((low[to] = least) > high[to] || (hops[to] = hops[v] + 1) > read_count)
                        return blame(arcs[k].of, r);
                    if (moved[to] = true; !queued[to])
                        queued[ring[tail] = to] = true, tail = tail == variables ? 0 : tail + 1;
                }
            for (int k = s.now.first_in[v], from = 0; k != 0; k = arcs[k].next_in, ++turns)
                if (const std::int64_t most =
                        high[v] - (arcs[k].of.term < 0 ? arcs[k].of.gap : gap_of(s, arcs[k].of));
                    (hops[from = arcs[k].of.from] != 0 || fetch(from)) && most < high[from]) {
                    if ((high[from] = most) < low[from]) return blame(arcs[k].of, r);
                    if (moved[from] = true; !queued[from])
                        queued[ring[tail] = from] = true, tail = tail == variables ? 0 : tail + 1;
                }
        }

        // A domain with holes may end up narrower than was asked.
        bit_set holed = 0;
        r.cost += cost::call * read_count;
        for (int k = 0; k != read_count; ++k)
            if (const int v = read[k]; moved[v]) {
                if (!confine_view(m, s, r, own.itself[v], low[v], high[v])) return status::failed;
                if (s.now.end[v] != 0 && s.domain[v].step == 1) continue;
                if (const extent now = extent_of(m, s, r, own.itself[v]);
                    now.low != low[v] || now.high != high[v])
                    holed |= own.watch[v];
            }
        r.changed = holed;
        return status::again;
    }

    static constexpr bool holds(const Model& m, auto& s, run& r) {
        return network_of(s).holds(m, s, r);
    }

private:
    static constexpr status blame(const edge& e, run& r) {
        return r.rule = e.term < 0 ? e.rule : r.rule, status::failed;
    }

    /// A difference that does not bind says no more than its variables do.
    static constexpr std::int64_t gap_of(auto& s, const edge& e) {
        const bounds& x = network_of(s).terms.at[e.term];
        return !x.known || x.cause == 0 || !is_exact(x)
                   ? -unbounded
                   : static_cast<std::int64_t>(e.gap > 0 ? x.low : -x.high);
    }
};

}  // namespace foregone::detail::solver
