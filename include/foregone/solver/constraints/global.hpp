/// What the *global* constraints have in common: conditions on lists, with propagators of their
/// own.
///
/// One that is a conjunct of a rule, on variables and constants, works on the domains and needs
/// nothing of the network. Any other *follows* the network: it runs once that knows it to be true,
/// and reads and narrows the bounds of terms.
///
/// The `constraint` of a global has `is_global`, and:
/// - `holds(model, compound, operands, lacks, fits)`, which is exact. It leaves out the items of
/// the
///   operands for which `lacks(operand)`. If it cannot tell in their type, it clears `fits`;
/// - `flaw(compound, operands)`, which finds a constant that is a mistake.
#pragma once

#include "../expressions/exact_lists.hpp"
#include "../expressions/variable_terms.hpp"

namespace foregone::detail::solver {

struct global_defaults : constraint_defaults {
    static constexpr bool is_global = true;
    static constexpr item_fault flaw(const compound& /*c*/, const constant_operand* /*o*/) {
        return {};
    }
};

/// A whole operand: `factor * term + offset`. If that is a variable plus a constant, this has the
/// variable, and otherwise -1.
struct view {
    int variable;
    int term;
    std::int64_t factor;
    std::int64_t offset;

    [[nodiscard]] constexpr bool is_direct() const { return factor == 0 || variable >= 0; }
};

constexpr view view_of(const any_model auto& m, const operand& o) {
    const term& t = m.terms[o.term];
    const bool direct = o.factor == 1 && t.op == operation::variable && m.numbers[t.left].exact;
    return {direct ? t.left : -1, o.term, o.factor, o.offset};
}

template <kind Kind, event Event, class Size>
struct global_data : subscriptions<Event, Size::items_of(Kind) / 2 + 1, Size::variable_count> {
    struct instance {
        int term;
        int first;  ///< Its first view.
        bool follows;
    };

    instance instances[Size::items_of(Kind) / 2 + 1];
    view views[Size::items_of(Kind)];
    int view_count;

    /// Its views are those from `view_count` on.
    constexpr int open_instance(int rule, int index, bool follows) {
        const int added = this->add_instance(rule);
        if (follows) this->followers |= one << added % 64;
        instances[added] = {index, view_count, follows};
        return added;
    }

    /// Adds an instance for a term, unless an operand may not be whole. `is_direct(view)` says
    /// whether it can do without the bounds of that operand. Returns whether it needs nothing of
    /// the network.
    constexpr bool add_global(const any_model auto& m, int rule, int index, bool alone,
                              const test_of<view> auto& is_direct) {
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

    /// The model's lowering calls this for each global term. It is `alone` if it is a conjunct.
    constexpr bool adopt(const any_model auto& m, int rule, int index, bool alone) {
        return add_global(m, rule, index, alone, [](const view& v) { return v.is_direct(); });
    }
};

/// Beyond every operand that has bounds, and small enough to add many of those to.
inline constexpr std::int64_t unbounded = std::int64_t{1} << 58;

/// Reads and narrows the operands of globals, for one run.
template <class Model, class Store>
struct view_access {
    const Model& m;
    Store& s;
    run& r;
    network<Model>& n;
    const node<Model>& raw = s.now;

    /// Whether the run's instance is known to be true.
    [[nodiscard]] constexpr bool is_due(const auto& data) const {
        const auto& own = data.instances[r.instance];
        r.cost += cost::call;
        return !own.follows || (n.state.at[own.term].known && n.state.at[own.term].low == 1);
    }

    /// Whether a view reads an absent variable.
    [[nodiscard]] constexpr bool lacks(const view& v) const {
        return v.factor != 0 && n.lacking[v.term];
    }

    [[nodiscard]] constexpr extent extent_of(const view& v) const {
        const int x = v.variable;
        const std::int64_t step = x < 0 ? 0 : s.domain[x].step;
        if (step <= 0) return v.factor == 0 ? extent{v.offset, v.offset} : extent_of_term(v);
        // The inner loop of a schedule, so `least` and `greatest` are written out.
        const std::int64_t first = v.offset + s.domain[x].first;
        const bit_set mask = raw.mask[x];
        if (mask == 0) return {first + step * s.candidate[x], first + step * s.candidate[x]};
        const std::int64_t base = raw.base[x];
        return {first + step * (base + FOREGONE_DETAIL_LOWEST_BIT(mask)),
                first + step * (raw.end[x] != 0 ? raw.end[x] - 1
                                                : base + FOREGONE_DETAIL_HIGHEST_BIT(mask))};
    }

    /// Drops the values of a view outside `low` to `high`. Returns whether any are left.
    constexpr bool confine(const view& v, std::int64_t low,
                           std::int64_t high) const {  // NOLINT(*-nodiscard)
        r.cost += cost::choice;
        low -= v.offset, high -= v.offset;
        if (v.factor == 0) return low <= 0 && high >= 0;
        if (v.variable >= 0)
            if (const initial_domain& d = s.domain[v.variable]; d.step > 0)
                return high >= d.first &&
                       solver::confine(m, s, v.variable,
                                       low <= d.first ? 0 : (low - d.first + d.step - 1) / d.step,
                                       (high - d.first) / d.step);
        const auto factor = static_cast<double>(v.factor);
        const double from = below(static_cast<double>(factor > 0 ? low : high) / factor);
        const double to = above(static_cast<double>(factor > 0 ? high : low) / factor);
        if (v.variable >= 0)
            return confine_variable(m, s, r, m.terms[v.term],
                                    {rounded_up(from), rounded_down(to), 0, true, true});
        return extent_of_term(v).high == unbounded || n.narrow(m, s, v.term, from, to, r.rule);
    }

    /// An amount cannot be negative. Returns its least value, or -1 if it has no other.
    [[nodiscard]] constexpr std::int64_t least_amount(const view& v) const {
        const auto [low, high] = extent_of(v);
        if (low >= 0) return low;
        return confine(v, 0, high) ? 0 : -1;
    }

    [[nodiscard]] constexpr extent extent_of_term(const view& v) const {
        bounds x = n.state.at[v.term];
        if (v.variable >= 0) read_variable(m, s, r, m.terms[v.term], x);
        const auto factor = static_cast<double>(v.factor);
        const double low = factor * (factor > 0 ? x.low : x.high);
        const double high = factor * (factor > 0 ? x.high : x.low);
        if ((v.variable < 0 && !x.known) || low <= -exact_limit || high >= exact_limit)
            return {-unbounded, unbounded};
        return {static_cast<std::int64_t>(low) + v.offset,
                static_cast<std::int64_t>(high) + v.offset};
    }
};

template <class T>
concept any_view_access = requires(const T& on) { on.raw; };

template <kind Kind, class Model, class Store>
struct global_propagator : propagator<network<Model>> {
    static constexpr propagator_traits traits{
        .urgency = priority::deferred, .serves = Kind, .posts = true};
    using data = data_of<Kind, Model>;
    using access = view_access<Model, Store>;

    /// An instance on constants alone has no event to wake it.
    static constexpr bool post(const Model& m, Store& s, run& /*r*/, const network<Model>& /*n*/) {
        s.wake(Kind, first_bits(static_cast<const data&>(m).instance_count));
        return true;
    }
};

}  // namespace foregone::detail::solver
