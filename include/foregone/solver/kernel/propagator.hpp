/// What the kernel asks of a propagator, and of a kind of rule. docs/solver.md has an example.
#pragma once

#include "../../support/parts.hpp"
#include "events.hpp"

namespace foregone::detail::solver {

enum class priority : std::uint8_t {
    never,  ///< This model or manner has no use for the propagator.
    /// Runs for each variable as soon as it is fixed. It must leave no mask a candidate that the
    /// fixed variables alone rule out.
    immediate,
    deferred,  ///< Runs after an event that its `subscriptions` watch, once nothing is newly fixed.
    closing,   ///< Runs at each node when all the others are done, with no event.
    setup,     ///< Has only hooks that come before the search.
};

enum class status : std::uint8_t {
    failed,
    fixed_point,  ///< Another run would narrow nothing.
    /// Its own changes wake it, as those of another propagator would. So a run that has narrowed no
    /// domain is never repeated.
    again,
    /// It could do more. That is worth another run only if this one has fixed a variable.
    postponed,
    unfinished,  ///< It has done part of a run that is too long for one constant evaluation.
};

/// A propagator declares each hook that it has, and the kernel then calls it by name. So a misspelt
/// hook does not compile. A hook takes the arguments of `propagate`, unless it says otherwise.
struct propagator_traits {
    priority urgency;
    kind serves{};  ///< The kind whose `subscriptions` wake a deferred propagator.
    /// One run takes all the changes, and `watch` has bits of the propagator's own choosing.
    bool is_joint = false;
    /// The kernel saves its member `state` with the domains, at so many levels. Below the last, a
    /// joint propagator starts from that one, and runs as if all had changed.
    int saved_levels = 0;
    bool pauses = false;  ///< An immediate one may be `unfinished`. It must be the last to run.
    /// `bool prepare(...)` does work that does not depend on which rules are active. It is called
    /// until it returns false.
    bool prepares = false;
    bool posts = false;  ///< `bool post(...)` runs at the root, and is false if there is no row.
    /// `bit_set keep(model, store, run, values, candidates)` returns the candidates that the fixed
    /// variables allow. That is how a rule reaches a range, which has no holes.
    bool filters = false;
    /// `bool confirm(...)` judges the row in `value`, at a node where no variable needs a choice.
    bool confirms = false;
    bool connects = false;  ///< `connect(model, store, sets, joining)`: see components.hpp.
};
inline constexpr int every_level = INT16_MAX;

/// A propagator has `traits`, and `status propagate(model, store, run)`. That narrows domains, and
/// changes nothing else but its own state. If it needs the state of another propagator, it names
/// that as its `Partner` and gets it as a fourth argument.
template <class Partner = void>
struct propagator {
    using partner = Partner;
    bool never_empty;  ///< GCC 12 crashes on copying an object with an empty base.
};

template <class T>
concept any_propagator = requires(typename T::partner*) { T::traits.urgency; };

/// The part of a kind's `constant_data` that says what wakes its deferred propagator.
template <event Event, int Variables>
struct watch_list {
    static constexpr event wakes_on = Event;
    bit_set watch[Variables];
    bit_set followers;  ///< The bits that also wake after each run of its partner.
};

/// A rule has an *instance* for each set of variables that is propagated apart. A variable has bit
/// `i % 64` for each instance `i` that watches it.
template <event Event, int Instances, int Variables>
struct subscriptions : watch_list<Event, Variables> {
    int instance_count;
    int rule_of[Instances];

    constexpr int add_instance(int rule) {
        rule_of[instance_count] = rule;
        return instance_count++;
    }
    constexpr void subscribe(int instance, int variable) {
        this->watch[variable] |= one << instance % 64;
    }
};

/// A list of propagators or of branchers. Each is a template of the model and of its store, or for
/// a brancher of its space. No state has such a list in its type, since GCC 12 would then compare
/// that type argument by argument at each access.
template <template <class, class> class... Member>
struct templates {
    template <class Model, class State>
    using of = type_pack<Member<Model, State>...>;
    template <template <class, class> class... More>
    templates<Member..., More...> operator+(templates<More...>) const;
};

struct constraint_defaults {
    using propagators = templates<>;
    using branchers = templates<>;
    /// How many choices of its branchers may be open on a path, for each variable of the model.
    static constexpr int choices_per_variable = 0;
    /// A run takes time in the square of its items, so a search tries search/first_fit.hpp before
    /// it.
    static constexpr bool wants_first_fit = false;
    static constexpr bool is_global = false;  ///< See constraints/global.hpp.
};

/// Each kind of rule specialises this. If a part of a model can have the kind, it also has the
/// static function `keep`, as for a propagator that `filters`. A guarded search asks that.
template <kind Kind>
struct constraint : constraint_defaults {};

/// The candidates for which `holds()` is true when the row has their code.
constexpr bit_set keep_where(any_row auto& s, const value_run& values, bit_set kept,
                             const test_of auto& holds) {
    for (bit_set rest = kept; rest != 0; rest &= rest - 1) {
        s.value[values.variable] = values.code_at(rest);
        if (!holds()) kept ^= rest & (0 - rest);
    }
    return kept;
}

}  // namespace foregone::detail::solver
