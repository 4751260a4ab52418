/// Rules with a test: `require`, `require_each` and `require_pairs`.
///
/// `bind` turns a rule as the user wrote it into one that knows its slots. That has:
/// - `name`, and `scope`, the references that it reads;
/// - `well_formed`, whether its test takes the right arguments, and `misfit`, void or the
///   error for names of the wrong kind;
/// - `due_at(variable)`, whether a value of that variable can complete a check;
/// - `narrow(space, state, mask)`, which drops from the candidates for the current slot those that
///   break the rule;
/// - `elementwise`, whether part of it still holds when some of its slots are left out.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "../search/compiler.hpp"
#include "space.hpp"

namespace foregone {
namespace detail {

template <std::size_t Size>
constexpr reference latest_of(const reference (&scope)[Size]) {
    reference latest = scope[0];
    for (const reference& name : scope) {
        if (name.slot + name.count > latest.slot + latest.count) latest = name;
    }
    return latest;
}

/// A copy of a state, whose current slot takes each candidate in turn.
template <class Space>
struct trial {
    const Space& space;
    typename Space::state state;
    std::uint64_t rest;
    std::uint64_t bit = 0;  ///< The current candidate.
    std::uint32_t base = state.index[state.slot] << digit_bits;

    constexpr bool next() {
        if (rest == 0) return false;
        const std::uint32_t index = base + static_cast<unsigned>(FOREGONE_DETAIL_LOWEST_BIT(rest));
        state.index[state.slot] = index;
        state.code[state.slot] = space.code_at(state.slot, index);
        rest ^= bit = rest & (0 - rest);
        return true;
    }
};

template <class Test, class... Arguments>
concept test_of = std::is_invocable_v<const Test&, Arguments...> &&
                  std::is_constructible_v<bool, std::invoke_result_t<const Test&, Arguments...>>;

template <class Space, reference... Name>
concept only_integers = (std::same_as<argument_for<Space, Name>, std::int64_t> && ...);

/// `Last` is the slot that completes the rule, and `Listed` says that its domain is a list. They
/// and the slots are template arguments because an evaluator reads those for free.
template <class Space, class Test, class Names, class Slots, std::size_t Last, bool Listed>
struct bound_requirement;

template <class Space, class Test, reference... Name, std::size_t... Slot, std::size_t Last,
          bool Listed>
struct bound_requirement<Space, Test, references<Name...>, std::index_sequence<Slot...>, Last,
                         Listed> {
    static constexpr reference scope[sizeof...(Name)] = {Name...};
    using misfit = void;
    static constexpr bool elementwise = false;
    static constexpr bool well_formed = test_of<Test, argument_for<Space, Name>...>;

    static constexpr bool due_at(std::size_t variable) {
        return variable == latest_of(scope).variable;
    }

    const char* name;
    Test test;

    [[nodiscard]] constexpr std::uint64_t narrow(const Space& space, const typename Space::state& s,
                                                 std::uint64_t mask) const {
        if (s.slot != Last) return mask;
        if constexpr (only_integers<Space, Name...>) {
            // The usual case gets a loop with no call but the test.
            const std::int64_t first = space.slots[Last].low + (s.index[Last] << digit_bits);
            std::uint64_t kept = 0;
            for (; mask != 0; mask &= mask - 1)
                if (test((Slot != Last ? s.code[Slot]
                          : Listed     ? space.codes[first + FOREGONE_DETAIL_LOWEST_BIT(mask)]
                                       : first + FOREGONE_DETAIL_LOWEST_BIT(mask))...))
                    kept |= mask & (0 - mask);
            return kept;
        } else {
            for (trial<Space> t{space, s, mask}; t.next();)
                if (!test(space.template read<Name>(t.state)...)) mask ^= t.bit;
            return mask;
        }
    }
};

template <bool IsArray>
struct names_an_array {
    static_assert(IsArray,
                  "foregone: require_each and require_pairs take a vars as their first name.");
};

/// A test of every element of `Array`, or with `Pairs` of every two, beside the values of `Other`.
template <class Space, class Test, bool Pairs, class Names>
struct bound_element_rule;

template <class Space, class Test, bool Pairs, reference Array, reference... Other>
struct bound_element_rule<Space, Test, Pairs, references<Array, Other...>> {
    using value = typename Space::template variable_at<Array.variable>::argument;

    using misfit = std::conditional_t<Array.is_array, void, names_an_array<Array.is_array>>;

    static constexpr reference scope[1 + sizeof...(Other)] = {Array, Other...};
    static constexpr bool elementwise = true;
    static constexpr bool well_formed =
        Pairs
            ? test_of<Test, std::int64_t, value, std::int64_t, value, argument_for<Space, Other>...>
            : test_of<Test, std::int64_t, value, argument_for<Space, Other>...>;

    /// The slot from which on every other name has its value.
    static constexpr std::size_t ready = [] {
        const reference latest = latest_of({reference{.count = 1}, Other...});
        return latest.slot + latest.count - 1;
    }();

    static constexpr bool due_at(std::size_t variable) {
        return variable == latest_of(scope).variable;
    }

    const char* name;
    Test test;

    [[nodiscard]] constexpr std::uint64_t narrow(const Space& space, const typename Space::state& s,
                                                 std::uint64_t mask) const {
        if (s.slot < ready || !(space.has_all(Other) && ...)) return mask;
        // When the other names have just become known, the elements so far are all due.
        const std::size_t first = s.slot == ready ? Array.slot : s.slot;
        const std::size_t end =
            s.slot < Array.slot + Array.count ? s.slot + 1 : Array.slot + Array.count;
        for (trial<Space> t{space, s, mask}; t.next();)
            for (std::size_t slot = first; slot < end && (mask & t.bit) != 0; ++slot)
                if (!holds(space, t.state, slot, space.template read<Other>(t.state)...))
                    mask ^= t.bit;
        return mask;
    }

private:
    [[nodiscard]] constexpr bool holds(const Space& space, const typename Space::state& s,
                                       std::size_t slot, const auto&... others) const {
        if (!space.slots[slot].present) return true;
        const auto index = static_cast<std::int64_t>(slot - Array.slot);
        const value latest = space.template element<Array.variable>(s, slot);
        if constexpr (Pairs) {
            for (std::size_t earlier = slot; earlier-- != Array.slot;)
                if (space.slots[earlier].present &&
                    !test(static_cast<std::int64_t>(earlier - Array.slot),
                          space.template element<Array.variable>(s, earlier), std::int64_t{index},
                          value{latest}, others...))
                    return false;
            return true;
        } else {
            return static_cast<bool>(test(std::int64_t{index}, value{latest}, others...));
        }
    }
};

enum class rule_form : std::uint8_t { whole, each, pairs };

template <rule_form Form, class Test, text... Name>
struct tested_rule {
    static constexpr part_kind kind = part_kind::rule;
    using names = name_list<Name...>;

    const char* name;
    Test test;

    template <class Space, reference... Found>
    [[nodiscard]] constexpr auto bind(references<Found...> /*found*/) const {
        if constexpr (Form == rule_form::whole) {
            constexpr reference latest = latest_of({Found...});
            using domain = typename Space::template variable_at<latest.variable>::domain_type;
            return bound_requirement<Space, Test, references<Found...>,
                                     std::index_sequence<Found.slot...>,
                                     latest.slot + latest.count - 1, !is_interval<domain>>{name,
                                                                                           test};
        } else {
            return bound_element_rule<Space, Test, Form == rule_form::pairs, references<Found...>>{
                name, test};
        }
    }
};

}  // namespace detail

/// A rule that `test(values...)` must pass, checked as soon as the last named variable has a value.
/// With no names, `test` receives all variables.
template <detail::text... Name, std::copy_constructible Test>
constexpr auto require(const char* rule, Test test) {
    return detail::tested_rule<detail::rule_form::whole, Test, Name...>{rule, test};
}

/// A rule that `test(index, value, others...)` must pass for every element of `Array`.
template <detail::text Array, detail::text... Other, std::copy_constructible Test>
constexpr auto require_each(const char* rule, Test test) {
    return detail::tested_rule<detail::rule_form::each, Test, Array, Other...>{rule, test};
}

/// A rule that `test(i, a, j, b, others...)` must pass for every two elements of `Array`: `a` at
/// index `i` and `b` at a greater index `j`.
template <detail::text Array, detail::text... Other, std::copy_constructible Test>
constexpr auto require_pairs(const char* rule, Test test) {
    return detail::tested_rule<detail::rule_form::pairs, Test, Array, Other...>{rule, test};
}

}  // namespace foregone
