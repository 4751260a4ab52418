/// The file check.hpp, with which the build has the target's compiler check the answers. Its first
/// line lists what the build must do:
///
/// - `repeat`: compile it with FOREGONE_DETAIL_REPEAT, which runs the short searches again;
/// - `routes`: do that once more after the C++ output, whose rows the target makes from choices;
/// - `sample`: compile it without, and compare the text that both compilers read.
#pragma once

#include "../system/files.hpp"

namespace foregone::detail::host {

/// The compiler takes a few seconds for this many nodes. It gets half as many again, since it
/// weighs some more.
inline constexpr std::uint64_t most_repeated_nodes = 200'000;

struct check_file {
    std::string same_trees;  ///< Assertions that always apply,
    std::string repeats;     ///< those of `repeat`,
    std::string samples;     ///< and those of `sample`.
    std::string uses;        ///< What the texts are compared with.
    int records = 0;
    bool is_long = false;
    bool has_routes = false;

    static std::string assertion(const std::string& check, const std::string& arguments) {
        return "static_assert(sizeof(" + check + "<" + arguments + ">) != 0);\n";
    }

    /// `checker` is the header of ours that the assertions need.
    void write(const std::string& checker, const std::string& header) const {
        write_file(
            "check.hpp",
            std::string{"//"} +
                (repeats.empty() ? "" : " repeat " + std::to_string(most_repeated_nodes * 3 / 2)) +
                (has_routes ? " routes" : "") + (is_long ? " sample" : "") +
                "\nstruct foregone_forced_includes_end;\n#include <foregone/precompute/" + checker +
                ">\n#include \"" + header +
                "\"\n\nnamespace foregone::detail {\n#ifdef FOREGONE_DETAIL_TEXT\n" + uses +
                "#else\n" + same_trees + "#ifdef FOREGONE_DETAIL_REPEAT\n" + repeats + "#else\n" +
                samples + "#endif\n#endif\n}\n");
    }
};

}  // namespace foregone::detail::host
