/// What the queries ask of a machine and of a test, and the error for each thing that is missing.
#pragma once

#include "../problem/problem.hpp"
#include "encoding.hpp"

namespace foregone::detail {

template <class M>
concept has_key = requires(const M& m, const state_t<M>& s) { m.key(s); };

/// What tells states apart.
template <class M>
constexpr decltype(auto) key_of([[maybe_unused]] const M& machine, const state_t<M>& state) {
    if constexpr (has_key<M>) {
        return machine.key(state);
    } else {
        return state;  // NOLINT(*-const-ref-from-parameter)
    }
}

template <class M>
using key_t = std::remove_cvref_t<decltype(key_of(std::declval<const M&>(),
                                                  std::declval<const state_t<M>&>()))>;

template <class M>
constexpr auto encoded_key([[maybe_unused]] const M& machine, const state_t<M>& state) {
    if constexpr (has_key<M>)
        return encoded(machine.key(state));
    else
        return encoded(state);
}

// As for `allows`, an optional member with the wrong signature must not pass for an absent one.
template <class M>
concept sound_key = has_key<M> ||
                    !(
                        requires { &M::key; } || requires(M& m, state_t<M>& s) { m.key(s); }) ||
                    std::is_member_object_pointer_v<decltype(&M::key)>;

template <class M>
concept sound_done =
    has_done<M> || !(requires { &M::done; } || requires(M& m, state_t<M>& s) { m.done(s); });

/// A search compares this many words in one expression.
inline constexpr std::size_t most_key_words = 128;

enum class machine_fault : std::uint8_t {
    none,
    start,
    choices,
    choose,
    allows,
    done,
    key,
    unreadable,
    too_large
};

template <class M>
constexpr machine_fault fault_of_machine() {
    using enum machine_fault;
    if constexpr (!has_start<M>)
        return start;
    else if constexpr (!has_choices<M>)
        return choices;
    else if constexpr (!has_choose<M> || !changes_state<M>)
        return choose;
    else if constexpr (!sound_allows<M>)
        return allows;
    else if constexpr (!sound_done<M>)
        return done;
    else if constexpr (!sound_key<M>)
        return key;
    else if constexpr (!is_readable_state<key_t<M>>())
        return unreadable;
    else
        return check_allows<M>() && encoded_words<key_t<M>> > most_key_words ? too_large : none;
}

template <class M, machine_fault Fault = fault_of_machine<M>()>
struct unfit_machine {
    using enum machine_fault;
    static_assert(Fault != start,
                  "foregone: a machine is a constexpr object with `state start() const`, and the "
                  "state must be default-constructible and copyable.");
    static_assert(Fault != choices,
                  "foregone: the machine needs `choices(const state&) const`, returning between(), "
                  "one_of(), bits(), a std::array or a reference to a C array.");
    static_assert(Fault != choose,
                  "foregone: the machine needs `void choose(state&, choice) const`, which changes "
                  "the state.");
    static_assert(Fault != allows,
                  "foregone: declare it as `bool allows(const state&, choice) const`.");
    static_assert(Fault != done, "foregone: declare it as `bool done(const state&) const`.");
    static_assert(Fault != key, "foregone: declare it as `key(const state&) const`.");
    static_assert(
        Fault != unreadable,
        "foregone: two states cannot be compared, for a pointer, a union, a private member, a base "
        "class or over 32 members. Give the machine `key(const state&) const`, which returns "
        "numbers, enums, or arrays, tuples and plain structs of those.");
    static_assert(Fault != too_large,
                  "foregone: a state has over 1,024 bytes. Give the machine a shorter `key(const "
                  "state&) const`.");
};

/// A function or a lambda of a state, or a pointer to a member of one.
template <auto Test, class State>
constexpr auto apply_test(const State& state) -> decltype(Test(state)) {
    return Test(state);
}
template <auto Test, class State>
constexpr auto apply_test(const State& state) -> decltype((state.*Test)()) {
    return (state.*Test)();
}
template <auto Test, class State>
    requires std::is_member_object_pointer_v<decltype(Test)>
constexpr auto apply_test(const State& state) -> decltype(bool{state.*Test}) {
    return state.*Test;
}

template <auto Test, class M>
concept is_test_for = requires(const state_t<M>& s) { static_cast<bool>(apply_test<Test>(s)); };

template <class State>
struct unfit_test {
    static_assert(never<State>,
                  "foregone: a test is a constexpr function or a lambda that takes this state as "
                  "`const state&`, and returns a bool.");
};

/// A state's choices have ordinals that rise in their order: their positions, or for `bits` the
/// choices themselves.
template <class M>
constexpr choice_t<M> choice_at([[maybe_unused]] const M& machine,
                                [[maybe_unused]] const state_t<M>& state, std::uint64_t ordinal) {
    if constexpr (std::same_as<choices_t<M>, bit_indices>) {
        return static_cast<int>(ordinal);
    } else {
        const auto& options = machine.choices(state);
        return from_end(options, size_of(options) - ordinal);
    }
}

template <class M>
constexpr bool is_done([[maybe_unused]] const M& machine,
                       [[maybe_unused]] const state_t<M>& state) {
    if constexpr (has_done<M>) return machine.done(state);
    return false;
}

}  // namespace foregone::detail
