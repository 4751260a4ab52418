/// What the kernel asks of a propagator. docs/solver.md has a worked example.
#pragma once

#include <concepts>
#include <cstdint>

#include "meter.hpp"
#include "outline.hpp"

namespace foregone::detail::solver {

/// An eager search looks ahead and chooses its own order. A guarded one takes the variables in
/// order, and calls the user's code only when all before it has passed, as that code may count on.
enum class manner : std::uint8_t { eager, guarded };

/// A fault in an eager search is taken for a lambda that needed its guard, and the guarded search
/// has a turn. The tests turn that off, or it would hide a fault in the solver.
#ifdef FOREGONE_DETAIL_NO_RETRY
inline constexpr bool retries_faults = false;
#else
inline constexpr bool retries_faults = true;
#endif

/// A change to a domain. Each is also all the later ones.
enum class event : std::uint8_t { fixed, bounds, any };

enum class priority : std::uint8_t {
    /// Runs for each of its rules, in the order of declaration, as soon as a variable is fixed and
    /// at most one that the rule names is not. It must leave no mask a candidate that the fixed
    /// variables alone rule out.
    immediate,
    cheap,    ///< Deferred until no variable is newly fixed,
    costly,   ///< or until no cheap one is waiting either.
    closing,  ///< Runs at each node when all the others are done, with no event.
    never,
};

enum class status : std::uint8_t {
    failed,
    fixed_point,  ///< Its own changes need not wake it.
    /// Its own changes wake it, as those of another propagator would. So a run that has narrowed no
    /// domain is never repeated.
    again,
    unfinished,  ///< A joint propagator has done part of a run that is too long for one evaluation.
    postponed,   ///< It could do more, but not enough to be worth a run before the next event.
    entailed,    ///< The rule holds throughout this node, and sleeps below it.
};

/// Each file in propagators/ specialises this, for the models and manners that need it.
template <kind Kind, class Model, manner Manner>
struct propagator {
    static constexpr priority urgency = priority::never;
};

/// What wakes a deferred propagator. A rule has an instance for each set of variables that is
/// propagated apart, and a variable has bit `i % 64` for each instance `i` that watches it.
template <int Instances, int Variables>
struct subscriptions {
    bit_set watch[Variables];
    int instance_count;
    int rule_of[Instances];

    constexpr int add_instance(int rule) {
        return rule_of[instance_count] = rule, instance_count++;
    }
    constexpr void subscribe(int instance, int variable) {
        watch[variable] |= one << instance % 64;
    }
};

/// The members that most propagators have no use for.
template <kind Kind>
struct propagator_defaults {
    /// The kind of the rules, and so of the constant data.
    static constexpr kind serves = Kind;
    /// One run takes all the changes, and `watch` has bits of the propagator's own choosing.
    static constexpr bool is_joint = false;
    /// It has `save(level)` and `restore(space, level)`, for state too large for `node_data`.
    static constexpr bool copies_itself = false;

    /// How many choice points on a path may decide something of its own, and no variable.
    static constexpr int own_choices = 0;

    /// State that goes back with the domains. A node derives from it.
    struct node_data {};

    bool never_empty;  ///< GCC 12 crashes on copying a space with an empty base.
};

/// - `propagate` narrows domains, and changes nothing else but its own state.
/// - `holds` says whether `space.value`, taken for a full row, keeps the run's rule.
/// - `keep`, of an immediate one, returns the candidates that the fixed variables allow. That is
///   how the rule reaches a range, which has no holes. No other named variable is unfixed.
///
/// It may also have:
/// - `bool prepare(model, space, run)`, for work that no choice of rules changes. It is called
///   until it returns false;
/// - `bool post(model, space, run)`, at the root, which returns false if there is plainly no row;
/// - `at_base(space)`, when no later node will have more than this one;
/// - `bool confirm(model, space, run)`, on `space.value`, where no variable needs a choice.
template <class P, class Model, class Space>
concept propagator_for = requires(P p, const Model& m, Space& s, run& r) {
    { P::urgency } -> std::same_as<const priority&>;
    typename P::node_data;
    { p.propagate(m, s, r) } -> std::same_as<status>;
    { p.holds(m, s, r) } -> std::same_as<bool>;
    requires P::urgency == priority::closing || requires {
        { P::wakes_on } -> std::same_as<const event&>;
    };
    requires P::urgency != priority::immediate || requires {
        requires P::wakes_on == event::fixed;
        { p.keep(m, s, r, value_run{}, bit_set{}) } -> std::same_as<bit_set>;
    };
};

}  // namespace foregone::detail::solver
