/// The depth-first search below the base. It stops at each solved node, where every way to complete
/// the variables that are not fixed is a row, and can pause after any step.
#pragma once

#include <cstdint>
#include <type_traits>

#include "../../support/intrinsics.hpp"
#include "../branchers/choices.hpp"
#include "../branchers/enumeration.hpp"
#include "../branchers/first_fail.hpp"
#include "../branchers/in_order.hpp"
#include "../kernel/domains.hpp"
#include "../kernel/events.hpp"
#include "../kernel/queue.hpp"
#include "../kernel/space.hpp"
#include "../propagators/kinds.hpp"

namespace foregone::detail::solver {

/// In branchers/, and only included with formulas.
template <class Space>
struct bisection;
template <class Model, class Space>
struct cheapest_first;
template <class Model, class Space>
struct ordering;
template <class Model, class Space>
struct packing;
template <class Model, class Space>
struct covering;
template <class Model, class Space>
struct splitting;

enum class finding : std::uint8_t { nothing_yet, solved, exhausted };

template <class Model, class Space>
struct engine {
    static constexpr int variables = Model::variable_count;
    static constexpr bool bisects = Model::has(kind::formula);
    static constexpr bool prices =
        Space::eager && Model::has(kind::lists) && Model::objective_count != 0;
    static constexpr bool orders = Space::eager && Model::has(kind::no_overlap);
    static constexpr bool splits = Space::eager && Model::has(kind::cumulative);
    static constexpr bool covers = Space::eager && Model::has(kind::knapsack);
    static constexpr bool packs = Space::eager && Model::has(kind::bin_packing);

    // What the goal asks for.
    bool in_order;
    bool one_will_do;
    bool ranking;      ///< Rows are compared, so none stands for another.
    bool tries_twins;  ///< Of bins that are alike, which it otherwise skips unless it counts.
    int edition;       ///< Goes up with each better row.

    int depth;
    bool propagating;
    bool as_saved;    ///< The node is that of the deepest choice point, so it needs no restoring.
    bool rechecking;  ///< It is that node, against a new incumbent.
    bool has_chosen;  ///< Since the restart.
    bool dived;       ///< It has had its dive.
    bool skipped_twins;  ///< Rows have been left out that may be earlier than their twins.
    int own_depth;       ///< The choice points that have no variable.
    bit_set in_scope[Model::part_sets];  ///< The parts that read a variable of the scope.
    choice_point points[Space::most_depth];
    bool has_point[variables];
    only_if<bisects, bisection<Space>> halves;
    only_if<Space::eager, first_fail<Model>> order;
    only_if<prices, cheapest_first<Model, Space>> bargains;
    only_if<orders, ordering<Model, Space>> tasks;
    only_if<splits, splitting<Model, Space>> starts;
    only_if<covers, covering<Model, Space>> cover;
    only_if<packs, packing<Model, Space>> bins;
    /// A domain can be halved 32 times, and then be a range.
    choice_stack<(bisects ? 33 : 1) * variables> choices;

    /// Before the root is propagated.
    constexpr void survey([[maybe_unused]] const Model& m, [[maybe_unused]] const Space& s) {
        if constexpr (Space::eager) order.survey(m, s);
        if constexpr (prices) bargains.survey(m);
        if constexpr (packs) bins.survey(m);
        if constexpr (covers) cover.survey(m);
    }

    /// For a new scope.
    constexpr void enter([[maybe_unused]] const Model& m, [[maybe_unused]] const Space& s) {
        if constexpr (orders) tasks.by_declaration = false;
        if constexpr (orders || packs || covers)
            for (int set = 0; set != Model::part_sets; ++set) {
                in_scope[set] = 0;
                for (int i = 0; i != s.scope_size; ++i)
                    in_scope[set] |= m.touching[s.scope[i]][set];
            }
    }

    /// Goes back to the base, which the caller may then narrow.
    constexpr void restart(Space& s) {
        while (depth != 0) drop_point();
        as_saved = dived = has_chosen = false;
        restore(s);
        propagating = true;
    }

    /// At a solved node, `s.value` has its first row. A goal may `inspect()` each stable node, as
    /// one more closing propagator.
    template <class Inspect = unused>
    constexpr finding descend(const Model& m, Space& s, std::int64_t limit,
                              [[maybe_unused]] const Inspect& inspect = {}) {
        finding found = finding::nothing_yet;
        while (found == finding::nothing_yet && s.meter.work < limit) {
            if (!propagating) {
                found = depth == 0 ? finding::exhausted : take_branch(m, s);
                continue;
            }
            outcome result = propagate(m, s, limit);
            if (result == outcome::paused) break;
            if constexpr (!std::is_same_v<Inspect, unused>) {
                const status seen = result == outcome::stable ? inspect() : status::failed;
                if (seen == status::again) continue;
                if (seen == status::failed) result = outcome::failed;
            }
            propagating = false;
            if constexpr (Model::objective_count != 0)
                if (rechecking && !settle_recheck(s, result)) continue;
            if constexpr (orders || splits)
                if (result == outcome::failed && depth != 0)
                    note_failure(points[depth - 1].variable);
            if (result == outcome::stable) found = expand(m, s);
        }
        return found;
    }

private:
    constexpr void restore(Space& s) {
        if (!as_saved) s.restore(depth - 1);
        as_saved = false;
    }

    constexpr void drop_point() {
        if (points[--depth].variable >= 0) {
            has_point[points[depth].variable] = false;
        } else {
            --own_depth;
        }
        choices.size = points[depth].floor;
        as_saved = rechecking = false;
    }

    constexpr void commit(const Model& m, Space& s, int variable, const choice& half) {
        s.meter.work += cost::choice;
        propagating = confine(m, s, variable, half.low, half.high);
    }

    /// Goes on from a node that propagation has left stable.
    constexpr finding expand(const Model& m, Space& s) {
        has_chosen = true;
        if constexpr (bisects)
            if (depth != 0 && points[depth - 1].variable >= 0 &&
                s.now.bits[points[depth - 1].variable] != 0 && stay_with_variable(m, s))
                return finding::nothing_yet;

        if constexpr (orders)
            if (!in_order && order_tasks(m, s)) return finding::nothing_yet;
        if constexpr (splits)
            if (!in_order && has_own_room() && starts.choose(m, s, depth))
                return open_own_point(s, by_split), finding::nothing_yet;
        if constexpr (packs)
            if (!in_order && place_item(m, s)) return finding::nothing_yet;

        const auto [variable, is_alone] = choose(m, s);
        if (variable == no_variable) return complete(m, s);
        const bool last =
            Space::eager && is_alone && !ranking && only_immediate_rules(m, s, variable);
        if (last && s.now.end[variable] == 0) return complete(m, s);

        return open_point(m, s, variable, last), finding::nothing_yet;
    }

    constexpr void open_point(const Model& m, Space& s, int variable, bool last,
                              [[maybe_unused]] bool halve = true) {
        s.save(depth);
        choice_point& point = points[depth++] = {variable, 0, 0, choices.size, edition, last};
        has_point[variable] = true;
        if constexpr (bisects)
            if (halve && bisect(m, s, variable)) return;
        enumeration::offer(m, s, point, choices, one_will_do ? short_run : 64);
        as_saved = true;
    }

    /// Returns whether it has opened a choice point.
    constexpr bool order_tasks(const Model& m, Space& s) {
        const bool may_dive = !dived && (ranking || one_will_do);
        dived = false;
        if (!has_own_room()) return false;
        const int chosen = tasks.choose(m, s, in_scope, depth);
        if (chosen >= 0 && !has_point[chosen]) return open_point(m, s, chosen, false), true;
        if (chosen != by_order && (chosen != by_dive || !may_dive)) return false;
        return open_own_point(s, chosen), true;
    }

    [[nodiscard]] constexpr bool has_own_room() const {
        return own_depth != Space::most_depth - variables;
    }

    /// It has two branches, as two bits of `rest`.
    constexpr void open_own_point(Space& s, int way) {
        s.save(depth);
        points[depth++] = {way, 3, 0, choices.size, edition, false};
        ++own_depth;
        as_saved = true;
    }

    constexpr void take_own_branch(const Model& m, Space& s, choice_point& point) {
        if (point.rest == 0) return drop_point();
        const bool first = (point.rest >>= 1) != 0;
        restore(s);
        s.meter.work += cost::choice;
        propagating = true;
        dived = point.variable == by_dive && !first;
        if constexpr (orders) {
            if (point.variable == by_order) tasks.commit(s, depth - 1, first);
            if (point.variable == by_dive && first) propagating = tasks.dive(m, s, in_scope);
        }
        if constexpr (splits)
            if (point.variable == by_split) propagating = starts.commit(m, s, depth - 1, first);
    }

    constexpr void note_failure(int way) {
        if constexpr (orders)
            if (way == by_order) tasks.note_failure(depth - 1);
        if constexpr (splits)
            if (way == by_split) starts.note_failure(depth - 1);
    }

    constexpr bool place_item(const Model& m, Space& s) {
        const auto [variable, skipped] =
            bins.choose(m, s, in_scope, !tries_twins && (ranking || one_will_do));
        if (variable == no_variable || has_point[variable]) return false;
        open_point(m, s, variable, false, false);
        points[depth - 1].rest ^= skipped;
        skipped_twins = skipped_twins || skipped != 0;
        return true;
    }

    constexpr chosen_variable choose([[maybe_unused]] const Model& m, Space& s) const {
        if constexpr (Space::eager) {
            if (!in_order) {
                if constexpr (covers)
                    if (const int tightest = cover.choose(m, s, in_scope, has_point);
                        tightest != no_variable)
                        return {tightest, false};
                if constexpr (prices && Model::has(kind::knapsack))
                    if (const int keenest =
                            static_cast<const part_of<kind::knapsack, Space>&>(s).keenest(
                                m, s, has_point);
                        ranking && keenest >= 0)
                        return {keenest, false};
                bit_set urgent = 0;
                if constexpr (bisects) urgent = halves.urgent_terms(m, s, open_objective(s));
                s.meter.work += cost::call + cost::test * s.scope_size / 2;
                return order.choose(m, s, urgent, has_point);
            }
        }
        return next_in_order(s, depth == 0 ? 0 : points[depth - 1].variable);
    }

    /// Those have left it only candidates that they allow.
    static constexpr bool only_immediate_rules(const Model& m, const Space& s, int variable) {
        for (int set = 0; set != Model::part_sets; ++set)
            if ((m.touching[variable][set] & s.now.active[set] & ~(s.woken[set] | s.unary[set])) !=
                0)
                return false;
        return true;
    }

    static constexpr finding complete(const Model& m, Space& s) {
        for (int i = 0, end = s.scope_size; i != end; ++i)
            if (const int v = s.scope[i]; s.now.bits[v] != 0)
                s.value[v] = code_of(m, s, v, s.pick[v] = lowest(s, v));
        s.meter.work += cost::choice + cost::turn * s.scope_size;
        return s.confirm(m) ? finding::solved : finding::nothing_yet;
    }

    /// Starts the next branch of the deepest choice point, or drops one that has none.
    constexpr finding take_branch(const Model& m, Space& s) {
        choice_point& point = points[depth - 1];
        if constexpr (orders || splits)
            if (dived = false; point.variable < 0)
                return take_own_branch(m, s, point), finding::nothing_yet;
        if constexpr (Model::objective_count != 0)
            if (point.edition != edition) return recheck(m, s, point), finding::nothing_yet;
        if (point.rest != 0) {
            s.meter.work += cost::choice;
            restore(s);
            bit_set taken = point.rest & (0 - point.rest);
            if constexpr (prices)
                if (ranking && taken != point.rest &&
                    bargains.priced[point.variable] != bargains.unpriced &&
                    s.now.end[point.variable] == 0 && point.base == s.now.low[point.variable])
                    taken = bargains.choose(m, s, point.variable, point.rest);
            point.rest ^= taken;
            propagating =
                assign(m, s, point.variable, point.base + FOREGONE_DETAIL_LOWEST_BIT(taken));
        } else if (choices.size == point.floor) {
            drop_point();
        } else if (choices.at[choices.size - 1].width != 0) {
            return take_run(m, s, point);
        } else if constexpr (bisects) {
            halves.on_trial = halves.no_half;
            restore(s);
            commit(m, s, point.variable, choices.at[--choices.size]);
        }
        return finding::nothing_yet;
    }

    constexpr finding take_run(const Model& m, Space& s, choice_point& point) {
        restore(s);
        enumeration::next_run(m, s, point, choices);
        as_saved = !point.last || point.rest == 0;
        if (as_saved) return finding::nothing_yet;
        s.now.low[point.variable] = point.base;
        s.now.end[point.variable] = 0;
        s.now.bits[point.variable] = point.rest;
        point.rest = 0;
        return complete(m, s);
    }

    /// The first objective that is still open, or -1.
    [[nodiscard]] constexpr int open_objective([[maybe_unused]] const Space& s) const {
        if constexpr (Model::objective_count != 0)
            if (ranking)
                if (const int part =
                        static_cast<const part_of<kind::objective, Space>&>(s).first_open(s);
                    part != Model::part_count)
                    return part;
        return -1;
    }

    /// Its term, if it is a formula, or -1.
    [[nodiscard]] constexpr int objective_term(const Model& m, const Space& s) const {
        const int part = open_objective(s);
        return part >= 0 && m.shapes[part].kind == kind::formula ? m.roots[part] : -1;
    }

    constexpr bool bisect(const Model& m, Space& s, int variable) {
        if constexpr (prices)
            if (ranking && bargains.priced[variable] == bargains.by_table &&
                s.now.end[variable] == 0)
                return false;
        choice half{};
        if (!halves.offer(m, s, variable, choices, ranking, objective_term(m, s), half))
            return false;
        commit(m, s, variable, half);
        return true;
    }

    /// A half has been propagated, and its variable is not fixed. Returns false if that needs no
    /// more choices.
    constexpr bool stay_with_variable(const Model& m, Space& s) {
        choice_point& point = points[depth - 1];
        if (choice other{}; halves.prefers_other(s, point.variable, choices, other))
            return restore(s), commit(m, s, point.variable, other), true;
        if (bisect(m, s, point.variable)) return true;
        if constexpr (Space::eager)
            if (!in_order && order.degree(s, point.variable) == 0 &&
                !halves.is_bound(m, s, point.variable))
                return false;
        enumeration::offer(m, s, point, choices, one_will_do ? short_run : 64);
        return true;
    }

    /// After a new incumbent, looks again at all that a choice point has left, which may now be cut
    /// off at once.
    constexpr void recheck(const Model& m, Space& s, choice_point& point) {
        point.edition = edition;
        std::int64_t low = INT64_MAX;
        std::int64_t high = -1;
        if (point.rest != 0) {
            low = point.base + FOREGONE_DETAIL_LOWEST_BIT(point.rest);
            high = point.base + FOREGONE_DETAIL_HIGHEST_BIT(point.rest);
        }
        for (int i = point.floor; i != choices.size; ++i) {
            if (choices.at[i].low < low) low = choices.at[i].low;
            if (choices.at[i].high > high) high = choices.at[i].high;
        }
        if (low <= high) restore(s);
        rechecking = propagating = low <= high && confine(m, s, point.variable, low, high);
        if (!propagating) drop_point();
    }

    /// Returns whether the node is now the choice point's only branch.
    constexpr bool settle_recheck(Space& s, outcome result) {
        choice_point& point = points[depth - 1];
        rechecking = false;
        if (result == outcome::stable && s.now.bits[point.variable] != 0)
            return s.save(depth - 1), as_saved = true, false;
        point.rest = 0;
        choices.size = point.floor;
        return true;
    }
};

}  // namespace foregone::detail::solver
