/// Differences of two variables: `to >= from + gap`. They are propagated together, as longest
/// paths, so a cycle that cannot hold is seen after a few rounds and not one unit at a time.
///
/// An edge is a conjunct of a rule, a bound that the network has for a difference, or an order that
/// the search has chosen.
#pragma once

#include "longest_paths.hpp"

namespace foregone::detail::solver {

struct edge {
    int from;
    int to;
    std::int64_t gap;
    int rule;
    int term;  ///< -1, or the difference whose bound is the gap: the lower one if `gap` is 1.
};

template <class Size>
struct constant_data<kind::precedences, Size> : watch_list<event::bounds, Size::variable_count> {
    /// Each takes three steps, and a difference makes two.
    static constexpr int most_edges = 2 * Size::items_of(kind::formula) / 3;

    edge edges[most_edges + 1];
    int edge_count;
    view itself[Size::variable_count];

    /// Returns whether the comparison is an edge.
    constexpr bool adopt_conjunct(const any_model auto& m, int rule, int index) {
        const term& t = m.terms[index];
        if (t.op != operation::at_most && t.op != operation::less) return false;
        edge found{-1, -1, t.op == operation::less ? 1 : 0, rule, -1};
        if (!add_side(m, found, t.left, 1) || !add_side(m, found, t.right, -1) || found.from < 0 ||
            found.to < 0 || edge_count == most_edges)
            return false;
        edges[edge_count++] = found;
        return true;
    }

    /// For the lowering, which may ask for dozens in one evaluation.
    [[nodiscard]] constexpr paths<Size::variable_count> paths_from(int variable) const {
        return {*this, variable, 1000, [](const edge& /*e*/) { return true; }};
    }

    /// Once all terms are linked.
    constexpr void finish(const any_model auto& m, int term_count) {
        for (int v = 0; v != Size::variable_count; ++v) this->watch[v] = one << v % 64;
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
            this->followers |= this->watch[found.from] | this->watch[found.to];
        }
    }

private:
    /// Adds `sign` times a term to `from + gap - to`. Returns false if that leaves this form.
    static constexpr bool add_side(const any_model auto& m, edge& e, int index, std::int64_t sign,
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

template <class Model, class Store>
struct precedence_graph : propagator<network<Model>> {
    static constexpr propagator_traits traits{.urgency = priority::deferred,
                                              .serves = kind::precedences,
                                              .is_joint = true,
                                              .saved_levels = every_level,
                                              .posts = true};
    static constexpr int variables = Model::variable_count;
    using data = data_of<kind::precedences, Model>;

    /// Tasks are only ordered where they overlap, which is a few times each. Past this many edges,
    /// the search goes on by their starts.
    static constexpr int capacity = data::most_edges + (Store::eager ? 8 : 2) * variables;

    /// They are numbered from 1, and a list ends at 0.
    struct arc {
        edge of;
        int next_out;
        int next_in;
    };
    struct lists {
        int arc_count;
        int first_out[variables];
        int first_in[variables];
    };

    lists state;
    arc arcs[capacity + 1];

    constexpr bool post(const Model& m, Store& s, run& /*r*/, const network<Model>& /*n*/) {
        const data& own = m;
        for (int k = 0; k != own.edge_count; ++k)
            if (const edge& e = own.edges[k];
                !s.absent[e.from] && !s.absent[e.to] && (e.term >= 0 || s.is_active(e.rule)))
                add_edge(s, e);
        return true;
    }

    [[nodiscard]] constexpr bool has_room() const { return state.arc_count != capacity; }

    /// It lasts until the search goes back above this node.
    constexpr void add_edge(Store& s, const edge& e) {
        arcs[++state.arc_count] = {e, state.first_out[e.from], state.first_in[e.to]};
        state.first_out[e.from] = state.first_in[e.to] = state.arc_count;
        s.wake(kind::precedences, one << e.from % 64 | one << e.to % 64);
    }

    /// Bellman and Ford's method, with a queue. Its loops have few statements, which Clang counts.
    constexpr status propagate(const Model& m, Store& s, run& r, network<Model>& n) const {
        const view_access<Model, Store> on{m, s, r, n};
        const data& own = m;
        std::int64_t low[variables];
        std::int64_t high[variables];
        // 0 until a variable is read, and then 1 more than the edges behind its lower bound.
        int hops[variables]{};
        bool moved[variables]{};
        bool queued[variables]{};
        int ring[variables + 1];
        int read[variables];
        int read_count = 0;
        int head = 0;
        int tail = 0;
        const auto fetch = [&, &own = own](int v) {
            const extent now = on.extent_of(own.itself[v]);
            return low[v] = now.low, high[v] = now.high, read[read_count++] = v, hops[v] = 1, true;
        };
        for (bit_set rest = r.changed; rest != 0; rest &= rest - 1)
            for (int v = FOREGONE_DETAIL_LOWEST_BIT(rest); v < variables; v += 64)
                if ((state.first_out[v] | state.first_in[v]) != 0)
                    queued[ring[tail++] = v] = fetch(v);

        for (int turns = 0; head != tail; r.cost += cost::test * (2 + turns), turns = 0) {
            const int v = ring[head];
            queued[v] = false, head = head == variables ? 0 : head + 1;
            for (int k = state.first_out[v], to = 0; k != 0; k = arcs[k].next_out, ++turns)
                if (const std::int64_t least =
                        low[v] + (arcs[k].of.term < 0 ? arcs[k].of.gap : gap_of(n, arcs[k].of));
                    (hops[to = arcs[k].of.to] != 0 || fetch(to)) && least > low[to]) {
                    // A path with more edges than variables has gone round a cycle.
                    if ((low[to] = least) > high[to] || (hops[to] = hops[v] + 1) > read_count)
                        return blame(arcs[k].of, r);
                    if (moved[to] = true; !queued[to])
                        queued[ring[tail] = to] = true, tail = tail == variables ? 0 : tail + 1;
                }
            for (int k = state.first_in[v], from = 0; k != 0; k = arcs[k].next_in, ++turns)
                if (const std::int64_t most =
                        high[v] - (arcs[k].of.term < 0 ? arcs[k].of.gap : gap_of(n, arcs[k].of));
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
                if (!on.confine(own.itself[v], low[v], high[v])) return status::failed;
                if (on.raw.end[v] != 0 && s.domain[v].step == 1) continue;
                if (const extent now = on.extent_of(own.itself[v]);
                    now.low != low[v] || now.high != high[v])
                    holed |= own.watch[v];
            }
        r.changed = holed;
        return status::again;
    }

private:
    static constexpr status blame(const edge& e, run& r) {
        if (e.term < 0) r.rule = e.rule;
        return status::failed;
    }

    /// A difference that does not bind says no more than its variables do.
    static constexpr std::int64_t gap_of(const network<Model>& n, const edge& e) {
        const bounds& x = n.state.at[e.term];
        return !x.known || x.cause == 0 || !is_exact(x)
                   ? -unbounded
                   : static_cast<std::int64_t>(e.gap > 0 ? x.low : -x.high);
    }
};

template <>
struct constraint<kind::precedences> : constraint_defaults {
    using propagators = templates<precedence_graph, longest_paths>;
};

}  // namespace foregone::detail::solver
