/// Shrinks an unsolvable model to a minimal set of rules, and then of variables.
#pragma once

#include <cstddef>
#include <type_traits>

#include "../../search/diagnostics.hpp"
#include "../../search/precomputed.hpp"
#include "../../search/slices.hpp"
#include "../../solver/state.hpp"
#include "../../support/compare.hpp"
#include "../attempts.hpp"
#include "failure.hpp"

namespace foregone::detail {

/// An unsolvable part of a model. If a search ran out of budget, it may not be minimal.
template <class Selection>
struct core {
    Selection part;
    bool minimal = true;
    bool guarding = false;  ///< A rule was kept because another faulted without it.

    [[nodiscard]] constexpr core without(std::size_t first, std::size_t count) const {
        core rest = *this;
        for (std::size_t i = first; i != first + count; ++i) rest.part.dropped[i] = true;
        return rest;
    }
};

template <class Job>
concept has_supports = requires(typename Job::checkpoint end) { end.walk.search.supports.lasting; };

/// How far the shrinking has come. `warm` is void, or the job whose supports the next can take
/// over.
template <auto Core, class Warm>
struct shrunk : held<Core> {
    using warm = Warm;
};

/// Drops as many of the `Count` members from `First` as can go: all at once if possible, otherwise
/// by halves. A part that does not evaluate has lost a rule that guards another, so that rule
/// stays. Later members go first, because guards come before what they guard.
template <const auto& P, auto Core, class Warm, std::size_t First, std::size_t Count>
constexpr auto shrink() {
    if constexpr (Count == 0 || !Core.minimal) {
        return shrunk<Core, Warm>{};
    } else {
        constexpr auto smaller = Core.without(First, Count);
        using job = typename attempt_of<P, solver::goal::any, smaller.part, 0, Warm>::job;
        using warm = std::conditional_t<!std::is_void_v<Warm> && has_supports<job>, job, Warm>;
        if constexpr (sliced<job>::outcome() == verdict::over_budget) {
            return shrunk<decltype(smaller){Core.part, false}, warm>{};
        } else if constexpr (is_sound<job> && !final_state<job>().found) {
            return shrunk<smaller, warm>{};
        } else if constexpr (Count == 1) {
            return shrunk<decltype(smaller){Core.part, true, Core.guarding || !is_sound<job>},
                          warm>{};
        } else {
            using later = decltype(shrink<P, Core, warm, First + Count / 2, Count - Count / 2>());
            return shrink<P, later::get(), typename later::warm, First, Count / 2>();
        }
    }
}

/// A guard can go once the rule that it guards has gone, which takes another pass.
template <const auto& P, auto Core>
constexpr auto shrink_rules() {
    constexpr auto next = decltype(shrink<P, Core, void, 0, type_of<P>::rule_count>())::get();
    if constexpr (next.guarding && next.minimal && !same(next.part.dropped, Core.part.dropped)) {
        return shrink_rules<P, decltype(next){next.part}>();
    } else {
        return next;
    }
}

/// For a model that is known to have no solution.
template <const auto& P>
struct clash_finder {
    static constexpr std::size_t rule_count = type_of<P>::rule_count;
    static constexpr std::size_t slot_count = type_of<P>::slot_count;
    using part = core<selection_of<P>>;

    /// The first slot whose domain is empty, or `slot_count`.
    static constexpr std::size_t empty_slot = [] {
        std::size_t slot = 0;
        while (slot != slot_count && P.domains[slot].size != 0) ++slot;
        return slot;
    }();
    static constexpr bool hollow = empty_slot != slot_count;

    static constexpr part of_rules() {
        if constexpr (hollow) {
            part alone = part{whole_model<P>}.without(0, rule_count + slot_count);
            alone.part.dropped[rule_count + empty_slot] = false;
            return alone;
        } else if constexpr (is_precomputed) {
            return marked(source::facts::clash[0]);
        } else {
            return shrink_rules<P, part{whole_model<P>}>();
        }
    }

    static constexpr part of_variables() {
        if constexpr (hollow) {
            return of_rules();
        } else if constexpr (is_precomputed) {
            return marked(source::facts::clash[1]);
        } else {
            // From here on the rules stay the same, so each search goes on with what the last knew.
            using first = job_of<P, solver::goal::any>;
            using warm = std::conditional_t<has_supports<first>, first, void>;
            return decltype(shrink<P, of_rules(), warm, rule_count, slot_count>())::get();
        }
    }

private:
    using source = answered_by<P, query::solvable>;
    static constexpr bool is_precomputed = requires { source::facts::clash; };

    /// A '1' for each member that is kept, or nothing if the host's budget ran out.
    static constexpr part marked(const char* marks) {
        part found{whole_model<P>, *marks != '\0'};
        for (std::size_t i = 0; marks[i] != '\0'; ++i) found.part.dropped[i] = marks[i] == '0';
        return found;
    }
};

}  // namespace foregone::detail
