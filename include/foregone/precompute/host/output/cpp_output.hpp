/// One problem's part of the header that `OUTPUT` names. given.hpp reads it.
#pragma once

#include "../request.hpp"
#include "cpp_file.hpp"
#include "row_speller.hpp"
#include "table_string.hpp"

namespace foregone::detail::host {

inline std::string spell_steps(const route& bytes) {
    std::string text;
    for (const std::uint64_t step : steps_of(bytes)) text += "," + number_literal(step);
    return text;
}

template <class Search, request Asked>
class cpp_output {
public:
    cpp_output(const Search& search, const std::string& problem)
        : search_{search}, problem_{"::" + problem}, alias_{global_name("row", problem)} {}

    void add(const outcome& found, const std::optional<named_clash>& clash) {
        begin_answer(problem_, found);
        if (clash)
            body_ += "    static constexpr const char* clash[] = {" +
                     string_literal(clash->marks.of_rules) + ", " +
                     string_literal(clash->marks.of_variables) + "};\n";
        if constexpr (Asked.ranks() || Asked.any_solution)
            if (found.query > query::best) add_codes(found);
        if (found.query <= query::best && !found.rows.empty()) add_rows(found, speller_);
        body_ += "};\n";

        if (found.query == query::best_found) add_solvable(found);
        if constexpr (literal && Asked.solutions)
            if (found.query == query::solutions && found.total != 0) add_table(found, speller_);
    }

    /// It is the best row of another model.
    void add(const near_miss& miss) {
        const outcome found =
            miss.row ? outcome{query::best, 1, {*miss.row}} : outcome{query::best};
        begin_answer(name_of_miss_model(problem_, miss), found);
        if (miss.row) add_rows(found, speller_);
        body_ += "};\n";
    }

    void add(const proof& found) {
        for (const claim_verdict& claim : found.claims) {
            outcome broken{query::counterexample};
            if (claim.counterexample) broken = {query::counterexample, 1, {*claim.counterexample}};
            begin_answer(claim.refutation, broken);
            add_codes(broken);
            body_ += "};\n";
        }
        begin_answer(problem_, {query::proven, found.has_input ? 1U : 0U});
        body_ += "};\n";
    }

    [[nodiscard]] std::string text() && {
        const std::string head = speller_.preamble(
            "foregone::detail::row_t<foregone::detail::type_of<" + problem_ + ">>");
        return std::move(body_.insert(0, head));
    }

private:
    using row = decltype(std::declval<const Search&>().row({}));
    static constexpr bool literal = is_literal<row>();
    static constexpr std::size_t bytes_for_a_row = 8 + 3 * sizeof(row);  ///< A guess.
    using speller_type = row_speller<std::conditional_t<literal, row, int>>;

    void begin_answer(const std::string& problem, const outcome& found) {
        const std::string arguments =
            problem + ", foregone::detail::query::" + name_of(found.query) +
            (found.query == query::best_found ? ", " + number_literal(found.wanted) : "");
        body_ += "\ntemplate <>\nstruct foregone::detail::answer<" + arguments + "> {\n" +
                 "    using search = given<answer>;\n" +
                 "    static constexpr ::std::uint64_t total = " + number_literal(found.total) +
                 ";\n";
    }

    /// Several headers may each have a `best_found` of the problem, with a budget of its own.
    void add_solvable(const outcome& found) {
        const std::string guard = global_name("solvable", problem_);
        const std::string answer =
            "foregone::detail::answer<" + problem_ + ", foregone::detail::query::best_found";
        body_ += "\n#ifndef " + guard + "\n#define " + guard + "\ntemplate <>\nstruct " + answer +
                 "> : " + answer + ", " + number_literal(found.wanted) + "> {};\n#endif\n";
    }

    void add_codes(const outcome& found) {
        body_ += "    static constexpr ::std::uint64_t wanted = " + number_literal(found.wanted) +
                 ";\n    static constexpr bool proven = " + (found.proven ? "true" : "false") +
                 ";\n";
        if (found.rows.empty()) return;
        body_ += "    static constexpr struct { ::std::int64_t value[" +
                 std::to_string(steps_of(found.rows[0]).size()) + "]; } codes[] = {\n";
        for (const route& steps : found.rows) {
            body_ += "{{";
            for (const std::uint64_t code : steps_of(steps))
                body_.append(number_literal(static_cast<std::int64_t>(code))) += ',';
            body_ += "}},\n";
        }
        body_ +=
            "    };\n    static constexpr const auto& codes_of(auto rank) { return "
            "codes[rank]; }\n";
    }

    void add_rows(const outcome& found, [[maybe_unused]] speller_type& speller) {
        if constexpr (literal) {
            body_ += "    static constexpr " + alias_ + " value() { return ";
            speller.spell(search_.row(found.rows[0]), body_);
            body_ += "; }\n";
        } else {
            body_ += "    static constexpr ::std::uint64_t routes[] = {\n";
            for (const route& steps : found.rows)
                body_ += std::to_string(steps_of(steps).size()) + spell_steps(steps) + ",\n";
            body_ += "    };\n";
        }
    }

    void add_table(const outcome& found, speller_type& speller) {
        const std::string type =
            "::std::array<" + alias_ + ", " + std::to_string(found.total) + ">";
        const char* const hint =
            "  // foregone: include this header before any use of the table.\n";
        body_ += "\ntemplate <> inline constexpr auto foregone::solutions<" + problem_ + "> = ";
        // Another compiler may give the same type another size, unless it is a board.
        if constexpr (Asked.little_endian && is_made_of_bytes<row>() &&
                      (Asked.native || is_board<row>))
            if (found.total * sizeof(row) >= least_string_bytes) {
                body_ += "__builtin_bit_cast(foregone::detail::padded_table<" + type +
                         ">, (foregone::detail::table_string<" + type + ">{" + hint;
                spell_as_string(found.rows, search_, body_);
                body_ += "})).table;\n";
                return;
            }
        body_ += type + "{{" + hint;
        body_.reserve(found.rows.size() * bytes_for_a_row);
        for (const route& steps : found.rows) {
            speller.spell(search_.row(steps), body_);
            body_ += ",\n";
        }
        body_ += "}};\n";
    }

    const Search& search_;

    std::string problem_;
    std::string alias_;
    speller_type speller_{alias_};

    std::string body_;
};

}  // namespace foregone::detail::host
