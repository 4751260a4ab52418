/// Writes the header of `OUTPUT` for machines.
#pragma once

#include "../../../support/hide_macros.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>

#include "../output/cpp_file.hpp"
#include "../output/literals.hpp"
#include "../output/row_speller.hpp"
#include "../request.hpp"
#include "machine_job.hpp"
#include "sorted_moves.hpp"

namespace foregone::detail::host {

template <class T>
struct not_in_output {
    static_assert(
        never<T>,
        "foregone: OUTPUT writes states and choices that are numbers, enums, arrays, and plain "
        "structs of up to 8 of those. Change the type, or drop the query that returns it.");
};

struct machine_cpp_writer {
    static void write(const spellings& names, const auto&... jobs) {
        std::string all;
        (add(all, jobs), ...);
        write_cpp_file("given_moves.hpp", names.header, std::move(all));
    }

private:
    template <class Job>
    static void add(std::string& all, const Job& job) {
        for (const auto& one : job.findings) {
            const std::string test =
                one.test_name.empty() ? "foregone::detail::no_test{}" : one.test_name;
            const std::string alias = global_name("item", one.spelt(job.name));
            std::string body;
            const std::string value = value_of(job, one, alias, all, body);
            all.append("\ntemplate <>\nstruct foregone::detail::machine_answer<::")
                .append(job.name)
                .append(", foregone::detail::machine_query::")
                .append(one.query_name)
                .append(", ")
                .append(test)
                .append("> {\n")
                .append(body)
                .append("    static constexpr auto value() { return ")
                .append(value)
                .append("; }\n};\n");
        }
    }

    /// It may add to what stands `before` the answer, and to its `members`.
    template <class Job>
    static std::string value_of(const Job& job, const typename Job::finding& one,
                                [[maybe_unused]] const std::string& alias,
                                [[maybe_unused]] std::string& before,
                                [[maybe_unused]] std::string& members) {
        using enum machine_query;
        using machine = typename Job::machine;
        const std::string type = "<foregone::detail::type_of<::" + job.name + ">>";
        if constexpr (Job::asks(reachable_states))
            if (one.query == reachable_states)
                return array_of<state_t<machine>>(
                    alias, "foregone::detail::state_t" + type, before, job.graph.states.size(),
                    [&](std::size_t i) { return job.graph.states[i]; });
        if constexpr (Job::asks(shortest_path))
            if (one.query == shortest_path) {
                const auto way = job.graph.trace_to(one.sighting);
                return array_of<choice_t<machine>>(alias, "foregone::detail::choice_t" + type,
                                                   before, way.size(),
                                                   [&](std::size_t i) { return way.choice(i); });
            }
        if constexpr (Job::asks(next_move))
            if (one.query == next_move) {
                members = table_of(sorted_moves{job, one}, alias, type, before);
                return "given_moves<::" + job.name + ", machine_answer>{}";
            }
        return one.query == state_count ? std::to_string(job.graph.states.size()) + "U"
               : one.query != can_reach || one.sighting != no_state ? "true"
                                                                    : "false";
    }

    template <class T>
    static auto speller_for(const std::string& alias) {
        if constexpr (!is_literal<T>()) {
            using error [[maybe_unused]] = raised<sizeof(not_in_output<T>)>;
        }
        return row_speller<T>{alias};
    }

    template <class T>
    static std::string array_of(const std::string& alias, const std::string& type,
                                std::string& before, std::size_t size, const auto& element_at) {
        auto spelling = speller_for<T>(alias);
        std::string text =
            "::std::array<" + alias + ", " + std::to_string(size) + (size != 0 ? ">{{\n" : ">{");
        for (std::size_t i = 0; i != size; ++i) spelling.spell(element_at(i), text), text += ",\n";
        before += spelling.preamble(type);
        return text + (size != 0 ? "}}" : "}");
    }

    template <class Job>
    static std::string table_of(const sorted_moves<Job>& table, const std::string& alias,
                                const std::string& type, std::string& before) {
        auto spelling = speller_for<choice_t<typename Job::machine>>(alias);
        std::string text =
            "    using move = move_for" + type.substr(0, type.size() - 1) + ", move_bounds{" +
            number_literal(table.bounds.distance) + ", " +
            number_literal(table.bounds.least_choice) + ", " +
            number_literal(table.bounds.greatest_choice) + "}>::type;\n" +
            "    static constexpr ::std::size_t key_size = " + std::to_string(table.key_size) +
            ";\n    static constexpr leaf_field fields[] = {" + table.spelt_fields() +
            "};\n    static constexpr ::std::" + table.start_type() + " starts[] = {\n" +
            table.spelt_starts() + "};\n    static constexpr char keys[] = \"\"\n";
        const std::string keys(table.keys.begin(), table.keys.end());
        for (std::size_t i = 0; i < keys.size(); i += 64)
            text.append(string_literal(std::string_view{keys}.substr(i, 64))) += '\n';
        text += "    ;\n    static constexpr move moves[] = {\n";
        for (const auto& move : table.moves)
            text += '{', spell_number(move.distance, text), text += ',',
                spelling.spell(move.choice, text), text += "},\n";
        before += spelling.preamble("foregone::detail::choice_t" + type);
        return text + (table.moves.empty() ? "{}};\n" : "};\n");
    }
};

}  // namespace foregone::detail::host

#include "../../../support/restore_macros.hpp"
