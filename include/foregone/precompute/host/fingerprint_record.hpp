/// Writes the record that fingerprint.hpp checks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "../fingerprint.hpp"
#include "../probes.hpp"
#include "faults.hpp"
#include "literals.hpp"
#include "model_survey.hpp"
#include "request.hpp"
#include "route.hpp"
#include "tree_survey.hpp"

namespace foregone::detail::host {

inline std::string cpp_preamble(const spellings& names) {
    return "// Written by foregone_precompute. Do not edit.\n#pragma once\n\n"
           "#include <foregone/precompute/answers.hpp>\n#include \"" +
           std::string{names.header} + "\"\n";
}

struct fingerprint_record {
    std::uint64_t outline;
    std::vector<step_list> scripts;

    /// `rows` are some that were found. Queens have no code of the user's, and so need no script.
    template <bool HasUserCode, class Problem>
    static fingerprint_record of(const Problem& problem,
                                 [[maybe_unused]] const std::vector<route>& rows) {
        fingerprint_record record{digest_outline(problem), {{}}};
        stop_on_exception();  // While its message can still be heard.
        const silence of_failed_assertions;
        if constexpr (solved_as_model<Problem>) {
            record.scripts = survey_model(
                problem, rows, std::make_integer_sequence<int, Problem::part_count + 1>{});
        } else if constexpr (HasUserCode) {
            record.scripts = {tree_survey{problem}.affordable(rows)};
        }
        return record;
    }

    /// Defines the struct `name`, and checks the problem against it.
    [[nodiscard]] std::string check(const std::string& name, const std::string& problem,
                                    const std::string& spreads) const {
        constexpr std::size_t words_per_line = 16;
        std::string steps;
        std::string starts = "0";
        for (std::size_t words = 0; const step_list& one : scripts) {
            for (const std::uint64_t step : one)
                steps += number_literal(step) + (++words % words_per_line == 0 ? ",\n" : ",");
            starts += "," + std::to_string(words);
        }
        return "\nstruct " + name +
               " {\n    static constexpr ::std::uint64_t outline = " + number_literal(outline) +
               ";\n    static constexpr ::std::uint64_t steps[] = {\n" + steps +
               "0};\n    static constexpr unsigned starts[] = {" + starts +
               "};\n    static constexpr bool spreads = true" + spreads +
               ";\n};\nstatic_assert(foregone::detail::check_fingerprint<" + problem + ", " + name +
               ">());\n";
    }
};

}  // namespace foregone::detail::host
