/// What the engine asks of a problem, and the error for each thing that is missing.
#pragma once

#include "choices.hpp"

namespace foregone {
namespace detail {

template <class P>
using state_t = std::remove_cvref_t<decltype(std::declval<const P&>().start())>;
template <class P>
using choices_t = std::remove_cvref_t<decltype(std::declval<const P&>().choices(
    std::declval<const state_t<P>&>()))>;
template <class P>
using choice_t = element_t<choices_t<P>>;
template <class P>
using solution_t = std::remove_cvref_t<decltype(std::declval<const P&>().solution(
    std::declval<const state_t<P>&>()))>;

/// The type of the object that a query receives.
template <const auto& Problem>
using type_of = std::remove_cvref_t<decltype(Problem)>;

template <class T>
concept storable = std::is_default_constructible_v<T> && std::is_copy_constructible_v<T> &&
                   std::is_copy_assignable_v<T>;

/// The engine has arrays of these, whose elements an explicit default constructor cannot make.
template <class T>
concept listable = storable<T> && requires(void (*take)(T)) { take({}); };

template <class P>
concept has_max_depth = requires { typename std::integral_constant<std::size_t, P::max_depth>; };
template <class P>
concept has_start = listable<state_t<P>>;
template <class P>
concept has_choices = choice_set<choices_t<P>> && storable<choice_t<P>>;
template <class P>
concept has_choose = requires(const P& p, state_t<P>& s, const choice_t<P>& c) { p.choose(s, c); };
template <class P>
concept has_done = requires(const P& p, const state_t<P>& s) {
    { p.done(s) } -> std::convertible_to<bool>;
};
template <class P>
concept has_solution = listable<solution_t<P>>;

template <class P>
concept has_allows = requires(const P& p, const state_t<P>& s, const choice_t<P>& c) {
    { p.allows(s, c) } -> std::convertible_to<bool>;
};
template <class P>
concept has_undo = requires(const P& p, state_t<P>& s, const choice_t<P>& c) { p.undo(s, c); };
/// A model says so itself, since naming its `cost` would instantiate an evaluator of formulas.
template <class P>
concept has_cost = requires { requires P::lowered_model::objective_count != 0; } ||
                   requires(const P& p, const solution_t<P>& s) {
                       { p.cost(s) < p.cost(s) } -> std::convertible_to<bool>;
                   };

template <class Problem>
constexpr bool is_allowed([[maybe_unused]] const Problem& problem,
                          [[maybe_unused]] const state_t<Problem>& here,
                          [[maybe_unused]] const choice_t<Problem>& choice) {
    if constexpr (has_allows<Problem>) return problem.allows(here, choice);
    return true;
}

// An optional member with the wrong signature must not pass for an absent one: a forgotten `const`
// on `allows` would silently change the answer.
template <class P>
concept sound_allows =
    has_allows<P> || !(
                         requires { &P::allows; } ||
                         requires(P& p, state_t<P>& s, choice_t<P>& c) { p.allows(s, c); });

struct immovable {
    immovable(immovable&&) = delete;
};

// A `choose` or `undo` that takes its state by value would change a copy. Such a parameter takes
// `{}` or, if it is `auto`, any temporary but nothing that cannot be moved. A pointer is a state
// that a copy does change.
template <class P>
concept is_own_state = !std::is_pointer_v<state_t<P>> && !std::is_empty_v<state_t<P>>;

template <class P>
concept chooses_on_copy = requires(const P& p, const choice_t<P>& c) { p.choose({}, c); } ||
     (requires(const P& p, const choice_t<P>& c) { p.choose(state_t<P>(), c); } &&
      !requires(const P& p, immovable& s, const choice_t<P>& c) { p.choose(s, c); });

template <class P>
concept undoes_on_copy = requires(const P& p, const choice_t<P>& c) { p.undo({}, c); } ||
     (requires(const P& p, const choice_t<P>& c) { p.undo(state_t<P>(), c); } &&
      !requires(const P& p, immovable& s, const choice_t<P>& c) { p.undo(s, c); });

template <class P>
concept changes_state = !is_own_state<P> || !chooses_on_copy<P>;

template <class P>
concept restores_state = !is_own_state<P> || !undoes_on_copy<P>;

template <class P>
concept sound_undo =
    (has_undo<P> && restores_state<P>) ||
    !(requires { &P::undo; } || requires(P& p, state_t<P>& s, choice_t<P>& c) { p.undo(s, c); });

}  // namespace detail

/// A backtracking search that the queries can run. See docs/problems.md.
template <class P>
concept problem = detail::has_max_depth<P> && detail::has_start<P> && detail::has_choices<P> &&
                  detail::has_choose<P> && detail::changes_state<P> && detail::has_done<P> &&
                  detail::has_solution<P> && detail::sound_allows<P> && detail::sound_undo<P>;

namespace detail {

/// Each test is excused when one that it builds on fails, so one mistake gives one message. A bare
/// concept would make GCC add its own account of why it fails.
template <class P>
struct explain_problem : std::true_type {
    static constexpr bool meant_as_problem = has_max_depth<P> || has_start<P>;

    static_assert(meant_as_problem,
                  "foregone: this is no problem or model. If it is a function that makes one, name "
                  "its result first: `inline constexpr auto a4 = timer(440);` and then best<a4>.");
    static_assert(!has_start<P> || has_max_depth<P>,
                  "foregone: the problem needs `static constexpr std::size_t max_depth`, the most "
                  "choices on one path.");
    static_assert(!has_max_depth<P> || has_start<P>,
                  "foregone: the problem needs `state start() const`, and the state must be "
                  "default-constructible, not explicitly, and copyable.");
    static_assert(!has_start<P> || has_choices<P>,
                  "foregone: the problem needs `choices(const state&) const`, returning between(), "
                  "one_of(), bits(), a std::array or a reference to a C array.");
    static_assert(!has_choices<P> || (has_choose<P> && changes_state<P>),
                  "foregone: the problem needs `void choose(state&, choice) const`.");
    static_assert(!has_start<P> || has_done<P>,
                  "foregone: the problem needs `bool done(const state&) const`.");
    static_assert(!has_start<P> || has_solution<P>,
                  "foregone: the problem needs `solution(const state&) const`, returning a "
                  "value that is default-constructible, not explicitly, and copyable.");
    static_assert(!has_choices<P> || sound_allows<P>,
                  "foregone: declare it as `bool allows(const state&, choice) const`.");
    static_assert(!has_choices<P> || sound_undo<P>,
                  "foregone: declare it as `void undo(state&, choice) const`.");
};

struct has_the_name_allows {
    int allows;
};

template <class P>
struct beside_allows : P, has_the_name_allows {};

/// The problem has an `allows` that we cannot call, which makes the name ambiguous all the same.
template <class P>
concept hides_allows = !has_allows<P> && std::is_class_v<P> && !std::is_final_v<P> &&
                       !requires { &beside_allows<std::remove_cv_t<P>>::allows; };

/// That may be because a constraint has switched it off. A private one fails on this line.
template <class P>
struct opened : P {
    using P::allows;  // foregone: `allows` must be public, or have another name.
};

template <class P>
struct heir : P {
    static constexpr bool sees_allows() {
        return requires(const heir& p, const state_t<P>& s, const choice_t<P>& c) {
            p.allows(s, c);
        };
    }
};

template <class P>
struct protected_allows {
    static_assert(never<P>, "foregone: `allows` must be public, or have another name.");
};

template <class P>
constexpr bool check_allows() {
    if constexpr (hides_allows<P>) {
        using plain = std::remove_cv_t<P>;
        using error [[maybe_unused]] = raised<sizeof(
            std::conditional_t<heir<plain>::sees_allows(), protected_allows<P>, opened<plain>>)>;
    }
    return true;
}

/// `problem`, with our own message for a type that is not one. Such a type then passes, since the
/// compiler would add an error of its own for a constraint that fails. Clang 23 takes the message
/// for such a failure, hence the last alternative.
template <class P>
concept searchable = (problem<P> && check_allows<P>()) || explain_problem<P>::value || !never<P>;

/// Stands in for the row of a problem that has had its error, and for any value in it.
struct unknown_row {
    struct any_name {
        constexpr any_name(const char* /*name*/) {}  // NOLINT(google-explicit-constructor)
    };

    template <any_name>
    [[nodiscard]] constexpr int get() const {
        return 0;
    }

    template <class Struct>
    [[nodiscard]] constexpr Struct as() const {
        return {};
    }
};

template <class P>
struct row_of_problem : std::type_identity<unknown_row> {};
template <problem P>
struct row_of_problem<P> : std::type_identity<solution_t<P>> {};

/// `solution_t`, for a type that may be no problem.
template <class P>
using row_t = typename row_of_problem<P>::type;

}  // namespace detail
}  // namespace foregone
