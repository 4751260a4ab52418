/// Answers the queries of one machine, from one search.
#pragma once

#include "../../../machine/machine_queries.hpp"
#include "../output/texts.hpp"
#include "../system/progress_meter.hpp"
#include "state_graph.hpp"

namespace foregone::detail::host {

/// One of `QUERIES`, with the name of its test as C++ writes it.
template <machine_query Query, auto Test = no_test{}>
struct question {
    static constexpr machine_query query = Query;
    static constexpr auto test = Test;

    const char* query_name;
    const char* test_name = "";
};

/// The values for which the host looks for an enumerator: from -16 to 255, and each power of two.
inline constexpr auto usual_codes = [] {
    std::array<std::uint64_t, 272 + 56> codes{};
    for (std::size_t i = 0; i != codes.size(); ++i)
        codes[i] = i < 272 ? std::uint64_t{i} - 16 : std::uint64_t{1} << (i - 264);
    return codes;
}();

using host_speller = speller<usual_codes>;

template <class M>
struct machine_finding {
    machine_query query;
    std::string query_name;
    std::string test_name;
    bool (*passes)(const state_t<M>&);
    bool is_settled = false;
    /// The state that the query has looked for, or that has no way back.
    std::uint32_t sighting = no_state;
    std::vector<std::uint32_t> distances{};

    /// As in `always<lock, exclusive>`.
    [[nodiscard]] std::string spelt(const std::string& machine) const {
        return query_name + "<" + machine + (test_name.empty() ? "" : ", " + test_name) + ">";
    }

    /// As in `always exclusive`.
    [[nodiscard]] std::string title() const {
        return query_name +
               (test_name.empty() ? "" : " " + test_name.substr(test_name.find("::") + 2));
    }

    /// The message of its error in the compiler, or null.
    [[nodiscard]] const char* error() const {
        if (query == machine_query::shortest_path)
            return is_settled && sighting == no_state ? "foregone: no reachable state passes the "
                                                        "test, so there is no shortest path."
                                                      : nullptr;
        if (sighting == no_state || query == machine_query::can_reach) return nullptr;
        return query == machine_query::always          ? FOREGONE_DETAIL_TEST_FAILS
               : query == machine_query::deadlock_free ? FOREGONE_DETAIL_DEADLOCK
                                                       : FOREGONE_DETAIL_NO_WAY_BACK;
    }
};

/// A diagram has up to this many states.
inline constexpr std::size_t most_drawn_states = 40;

/// Among several machines, each answers the questions whose test takes its states.
template <const auto& M, class... Question>
class machine_job {
public:
    using machine = type_of<M>;
    using finding = machine_finding<machine>;

    static constexpr const machine& object = M;

    static constexpr bool asks(machine_query query) {
        return ((Question::query == query && is_test_for<Question::test, machine>) || ...);
    }

    std::string name;
    state_graph<machine> graph{
        M, asks(machine_query::always_can_reach) || asks(machine_query::next_move)};
    std::vector<finding> findings;

    /// With `is_drawn` it goes on until it knows whether a diagram can show the machine.
    machine_job(std::string spelling, bool is_drawn, const Question&... questions)
        : name{std::move(spelling)} {
        (add(questions), ...);
        const watch timer{patience::searching};
        meter progress;
        progress.title = name;
        for (std::uint32_t tested = 0;
             look_at_new_states(tested) || (is_drawn && graph.states.size() <= most_drawn_states);
             graph.advance()) {
            if (graph.bytes() > most_graph_bytes) return;
            if (graph.is_whole()) break;
            progress.states = graph.states.size();
            if (graph.tried - progress.nodes >= meter::nodes_per_tick)
                progress.tick(graph.tried - progress.nodes);
        }
        for (finding& one : findings) settle(one);
    }

    /// Empty if all is well.
    [[nodiscard]] std::string failure() const {
        string_sink put;
        for (const finding& one : findings)
            if (one.error() != nullptr && put.text.empty()) {
                put.text = one.title() + " fails for " + name + ":" +
                           (one.error() + sizeof "foregone") + "\n";
                if (one.sighting != no_state)
                    write_trace<host_speller>(put, M, graph.trace_to(one.sighting));
            }
        for (const finding& one : findings)
            if (!one.is_settled && put.text.empty()) {
                put.text = "the search of " + name + " has reached its limit of " +
                           std::to_string(most_graph_bytes >> 30) + " GiB, with " +
                           std::to_string(graph.states.size()) +
                           " states. This member keeps taking new values: ";
                write_growth(put, M, static_cast<std::uint32_t>(graph.states.size()),
                             [this](std::uint32_t i) -> const auto& { return graph.states[i]; });
                put.text += ". Wrap or cap it, or leave it out of key(state).";
            }
        return put.text;
    }

    /// The earliest choice that shortens the way from a state that has one.
    [[nodiscard]] choice_t<machine> best_choice(const finding& moves, std::uint32_t number) const {
        choice_t<machine> earliest{};
        bool is_found = moves.distances[number] == 0;
        std::uint32_t edge = number == 0 ? 0 : graph.target_ends[number - 1];
        graph.for_each_choice(graph.states[number], [&](const choice_t<machine>& taken) {
            if (!is_found && moves.distances[graph.targets[edge++]] == moves.distances[number] - 1)
                earliest = taken, is_found = true;
        });
        return earliest;
    }

private:
    template <machine_query Query, auto Test>
    void add([[maybe_unused]] const question<Query, Test>& asked) {
        if constexpr (is_test_for<Test, machine>)
            findings.push_back(
                {Query, asked.query_name, asked.test_name, [](const state_t<machine>& state) {
                     return static_cast<bool>(apply_test<Test>(state));
                 }});
    }

    /// Returns whether any query needs more of them.
    bool look_at_new_states(std::uint32_t& tested) {
        bool needs_more = false;
        for (finding& one : findings) {
            const sought wanted = sought_by(one.query);
            if (wanted == sought::deadlock) one.sighting = graph.first_deadlock;
            if (wanted == sought::pass || wanted == sought::failure)
                for (std::uint32_t i = tested; one.sighting == no_state && i != graph.states.size();
                     ++i)
                    if (one.passes(graph.states[i]) == (wanted == sought::pass)) one.sighting = i;
            one.is_settled = one.sighting != no_state;
            needs_more = needs_more || !one.is_settled;
        }
        tested = static_cast<std::uint32_t>(graph.states.size());
        return needs_more;
    }

    void settle(finding& one) {
        one.is_settled = true;
        if (one.query != machine_query::always_can_reach && one.query != machine_query::next_move)
            return;
        one.distances = distances_in(graph, one.passes);
        for (auto i = static_cast<std::uint32_t>(one.distances.size());
             one.query == machine_query::always_can_reach && i-- != 0;)
            if (one.distances[i] == no_state) one.sighting = i;
    }
};

}  // namespace foregone::detail::host
