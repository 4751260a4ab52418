/// The public queries of a machine.
#pragma once

#include "../problem/diagnostics.hpp"
#include "move_table.hpp"
#include "traces.hpp"

namespace foregone {
namespace detail {

enum class machine_query : std::uint8_t {
    state_count,
    reachable_states,
    can_reach,
    shortest_path,
    always,
    deadlock_free,
    always_can_reach,
    next_move
};

/// Stands for the test of a query that has none.
struct no_test {
    constexpr bool operator()(const auto& /*state*/) const { return false; }
};

/// Only headers from `foregone_precompute` define this, with a `value()`.
template <const auto& M, machine_query Query, auto Test>
struct machine_answer;

template <const auto& M, auto Test>
struct no_path {
    static_assert(never<no_path>,
                  "foregone: no reachable state passes the test, so there is no shortest path. "
                  "Test can_reach before asking.");
};

template <std::size_t Rows>
struct too_many_moves {
    static_assert(never<too_many_moves>,
                  "foregone: the compiler makes a next-move table of at most 60,000 states. For "
                  "more, use CMake's foregone_precompute.");
};

/// Each of these runs the user's code again, unguarded, and the compiler reports its bug in its own
/// words.
template <const auto& M, std::size_t Index>
struct bug_in_machine {
    static constexpr auto node = step<graph_job<M>, Index>::run().made;
    using error = raised<sizeof(node)>;
};

template <const auto& M, auto Test, std::size_t Index, std::uint32_t Number>
struct bug_in_test {
    static constexpr auto node = apply_test<Test>(page_of<M, Index>.state_at(Number));
    using error = raised<sizeof(node)>;
};

constexpr sought sought_by(machine_query query) {
    using enum machine_query;
    return query == can_reach || query == shortest_path ? sought::pass
           : query == always                            ? sought::failure
           : query == deadlock_free                     ? sought::deadlock
                                                        : sought::nothing;
}

/// How far a query has followed the search, and the state at which it has stopped.
template <const auto& M, machine_query Query, auto Test>
struct pursuit {
    using job = std::conditional_t<std::is_same_v<const decltype(Test), const no_test> &&
                                       Query != machine_query::deadlock_free,
                                   graph_job<M>, seeking_job<M, Test, sought_by(Query)>>;
    static constexpr std::size_t slices = sliced<job>::length::value;

    static constexpr sighting seen() {
        if constexpr (requires { sliced<job>::last::seen::get(); })
            return sliced<job>::last::seen::get();
        return {};
    }
};

template <const auto& M, auto Test>
constexpr std::uint32_t first_without_way() {
    const auto& found = finished<distances<M, Test>>();
    std::uint32_t number = 0;
    if (found.reached == whole_graph<M>::size) return no_state;
    while (found.of.at[number] != no_state) ++number;
    return number;
}

/// Returns a pointer to the error that a query ends in, or to void.
template <const auto& M, machine_query Query, auto Test>
constexpr auto* error_of_query() {
    using enum machine_query;
    using way = pursuit<M, Query, Test>;
    if constexpr (fault_of_machine<type_of<M>>() != machine_fault::none) {
        return static_cast<unfit_machine<type_of<M>>*>(nullptr);
    } else if constexpr (!readable<M>) {
        return static_cast<not_a_constant<M>*>(nullptr);
    } else if constexpr (!is_test_for<Test, type_of<M>>) {
        return static_cast<unfit_test<state_t<type_of<M>>>*>(nullptr);
    } else if constexpr (sliced<typename way::job>::outcome() == verdict::faulty) {
        return static_cast<bug_in_machine<M, way::slices>*>(nullptr);
    } else if constexpr (sliced<typename way::job>::outcome() == verdict::over_budget) {
        return static_cast<told<growth_of<M, way::slices>>*>(nullptr);
    } else if constexpr (constexpr sighting seen = way::seen(); seen.is_fault) {
        return static_cast<bug_in_test<M, Test, way::slices, seen.number>*>(nullptr);
    } else if constexpr (Query == always && seen.number != no_state) {
        return static_cast<told<path<M, way::slices, seen.number, int(flaw::test_fails)>>*>(
            nullptr);
    } else if constexpr (Query == deadlock_free && seen.number != no_state) {
        return static_cast<told<path<M, way::slices, seen.number, int(flaw::deadlock)>>*>(nullptr);
    } else if constexpr (Query == always_can_reach) {
        if constexpr (constexpr std::uint32_t stuck = first_without_way<M, Test>();
                      stuck != no_state) {
            return static_cast<told<path<M, way::slices, stuck, int(flaw::no_way_back)>>*>(nullptr);
        } else {
            return static_cast<void*>(nullptr);
        }
    } else if constexpr (Query == next_move) {
        constexpr std::size_t rows = move_source<M, Test>::size;
        return static_cast<
            std::conditional_t<(rows > most_indexed_rows), too_many_moves<rows>, void>*>(nullptr);
    } else {
        return static_cast<std::conditional_t<Query == shortest_path && seen.number == no_state,
                                              no_path<M, Test>, void>*>(nullptr);
    }
}

template <class Way>
struct choice_source {
    static constexpr std::size_t size = Way::length;

    static constexpr auto chunk(std::size_t first, std::size_t end) {
        chunk_array<decltype(Way::choice(0))> choices{};
        for (; first != end; ++first) choices.at[first % rows_per_chunk] = Way::choice(first);
        return choices;
    }
};

template <const auto& M>
constexpr auto all_states() {
    std::array<state_t<type_of<M>>, whole_graph<M>::size> all{};
    auto* to = all.data();
    for (std::uint32_t number = 0; number != all.size();) {
        const auto* const from = whole_graph<M>::pages().holding(number);
        for (const auto *state = from->states, *end = state + (from->end - number); state != end;)
            *to++ = *state++;
        number = from->end;
    }
    return all;
}

/// Stands for a table that has had its error.
struct refused_moves {
    static constexpr best_move<int, int> blank{};
    static constexpr const best_move<int, int>* find(const auto& /*state*/) { return &blank; }
};

template <const auto& M, machine_query Query, auto Test = no_test{}>
constexpr auto ask_machine() {
    using enum machine_query;
    using way = pursuit<M, Query, Test>;
    if constexpr (requires { sizeof(machine_answer<M, Query, Test>); }) {
        return machine_answer<M, Query, Test>::value();
        // NOLINTNEXTLINE(modernize-use-using): before C++23, an `if` can only have a typedef.
    } else if constexpr (typedef std::remove_pointer_t<decltype(error_of_query<M, Query, Test>())>
                             mistake;
                         !std::is_void_v<mistake>) {
        using error [[maybe_unused]] = raised<sizeof(mistake)>;
        return std::conditional_t<
            Query == next_move, refused_moves,
            std::conditional_t<Query == reachable_states || Query == shortest_path,
                               std::array<int, 0>, std::true_type>>{};
    } else if constexpr (Query == state_count) {
        return whole_graph<M>::size;
    } else if constexpr (Query == reachable_states) {
        return all_states<M>();
    } else if constexpr (Query == shortest_path) {
        using source = choice_source<way_to<M, way::slices, way::seen().number>>;
        if constexpr (source::size == 0)
            return std::array<choice_t<type_of<M>>, 0>{};
        else
            return to_std_array(joined_chunks<source>.at);
    } else if constexpr (Query == next_move) {
        return move_table<M, Test>{};
    } else {
        return Query != can_reach || way::seen().number != no_state;
    }
}

}  // namespace detail

/// The number of states that a machine can reach from its start. See docs/machines.md.
template <const auto& Machine>
inline constexpr std::size_t state_count =
    detail::ask_machine<Machine, detail::machine_query::state_count>();

/// A `std::array` of those states, breadth first and in the order of the choices.
template <const auto& Machine>
inline constexpr auto reachable_states =
    detail::ask_machine<Machine, detail::machine_query::reachable_states>();

/// Whether some reachable state passes the test. The search stops at the first.
template <const auto& Machine, auto Test>
inline constexpr bool can_reach =
    detail::ask_machine<Machine, detail::machine_query::can_reach, Test>();

/// A `std::array` of the choices that lead there: the earliest of the shortest. An error if none
/// does.
template <const auto& Machine, auto Test>
inline constexpr auto shortest_path =
    detail::ask_machine<Machine, detail::machine_query::shortest_path, Test>();

/// `true`, or an error with the trace to a state that fails the test.
template <const auto& Machine, auto Test>
inline constexpr bool always = detail::ask_machine<Machine, detail::machine_query::always, Test>();

/// `true`, or an error with the trace to a state that allows no choice and is not `done`.
template <const auto& Machine>
inline constexpr bool deadlock_free =
    detail::ask_machine<Machine, detail::machine_query::deadlock_free>();

/// `true`, or an error with the trace to a state from which none that passes the test can be
/// reached.
template <const auto& Machine, auto Test>
inline constexpr bool always_can_reach =
    detail::ask_machine<Machine, detail::machine_query::always_can_reach, Test>();

/// `.find(state)` points to the `distance` to the nearest state that passes the test, and the
/// earliest `choice` that shortens it. It is null if the state is unreachable, or has no way there.
template <const auto& Machine, auto Test>
inline constexpr auto next_move =
    detail::ask_machine<Machine, detail::machine_query::next_move, Test>();

}  // namespace foregone
