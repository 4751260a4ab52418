/// The depth-first search below the base. It stops at each solved node, and can pause after any
/// step. It knows its branchers only as a list.
#pragma once

#include "../kernel/brancher.hpp"
#include "../kernel/rows.hpp"

namespace foregone::detail::solver {

enum class finding : std::uint8_t { nothing_yet, solved, exhausted };

template <class Model, class Space, class Branchers, class Places>
struct engine;

/// The selectors come before the splitters, and `Place` numbers them all.
template <class Model, class Space, class... Brancher, std::size_t... Place>
struct engine<Model, Space, type_pack<Brancher...>, std::index_sequence<Place...>> {
    static_assert((any_brancher<Brancher> && ...));
    static constexpr int variables = Model::variable_count;
    /// A path has a level for each variable, and the rest are for the selectors' own choices.
    static constexpr int own_levels = Space::levels - variables;
    static constexpr bool finds_early_rows = (Brancher::traits.finds_early_rows || ...);

    static constexpr bool learns = (Brancher::traits.hears_failures || ...);

    branching<variables> at;
    int depth;
    int own_choices;    ///< Of those on the path.
    bool propagating;   ///< Otherwise the next step is to take a side of the deepest choice.
    bool is_untouched;  ///< The node suits the deepest choice, and needs no restoring.
    bool rechecking;    ///< The node is the deepest saved one, under a new incumbent.
    bool has_chosen;    ///< Since the restart.
    std::int64_t failures_left;  ///< The engine pauses when this comes down to 0.
    int least_depth;             ///< That the path has come back to, since the restart.
    bundle<Brancher...> branchers;
    int saved_version[Space::levels];  ///< The incumbent under which each saved node is stable.
    /// The choices that have a side left.
    choice path[own_levels + variables * (Brancher::traits.choices_per_variable + ...)];

    /// Calls `use` with each brancher that declares `Hook`.
    template <bool brancher_traits::* Hook>
    constexpr void call_hooks(const auto& use) {
        (call_hook<Hook, Brancher>(use), ...);
    }

    /// Goes back to the base, which the caller may then narrow.
    constexpr void restart(Space& s) {
        while (depth != 0) pop();
        least_depth = INT16_MAX;
        at.last = no_choice;
        has_chosen = rechecking = false;
        propagating = true;
        s.restore(-1);
    }

    /// At a solved node, the store has its first row. A search may `inspect()` each stable node, as
    /// one more closing propagator would.
    template <class Inspect = unused>
    constexpr finding descend(const Model& m, Space& s, std::int64_t limit,
                              [[maybe_unused]] const Inspect& inspect = {}) {
        while (s.meter.work < limit) {
            if (!propagating) {
                if (depth == 0) return finding::exhausted;
                take_side(m, s);
                continue;
            }
            outcome result = s.propagate(m, limit);
            if (result == outcome::paused) break;
            if constexpr (!std::is_same_v<Inspect, unused>) {
                const status seen = result == outcome::stable ? inspect() : status::failed;
                if (seen == status::again) continue;
                if (seen == status::failed) result = outcome::failed;
            }
            propagating = false;
            if constexpr (Model::objective_count != 0)
                if (rechecking && finish_recheck(s, result)) continue;
            if (result == outcome::stable) {
                if (!choose(m, s) && first_row(m, s)) return finding::solved;
            } else if constexpr (Space::eager) {
                if constexpr (learns)
                    ((at.last.brancher == Place ? tell_of_failure<Brancher>() : void()), ...);
                if (depth < least_depth) least_depth = depth;
                if (--failures_left == 0) break;
            }
        }
        return finding::nothing_yet;
    }

private:
    /// Goes on from a stable node. Returns false if it needs no choice.
    constexpr bool choose(const Model& m, Space& s) {
        has_chosen = true;
        if constexpr ((Brancher::traits.reconsiders || ...))
            if (at.last.sides != 0 &&
                ((at.last.brancher == Place && reconsider<Brancher>(s)) || ...))
                return true;
        run r{Model::part_count};
        choice c = no_choice;
        if (depth != 0) c.level = static_cast<std::int16_t>(path[depth - 1].level + 1);
        at.has_room = own_choices != own_levels;
        // A selector is asked until a variable is named, and a splitter only then.
        const bool offered =
            (((Brancher::traits.role == role::splitter
                   ? c.variable != no_variable
                   : c.variable == no_variable && Brancher::traits.keeps_order == at.in_order) &&
              (c.brancher = Place, static_cast<Brancher&>(branchers).choose(m, s, r, at, c)) &&
              (Brancher::traits.role == role::splitter || c.variable == no_variable)) ||
             ...);
        s.meter.charge(r);
        if (!offered || c.sides == 0) return offered;
        if (c.variable != no_variable && at.open_choices[c.variable]++ != 0) {
            --c.level;  // A further choice on a variable is taken at the node of the first.
        } else {
            s.save(c.level);
            saved_version[c.level] = at.version;
            if (c.variable == no_variable) ++own_choices;
        }
        path[depth++] = c;
        is_untouched = true;
        return true;
    }

    constexpr void take_side(const Model& m, Space& s) {
        choice& c = path[depth - 1];
        if (!is_untouched) s.restore(c.level);
        if constexpr (Model::objective_count != 0)
            if (saved_version[c.level] != at.version && c.variable != no_variable)
                return recheck(m, s);
        run r{Model::part_count};
        commitment result{};
        ((c.brancher == Place ? result = commit<Brancher>(m, s, r, c) : result), ...);
        s.meter.charge(r);
        propagating = result == commitment::narrowed;
        is_untouched = result == commitment::empty;
        if (propagating) at.last = c;
        if (c.sides == 0) pop();
    }

    /// After a new incumbent, propagates all that is left of the choices on the deepest variable as
    /// one node. The objective's bound may refute them all at once.
    constexpr void recheck(const Model& m, Space& s) {
        const int variable = path[depth - 1].variable;
        extent all{INT64_MAX, -1};
        for (int k = depth - at.open_choices[variable]; k != depth; ++k) {
            extent left{};
            ((path[k].brancher == Place ? left = untried<Brancher>(path[k]) : left), ...);
            all = {left.low < all.low ? left.low : all.low,
                   left.high > all.high ? left.high : all.high};
        }
        at.last = no_choice;
        propagating = rechecking = confine(m, s, variable, all.low, all.high);
        if (!propagating) finish_recheck(s, outcome::failed);
    }

    /// Returns whether the choices go on from the narrowed node. Otherwise they are dropped, since
    /// it has failed or has fixed their variable.
    constexpr bool finish_recheck(Space& s, outcome result) {
        const choice& c = path[depth - 1];
        rechecking = false;
        if (result == outcome::failed || s.is_fixed(c.variable)) {
            while (at.open_choices[c.variable] != 0) pop();
            return false;
        }
        s.save(c.level);
        saved_version[c.level] = at.version;
        is_untouched = true;
        return true;
    }

    constexpr void pop() {
        if (const int variable = path[--depth].variable; variable != no_variable) {
            --at.open_choices[variable];
        } else {
            --own_choices;
        }
        is_untouched = false;
    }

    // Each of these calls a member that only some branchers have.

    template <bool brancher_traits::* Hook, class One>
    constexpr void call_hook([[maybe_unused]] const auto& use) {
        if constexpr (One::traits.*Hook) use(static_cast<One&>(branchers));
    }

    template <class One>
    constexpr void tell_of_failure() {
        if constexpr (One::traits.hears_failures) static_cast<One&>(branchers).fail(at.last);
    }

    template <class One>
    constexpr bool reconsider([[maybe_unused]] const Space& s) {
        if constexpr (One::traits.reconsiders)
            return static_cast<One&>(branchers).reconsider(s, path[depth - 1]);
        return false;
    }

    template <class One>
    static constexpr extent untried([[maybe_unused]] const choice& c) {
        if constexpr (One::traits.role == role::splitter) return One::untried(c);
        return {};
    }

    template <class One>
    constexpr commitment commit([[maybe_unused]] const Model& m, [[maybe_unused]] Space& s,
                                [[maybe_unused]] run& r, [[maybe_unused]] choice& c) {
        if constexpr (One::traits.role == role::splitter || One::traits.commits)
            return static_cast<One&>(branchers).commit(m, s, r, at, c);
        return commitment::failed;
    }
};

template <class Model, class Space, class List>
struct engine_of_list {
    using all = typename List::template of<Model, Space>;
    using ordered = decltype(those_with<&brancher_traits::keeps_order, true>(all{}));
    using usable = std::conditional_t<Space::eager, all, ordered>;
    using sorted = decltype(those_with<&brancher_traits::role, role::selector>(usable{}) +
                            those_with<&brancher_traits::role, role::splitter>(usable{}));
    using type = engine<Model, Space, sorted, typename sorted::positions>;
};

}  // namespace foregone::detail::solver
