/// Writes the files of `C_OUTPUT` for machines. See docs/formats.md.
#pragma once

#include "../../../support/hide_macros.hpp"
#include "../output/c_rows.hpp"

#include <cstddef>
#include <string>
#include <type_traits>

#include "../output/c_files.hpp"
#include "../output/c_names.hpp"
#include "../output/literals.hpp"
#include "../request.hpp"
#include "../system/files.hpp"
#include "machine_job.hpp"
#include "sorted_moves.hpp"

namespace foregone::detail::host {

template <class T>
struct not_a_c_state {
    static_assert(
        never<T>,
        "foregone: C_OUTPUT writes states and choices of numbers, enums, and arrays, tuples and "
        "plain structs of those. Change the type, or drop the query that returns it.");
};

inline std::string c_member_name(part_label label) {
    return label.name.empty() ? "member_" + std::to_string(label.position)
                              : std::string{label.name};
}

/// For `c_members` and `spell_braced`. A state is a struct even if it is one number or an array.
struct c_state_dialect {
    template <class T>
    static constexpr bool extra_braces = false;

    template <class T>
    static std::string type_of() {
        return std::is_same_v<T, char> ? "char" : c_type_of<T>();
    }

    template <class T>
    static void for_each_member([[maybe_unused]] const T& value, [[maybe_unused]] const auto& use) {
        if constexpr (!is_readable_state<T>() || leaf_count<T>() == 0) {
            using error [[maybe_unused]] = raised<sizeof(not_a_c_state<T>)>;
        } else if constexpr (has_members<T>) {
            for_each_labelled(value, [&](part_label label, const auto& part) {
                use(c_member_name(label), part);
            });
        } else {
            use(array_type<T> ? "values" : "value", value);
        }
    }

    template <leaf_type T>
    static void spell_leaf(T value, std::string& text) {
        if constexpr (std::is_same_v<T, char>) text += "(char)";
        spell_number(value, text);
    }

    template <class T>
    void for_each_part([[maybe_unused]] const T& value, [[maybe_unused]] const auto& use) const {
        if constexpr (has_parts<T>)
            detail::for_each_part(value, [&](const auto& part) { use(part, *this); });
    }
};

void spell_c_value(const auto& value, std::string& text) {
    const c_state_dialect dialect;
    spell_braced(dialect, value, text);
}

template <class T>
void spell_c_state(const T& value, std::string& text) {
    text += has_members<T> ? "" : "{", spell_c_value(value, text),
        text += has_members<T> ? ",\n" : "},\n";
}

/// The `leaf_code` of each leaf, as expressions.
template <class T>
void spell_c_codes(const T& value, const std::string& path, std::string& text) {
    if constexpr (std::is_floating_point_v<T>) {
        const std::string bits = "uint" + std::to_string(8 * sizeof(T)) + "_t";
        text += "    { " + bits + " bits = 0; if (" + path + " < 0 || !(" + path +
                " <= 0)) { const " + c_type_of<T>() + " real = " + path +
                "; memcpy(&bits, &real, sizeof bits); } codes[leaves++] = bits; }\n";
    } else if constexpr (leaf_type<T>) {
        text += std::string{"    codes[leaves++] = (uint64_t)"} +
                (std::is_same_v<T, char> ? "(unsigned char)" : "") + path + ";\n";
    } else {
        for_each_labelled(value, [&](part_label label, const auto& part) {
            spell_c_codes(part,
                          path + (array_type<T> ? "[" + std::to_string(label.position) + "]"
                                                : "." + c_member_name(label)),
                          text);
        });
    }
}

template <class Job>
class machine_c_output {
public:
    machine_c_output(c_files& to, const Job& job, std::string name)
        : to_{to}, job_{job}, name_{std::move(name)} {}

    void add(const typename Job::finding& one) {
        using enum machine_query;
        origin_ = one.spelt(job_.name);
        own_ = name_ + "_" + one.query_name +
               (one.test_name.empty() ? "" : "_" + c_word_of_problem(one.test_name));
        if constexpr (Job::asks(reachable_states))
            if (one.query == reachable_states)
                return add_array(state_type(job_.graph.states[0], "_state"),
                                 job_.graph.states.size(),
                                 [&](std::size_t i) { return job_.graph.states[i]; });
        if constexpr (Job::asks(shortest_path))
            if (one.query == shortest_path) {
                const auto way = job_.graph.trace_to(one.sighting);
                return add_array(state_type(choice{}, "_choice"), way.size(),
                                 [&](std::size_t i) { return way.choice(i); });
            }
        if constexpr (Job::asks(next_move))
            if (one.query == next_move) return add_moves(sorted_moves{job_, one});
        to_.define(in_capitals(own_), origin_,
                   one.query == state_count ? std::to_string(job_.graph.states.size()) + "u"
                   : one.query != can_reach || one.sighting != no_state ? "1"
                                                                        : "0");
    }

private:
    using machine = typename Job::machine;
    using choice = choice_t<machine>;

    /// Declares it at its first use.
    std::string state_type(const auto& value, const std::string& suffix) {
        const std::string type = "struct " + name_ + suffix;
        if (declared_.find(type + ';') == std::string::npos)
            to_.declare(type, job_.name,
                        "\n" + type + " {\n" + c_members<c_state_dialect>(value, "    ") + "};\n");
        declared_ += type + ';';
        return type;
    }

    void add_array(const std::string& type, std::size_t size, const auto& element_at) {
        to_.define(in_capitals(own_) + "_COUNT", origin_, std::to_string(size) + "u");
        if (size == 0) return;
        const std::string array = "const " + type + " " + own_ + "[" + std::to_string(size) + "]";
        to_.declare(own_, origin_, "extern " + array + ";\n");
        to_.definitions += "\n" + array + " = {\n";
        for (std::size_t i = 0; i != size; ++i) spell_c_state(element_at(i), to_.definitions);
        to_.definitions += "};\n";
    }

    static std::string narrowest_in_c(std::int64_t least, std::uint64_t greatest) {
        int width = 8;
        for (; width != 64 && (greatest >> (width - (least < 0 ? 1 : 0)) != 0 ||
                               least < -(std::int64_t{1} << (width - 1)));
             width *= 2) {
        }
        return (least < 0 ? "int" : "uint") + std::to_string(width) + "_t";
    }

    void add_moves(const sorted_moves<Job>& table) {
        using key = key_t<machine>;
        const std::string move = "struct " + own_ + "_row";
        const std::string function = "const " + move + "* " + own_ + "(const " +
                                     state_type(key{}, has_key<machine> ? "_key" : "_state") +
                                     "* state)";
        to_.declare(
            own_, origin_,
            "\n" + move + " {\n    " + narrowest_in_c(0, table.bounds.distance) + " distance;\n" +
                (integer<choice>
                     ? "    " +
                           narrowest_in_c(table.bounds.least_choice, table.bounds.greatest_choice) +
                           " choice;\n"
                     : c_declaration<c_state_dialect>(choice{}, "choice", "    ")) +
                "};\n\n/* NULL if the state is unreachable, or has no way to the goal. */\n" +
                function + ";\n");

        std::string& text = to_.definitions;
        const std::string size = std::to_string(table.key_size);
        std::string codes;
        spell_c_codes(key{},
                      has_members<key>  ? "(*state)"
                      : array_type<key> ? "state->values"
                                        : "state->value",
                      codes);
        text += codes.find("memcpy") != std::string::npos ? "\n#include <string.h>\n\n" : "\n";
        text += function +
                " {\n    static const struct { uint64_t least; uint8_t bytes; } fields[] = {" +
                table.spelt_fields() + "};\n    static const " + table.start_type() +
                " starts[] = {\n" + table.spelt_starts() +
                "};\n    static const uint8_t keys[] = {\n";
        for (std::size_t i = 0; i != table.keys.size(); ++i)
            spell_number(table.keys[i], text), text += (i + 1) % table.key_size == 0 ? ",\n" : ",";
        text += "0};\n    static const " + move + " moves[] = {\n";
        for (const auto& one : table.moves)
            text += '{', spell_number(one.distance, text), text += ',',
                spell_c_value(one.choice, text), text += "},\n";
        if (table.moves.empty()) text += "{0,", spell_c_value(choice{}, text), text += '}';
        text += "};\n    const size_t key_size = " + size + ";\n    uint8_t key[" + size +
                " + 1];\n    uint64_t codes[" + std::to_string(table.fields.size()) +
                "];\n    uint32_t hash = 0x811C9DC5u;\n    size_t leaves = 0, size = 0;\n" + codes +
                search_in_c;
    }

    /// As `given_moves::find` does it.
    static constexpr const char* search_in_c =
        R"(    for (size_t leaf = 0; leaf != leaves; ++leaf) {
        uint64_t rest = codes[leaf] - fields[leaf].least;
        for (int i = 0; i != fields[leaf].bytes; ++i, rest >>= 8) hash = (hash ^ (key[size++] = (uint8_t)rest)) * 0x01000193u;
        if (rest != 0) return NULL;
    }
    const size_t bucket = (size_t)((hash ^ hash >> 15) & (sizeof starts / sizeof starts[0] - 2));
    for (size_t row = starts[bucket]; row != starts[bucket + 1]; ++row) {
        size_t i = 0;
        while (i != key_size && keys[row * key_size + i] == key[i]) ++i;
        if (i == key_size) return &moves[row];
    }
    return NULL;
}
)";

    c_files& to_;
    const Job& job_;
    std::string name_;
    std::string origin_;  ///< The query that is being written,
    std::string own_;     ///< and its identifier.
    std::string declared_;
};

struct machine_c_writer {
    static void write(const spellings& names, const auto&... jobs) {
        c_files c{names.c_name};
        const auto add = [&](const auto& job) {
            machine_c_output part{
                c, job,
                names.c_name + (sizeof...(jobs) > 1 ? "_" + c_word_of_problem(job.name) : "")};
            for (const auto& one : job.findings) part.add(one);
        };
        (add(jobs), ...);
        write_file("answers.h", c.header(read_file("macros-c.txt")));
        write_file("answers.c", c.source());
    }
};

}  // namespace foregone::detail::host

#include "../../../support/restore_macros.hpp"
