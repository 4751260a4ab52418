/// What the propagators of conditions on lists have in common.
///
/// One that is stated alone, on variables and constants, works on the domains and needs nothing of
/// the network. Any other follows the network: it runs once that knows it to be true, and reads and
/// narrows the bounds of terms.
#pragma once

#include <cstdint>

#include "../kernel/domains.hpp"
#include "../kernel/events.hpp"
#include "../kernel/propagator.hpp"
#include "formula.hpp"
#include "formulas/exact_lists.hpp"
#include "formulas/variables.hpp"
#include "kinds.hpp"

namespace foregone::detail::solver {

/// A whole operand. If it is a variable plus a constant, this has the variable.
struct view {
    int variable;
    int term;
    std::int64_t factor;
    std::int64_t offset;

    [[nodiscard]] constexpr bool is_direct() const { return factor == 0 || variable >= 0; }
};

constexpr view view_of(const auto& m, const operand& o) {
    const term& t = m.terms[o.term];
    const bool direct = o.factor == 1 && t.op == operation::variable && m.numbers[t.left].exact;
    return {direct ? t.left : -1, o.term, o.factor, o.offset};
}

template <kind Kind, class Size>
struct global_data : subscriptions<Size::items_of(Kind) / 2 + 1, Size::variable_count> {
    struct instance {
        int term;
        int first;  ///< Its first view.
        bool follows;
    };

    instance instances[Size::items_of(Kind) / 2 + 1];
    view views[Size::items_of(Kind)];
    int view_count;
    bit_set followers;

    /// Its views are those from `view_count` on.
    constexpr int open_instance(int rule, int index, bool follows) {
        const int added = this->add_instance(rule);
        if (follows) followers |= one << added % 64;
        return instances[added] = {index, view_count, follows}, added;
    }

    /// Adds an instance for a term, unless an operand may not be whole. `is_direct(view)` says
    /// whether it needs no bounds of that one. Returns whether it needs nothing of the network.
    constexpr bool add_global(const auto& m, int rule, int index, bool alone,
                              const auto& is_direct) {
        const compound& c = m.compounds[m.terms[index].left];
        for (int k = 0; k != c.count; ++k) {
            const operand& o = m.operands[c.first + k];
            if (o.factor != 0 && !m.terms[o.term].whole) return false;
            if (!is_direct(views[view_count + k] = view_of(m, o))) alone = false;
        }
        const int added = open_instance(rule, index, !alone);
        for (int k = 0; k != c.count; ++k, ++view_count)
            if (views[view_count].variable >= 0) this->subscribe(added, views[view_count].variable);
        return alone;
    }

    constexpr bool adopt(const auto& m, int rule, int index, bool alone) {
        return add_global(m, rule, index, alone, [](const view& v) { return v.is_direct(); });
    }
};

/// Beyond every operand that has bounds, and small enough to add many of those to.
inline constexpr std::int64_t unbounded = std::int64_t{1} << 58;

struct extent {
    std::int64_t low;
    std::int64_t high;
};

template <class Space>
constexpr auto& network_of(Space& s) {
    return static_cast<part_of<kind::formula, Space>&>(s);
}

constexpr extent extent_of_term(const auto& m, auto& s, run& r, const view& v) {
    bounds x = network_of(s).terms.at[v.term];
    if (v.variable >= 0) read_variable(m, s, r, m.terms[v.term], x);
    const auto factor = static_cast<double>(v.factor);
    const double low = factor * (factor > 0 ? x.low : x.high);
    const double high = factor * (factor > 0 ? x.high : x.low);
    if ((v.variable < 0 && !x.known) || low <= -exact_limit || high >= exact_limit)
        return {-unbounded, unbounded};
    return {static_cast<std::int64_t>(low) + v.offset, static_cast<std::int64_t>(high) + v.offset};
}

constexpr extent extent_of(const auto& m, auto& s, run& r, const view& v) {
    const int x = v.variable;
    const std::int64_t step = x < 0 ? 0 : s.domain[x].step;
    if (step <= 0) return v.factor == 0 ? extent{v.offset, v.offset} : extent_of_term(m, s, r, v);
    // These are `lowest` and `highest`, written out to save two calls.
    const std::int64_t first = v.offset + s.domain[x].first;
    const bit_set bits = s.now.bits[x];
    return {
        first + step * (bits == 0 ? s.pick[x] : s.now.low[x] + FOREGONE_DETAIL_LOWEST_BIT(bits)),
        first + step * (bits == 0           ? s.pick[x]
                        : s.now.end[x] != 0 ? s.now.end[x] - 1
                                            : s.now.low[x] + FOREGONE_DETAIL_HIGHEST_BIT(bits))};
}

/// Drops the values of a view outside `low` to `high`. Returns whether any are left.
constexpr bool confine_view(const auto& m, auto& s, run& r, const view& v, std::int64_t low,
                            std::int64_t high) {
    r.cost += cost::choice;
    low -= v.offset, high -= v.offset;
    if (v.factor == 0) return low <= 0 && high >= 0;
    if (v.variable >= 0)
        if (const initial_domain& d = s.domain[v.variable]; d.step > 0)
            return high >= d.first &&
                   confine(m, s, v.variable,
                           low <= d.first ? 0 : (low - d.first + d.step - 1) / d.step,
                           (high - d.first) / d.step);
    const auto factor = static_cast<double>(v.factor);
    const double from = below(static_cast<double>(factor > 0 ? low : high) / factor);
    const double to = above(static_cast<double>(factor > 0 ? high : low) / factor);
    if (v.variable >= 0)
        return confine_variable(m, s, r, m.terms[v.term],
                                {rounded_up(from), rounded_down(to), 0, true, true});
    return extent_of_term(m, s, r, v).high == unbounded ||
           network_of(s).narrow(m, s, v.term, from, to, r.rule);
}

template <kind Kind>
struct global_propagator : propagator_defaults<Kind> {
    static constexpr priority urgency = priority::cheap;

    /// Whether the run's instance is known to be true.
    template <class Model>
    static constexpr bool is_due(const Model& m, auto& s, run& r) {
        const auto& own = static_cast<const data_of<Kind, Model>&>(m).instances[r.instance];
        r.cost += cost::call;
        return !own.follows || (network_of(s).terms.at[own.term].known &&
                                network_of(s).terms.at[own.term].low == 1);
    }

    static constexpr bool holds(const auto& m, auto& s, run& r) {
        return network_of(s).holds(m, s, r);
    }

    /// An instance on constants alone has no event to wake it.
    template <class Model>
    static constexpr bool post(const Model& m, auto& s, run& /*r*/) {
        const int count = static_cast<const data_of<Kind, Model>&>(m).instance_count;
        if (count != 0) s.queue.changed[static_cast<int>(Kind)] = first_bits(count);
        return true;
    }
};

}  // namespace foregone::detail::solver
