/// Writes the check of machines.
#pragma once

#include "../../machine_check.hpp"
#include "../check/check_file.hpp"
#include "../output/literals.hpp"
#include "../request.hpp"
#include "machine_job.hpp"

namespace foregone::detail::host {

class machine_check_writer : check_file {
public:
    static void write(const spellings& names, const auto&... jobs) {
        machine_check_writer all;
        ((all.add_sample(jobs), all.add_repeats(jobs)), ...);
        all.check_file::write("machine_check.hpp", names.header);
    }

private:
    /// A search that has ended early may not have met a fault that the walk meets. The sample then
    /// ends before it.
    template <const auto& M, class... Question>
    void add_sample(const machine_job<M, Question...>& job) {
        std::string seen;
        std::size_t steps = 0;
        const silence of_failed_assertions;
        ending_of([&] {
            const watch timer{patience::guessing};
            for (random_walk<type_of<M>, Question::test...> walk; steps != walk_steps; ++steps) {
                heartbeat = 1;
                const std::uint32_t own = walk.step(M);
                stop_on_exception();
                seen.append(number_literal(own)) += ',';
            }
        });
        const std::string record = "record_" + std::to_string(++records);
        std::string walk = "random_walk<type_of<::" + job.name + ">";
        for (const auto& one : job.findings)
            walk.append(", ").append(one.test_name.empty() ? "no_test{}" : one.test_name);
        samples += "struct " + record +
                   " {\n    static constexpr std::size_t steps = " + std::to_string(steps) +
                   ";\n    static constexpr std::uint32_t seen[] = {" + seen + "0};\n};\n" +
                   assertion("same_walk", "::" + job.name + ", " + walk + ">, " + record);
        uses += "auto use_" + record + " = &" + walk + ">::step;\n";
    }

    template <class Job>
    void add_repeats(const Job& job) {
        using enum machine_query;
        const auto& graph = job.graph;
        const std::string name = "::" + job.name;
        if (graph.tried + std::uint64_t{graph.states.size()} * state_charge<typename Job::machine> >
            most_repeated_nodes) {
            is_long = true;
            return;
        }
        for (const auto& one : job.findings) {
            digest seen;
            if (one.query == next_move) {
                for (std::uint32_t i = 0; i != graph.states.size(); ++i)
                    if (one.distances[i] != no_state)
                        add_state(seen, Job::object, graph.states[i]), seen.add(one.distances[i]),
                            seen.add(job.best_choice(one, i));
            } else if (one.query == reachable_states) {
                for (std::uint32_t i = 0; i != graph.states.size(); ++i) seen.add(graph.states[i]);
                seen.add(graph.states.size());
            } else if (one.query == shortest_path) {
                const auto way = graph.trace_to(one.sighting);
                for (std::size_t i = 0; i != way.size(); ++i) seen.add(way.choice(i));
                seen.add(way.size());
            } else {
                seen.add(one.query == state_count                             ? graph.states.size()
                         : one.query != can_reach || one.sighting != no_state ? 1U
                                                                              : 0U);
            }
            std::string arguments = name;
            arguments.append(", ")
                .append(one.query == next_move ? one.test_name : "foregone::" + one.spelt(name))
                .append(", ")
                .append(number_literal(seen.hash));
            repeats += assertion(one.query == next_move ? "same_moves" : "same_answer", arguments);
            is_long = is_long || !seen.is_complete;
        }
    }
};

}  // namespace foregone::detail::host
