/// The header and the source that `C_OUTPUT` names, with each identifier declared once.
#pragma once

#include <algorithm>
#include <vector>

#include "c_names.hpp"

namespace foregone::detail::host {

class c_files {
public:
    explicit c_files(std::string name) : name_{std::move(name)} {}

    std::string definitions;

    /// `origin` says what has this identifier.
    void declare(const std::string& identifier, const std::string& origin,
                 const std::string& text) {
        const auto other = std::find_if(entries_.begin(), entries_.end(), [&](const entry& one) {
            return one.identifier == identifier;
        });
        if (other == entries_.end()) return entries_.push_back({identifier, origin, text});
        fail(other->origin + " and " + origin + " both become " + identifier +
             " in C. Rename one of them.");
    }

    void define(const std::string& macro, const std::string& origin, const std::string& value) {
        declare(macro, origin, "#define " + macro + " " + value + "\n");
    }

    /// `macro_checks` refuses a file that sets a macro of the problem to another value.
    [[nodiscard]] std::string header(const std::string& macro_checks) const {
        const std::string guard = "FOREGONE_" + in_capitals(name_) + "_H";
        std::string all;
        for (const entry& one : entries_) all += one.text;
        return title + ("#ifndef " + guard + "\n#define " + guard + "\n\n") + macro_checks +
               (needs_math(all) ? "#include <math.h>\n" : "") +
               "#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n\n"
               "#ifdef __cplusplus\nextern \"C\" {\n#endif\n" +
               all + "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n";
    }

    [[nodiscard]] std::string source() const {
        return title + ("#include \"" + name_ + ".h\"\n") +
               (needs_math(definitions) ? "\n#include <math.h>\n" : "") + before_cpp_20 +
               definitions;
    }

private:
    struct entry {
        std::string identifier;
        std::string origin;
        std::string text;
    };

    static constexpr const char* title = "/* Written by foregone_precompute. Do not edit. */\n";

    /// There, designated initialisers are an extension.
    static constexpr const char* before_cpp_20 = R"(
#if defined(__cplusplus) && __cplusplus < 202002L && defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wpedantic"
#pragma GCC diagnostic ignored "-Wc++20-extensions"
#endif
)";

    std::string name_;
    std::vector<entry> entries_;
};

}  // namespace foregone::detail::host
