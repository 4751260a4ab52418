/// Writes the page of `REPORT` for machines: the verdicts, the whole traces, and a diagram.
#pragma once

#include "../../../support/hide_macros.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "../output/texts.hpp"
#include "../report/escapes.hpp"
#include "../report/report.hpp"
#include "../request.hpp"
#include "machine_job.hpp"

namespace foregone::detail::host {

struct machine_report_writer {
    static constexpr bool writes_failures = true;

    static void write(const spellings& names, const auto&... jobs) {
        report page{names.report};
        (add(page, jobs), ...);
        page.write();
    }

private:
    static std::string text_of(const auto& choice) {
        string_sink put;
        return host_speller::write(put, choice), put.text;
    }

    static std::string text_of(const auto& machine, const auto& state) {
        string_sink put;
        return host_speller::write_state(put, shown_state(machine, state)), put.text;
    }

    template <class Job>
    static std::string verdict_of(const Job& job, const typename Job::finding& one) {
        using enum machine_query;
        const std::string steps =
            one.sighting == no_state
                ? ""
                : " at step " + std::to_string(job.graph.trace_to(one.sighting).size());
        if (!one.is_settled) return "unknown: the search has reached its limit of memory";
        if (one.query == state_count || one.query == reachable_states)
            return std::to_string(job.graph.states.size());
        if (one.query == can_reach || one.query == shortest_path)
            return steps.empty() ? "never reached" : "reached" + steps;
        if (one.query != next_move) return steps.empty() ? "holds" : "fails" + steps;
        std::uint32_t rows = 0;
        std::uint32_t farthest = 0;
        for (const std::uint32_t distance : one.distances)
            if (distance != no_state) ++rows, farthest = distance > farthest ? distance : farthest;
        return "rows: " + std::to_string(rows) + ", greatest distance: " + std::to_string(farthest);
    }

    template <class Job>
    static void add(report& page, const Job& job) {
        page.heading(1, job.name);
        page.paragraph(
            (job.graph.is_whole() ? "It can reach " : "The search has ended early, at ") +
            std::to_string(job.graph.states.size()) +
            " states. The verdicts are of the machine as it is written, with no timing and no "
            "fairness.");
        std::vector<table_row> verdicts{{"query", "verdict"}};
        for (const auto& one : job.findings)
            verdicts.push_back({one.title(), verdict_of(job, one)});
        page.table(verdicts);

        for (const auto& one : job.findings) {
            if (one.sighting == no_state) continue;
            const auto way = job.graph.trace_to(one.sighting);
            std::vector<table_row> steps{{"step", "choice", "state"}};
            for (std::size_t i = 0; i <= way.size(); ++i)
                steps.push_back({std::to_string(i), i == 0 ? "" : text_of(way.choice(i - 1)),
                                 text_of(Job::object, way.state(i))});
            page.heading(2, "The trace of " + one.title());
            page.table(steps);
        }
        if (job.graph.is_whole() && job.graph.states.size() <= most_drawn_states)
            page.heading(2, "Diagram"), page.mermaid(diagram_of(job));
    }

    template <class Job>
    static std::string diagram_of(const Job& job) {
        std::string text = "stateDiagram-v2\n";
        const auto node = [](std::size_t number) { return 's' + std::to_string(number); };
        for (std::size_t i = 0; i != job.graph.states.size(); ++i)
            text.append("    state \"")
                .append(in_mermaid(text_of(Job::object, job.graph.states[i])))
                .append("\" as ")
                .append(node(i)) += '\n';
        text += "    [*] --> s0\n";
        for (std::size_t i = 0; i != job.graph.states.size(); ++i)
            job.graph.for_each_choice(job.graph.states[i], [&](const auto& choice) {
                text.append("    ")
                    .append(node(i))
                    .append(" --> ")
                    .append(node(job.graph.number_after(job.graph.states[i], choice)))
                    .append(": ")
                    .append(in_mermaid(text_of(choice))) += '\n';
            });
        return text;
    }
};

}  // namespace foregone::detail::host

#include "../../../support/restore_macros.hpp"
