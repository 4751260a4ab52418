/// A model's domains and propagators, at the current node and at those that a search goes back to.
///
/// It holds no pointers, so that it can outlive a constant evaluation. A compiler stores only the
/// part of an array that was written, provided that its elements have no default initialisers. So
/// the capacities in the solver cost nothing until they are used.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "../../support/intrinsics.hpp"
#include "../../support/numbers.hpp"
#include "domains.hpp"
#include "meter.hpp"
#include "mistake.hpp"
#include "outline.hpp"
#include "propagator.hpp"

namespace foregone::detail::solver {

/// What is waiting to run. queue.hpp runs it.
template <int Variables>
struct queue {
    int size;
    /// Masks with one candidate, and ranges that would fit a mask. The last is taken first.
    int variables[Variables + 1];
    bit_set changed[most_kinds];    ///< Of each deferred propagator's `watch`.
    int interrupted;                ///< 1 more than a fixed variable whose rules have not all run,
    int next_rule;                  ///< and where those go on.
    int runs;                       ///< Of deferred propagators, at this node.
    int trimmed;                    ///< 1 more than a range that they have trimmed.
    int next_instance[most_kinds];  ///< Past 64, one that shares its bit with the last that ran.
};

/// The entries of a table that grows with the search, which a 16-bit target must address.
inline constexpr int table_capacity = static_cast<int>(addressable(1 << 14, 64));

/// The codes that unary rules have left of large domains.
struct candidate_pool {
    std::int64_t codes[table_capacity];
    int used;
};

template <class Model, manner Manner, class Immediate, class Deferred, class Closing>
struct space;

template <class Model, manner Manner, kind... Immediate, kind... Deferred, kind... Closing>
struct space<Model, Manner, kinds<Immediate...>, kinds<Deferred...>, kinds<Closing...>>
    : trial<Model::variable_count>,
      propagator<Immediate, Model, Manner>...,
      propagator<Deferred, Model, Manner>...,
      propagator<Closing, Model, Manner>... {
    static constexpr int variable_count = Model::variable_count;
    static constexpr bool eager = Manner == manner::eager;
    static constexpr bool filters_root = eager && Model::has_user_code;
    static constexpr bit_set immediate_kinds =
        (bit_set{0} | ... | (one << static_cast<int>(Immediate)));

    template <kind Kind>
    using propagator_type = propagator<Kind, Model, Manner>;
    using node_type = node<Model, typename propagator_type<Immediate>::node_data...,
                           typename propagator_type<Deferred>::node_data...,
                           typename propagator_type<Closing>::node_data...>;

    static constexpr int most_depth =
        (variable_count + ... + propagator_type<Deferred>::own_choices);

    node_type now;
    solver::meter<Model::part_count> meter;
    solver::queue<variable_count> queue;
    std::int64_t pick[variable_count];  ///< The candidate of each fixed variable.
    initial_domain domain[variable_count];
    bit_set woken[Model::part_sets];  ///< The parts of immediate propagators, but for
    bit_set unary[Model::part_sets];  ///< those that one variable settles.
    /// Immediate rules that need not run when a variable is fixed, since another's run serves them.
    bit_set delegated[variable_count][Model::part_sets];
    bool filtered[variable_count];  ///< The unary rules have been applied to it.
    bool absent[variable_count];    ///< The search for a clash leaves it out.
    int scope[variable_count];      ///< The variables that are being searched, in order.
    int scope_size;
    std::int64_t incumbent_pick[variable_count];
    solver::mistake mistake;
    bool has_base;
    bool has_absent;

    // Last, because GCC finds a member by searching from the first.
    node_type base;  ///< Where each descent starts.
    node_type saved[most_depth];
    only_if<filters_root, candidate_pool> pool;

    /// Calls `use` with each propagator, until it returns false. Too slow for the work of a node.
    constexpr bool all_propagators([[maybe_unused]] const auto& use) {
        return (use(static_cast<propagator_type<Immediate>&>(*this)) && ...) &&
               (use(static_cast<propagator_type<Deferred>&>(*this)) && ...) &&
               (use(static_cast<propagator_type<Closing>&>(*this)) && ...);
    }

    constexpr void save(int level) {
        saved[level] = FOREGONE_DETAIL_SIBLING(now);
        (save_own<Deferred>(level), ...);
    }

    /// Goes back to a saved node or, for -1, to the base.
    constexpr void restore(int level) {
        now = FOREGONE_DETAIL_SIBLING(level < 0 ? base : saved[level]);
        queue.size = queue.interrupted = queue.runs = 0;
        (restore_own<Deferred>(level), ...);
        meter.work += cost::test + cost::test * variable_count / cost::copies_per_test;
    }

    /// No later node will have more than this one.
    constexpr void set_base() {
        base = FOREGONE_DETAIL_SIBLING(now);
        has_base = true;
        (tell_of_base<Immediate>(), ...);
        (tell_of_base<Deferred>(), ...);
    }

    /// Propagators can go on narrowing each other by one unit a round. Long past the runs that a
    /// node usually takes, those that may do so only check, and a choice is the quicker way.
    [[nodiscard]] constexpr bool is_creeping() const {
        return queue.runs > 64 + 2 * variable_count;
    }

    /// Whether the propagators accept `value` as a row.
    constexpr bool confirm([[maybe_unused]] const Model& m) {
        return (confirmed_by<Closing>(m) && ...);
    }

private:
    template <kind Kind>
    constexpr void save_own([[maybe_unused]] int level) {
        if constexpr (propagator_type<Kind>::copies_itself) propagator_type<Kind>::save(level);
    }

    template <kind Kind>
    constexpr void restore_own([[maybe_unused]] int level) {
        queue.changed[static_cast<int>(Kind)] = 0;
        queue.next_instance[static_cast<int>(Kind)] = 0;
        if constexpr (propagator_type<Kind>::copies_itself)
            propagator_type<Kind>::restore(*this, level);
    }

    template <kind Kind>
    constexpr void tell_of_base() {
        if constexpr (requires(propagator_type<Kind>& p) { p.at_base(*this); })
            propagator_type<Kind>::at_base(*this);
    }

    template <kind Kind>
    constexpr bool confirmed_by([[maybe_unused]] const Model& m) {
        run r{Model::part_count, 0, 0, 0, 0};
        bool fine = true;
        if constexpr (requires(propagator_type<Kind>& p) { p.confirm(m, *this, r); })
            fine = propagator_type<Kind>::confirm(m, *this, r);
        meter.charge(r);
        return fine;
    }
};

/// The propagator of one kind in a space.
template <kind Kind, class Space>
using part_of = typename Space::template propagator_type<Kind>;

struct kind_list {
    kind at[most_kinds];
    std::size_t size;
};

/// The kinds whose priority is from `first` to `last`, the most urgent first.
constexpr kind_list kinds_between(const priority* of_kind, priority first, priority last) {
    kind_list found{};
    for (auto wanted = static_cast<int>(first); wanted <= static_cast<int>(last); ++wanted)
        for (int k = 0; k != most_kinds; ++k)
            if (static_cast<int>(of_kind[k]) == wanted)
                found.at[found.size++] = static_cast<kind>(k);
    return found;
}

template <class Model, manner Manner, class All = std::make_integer_sequence<int, most_kinds>>
struct needed_propagators;

template <class Model, manner Manner, int... Kind>
struct needed_propagators<Model, Manner, std::integer_sequence<int, Kind...>> {
    static constexpr priority of_kind[] = {
        propagator<static_cast<kind>(Kind), Model, Manner>::urgency...};
};

template <class Needed, priority First, priority Last>
inline constexpr kind_list needed_kinds = kinds_between(Needed::of_kind, First, Last);

template <class Needed, priority First, priority Last, std::size_t... Index>
kinds<needed_kinds<Needed, First, Last>.at[Index]...> unpack_kinds(std::index_sequence<Index...>);

template <class Needed, priority First, priority Last = First>
using kinds_of = decltype(unpack_kinds<Needed, First, Last>(
    std::make_index_sequence<needed_kinds<Needed, First, Last>.size>{}));

/// A model instantiates only the propagators that it needs.
template <class Model, manner Manner, class Needed = needed_propagators<Model, Manner>>
using space_for =
    space<Model, Manner, kinds_of<Needed, priority::immediate>,
          kinds_of<Needed, priority::cheap, priority::costly>, kinds_of<Needed, priority::closing>>;

}  // namespace foregone::detail::solver
