/// Writes the files that `C_OUTPUT` names. Their format is in docs/formats.md.
#pragma once

#include <cctype>
#include <string>
#include <utility>

#include "../../search/precomputed.hpp"
#include "c_names.hpp"
#include "c_rows.hpp"
#include "literals.hpp"
#include "request.hpp"

namespace foregone::detail::host {

/// It checks the names when it is made. A count alone has no `Rows`, and so no struct.
template <class Search, bool Rows>
class c_output {
public:
    c_output(const Search& search, std::string name) : search_{search}, name_{std::move(name)} {
        check_c_name(name_);
        for (const char letter : name_) capitals_ += static_cast<char>(std::toupper(letter));
        if constexpr (Rows)
            declarations_ = "typedef struct " + name_ + "_row {\n" + c_members(row{}, "    ") +
                            "} " + name_ + "_row;\n\n";
    }

    void add(const outcome& found) {
        const std::string total = std::to_string(found.total);
        if (found.query == query::count || found.query == query::solutions)
            declarations_ += "#define " + capitals_ + "_COUNT " + total + "u\n";
        if constexpr (Rows) {
            if (found.query == query::solutions) {
                add_table(found, total);
            } else if (found.query != query::count) {
                declare(name_ + "_row " + name_ +
                        (found.query == query::first ? "_first" : "_best"));
                spell_c_struct(search_.row(found.rows[0]), definitions_);
                definitions_ += ";\n";
            }
        }
    }

    [[nodiscard]] std::string header() const {
        const std::string guard = "FOREGONE_" + capitals_ + "_H";
        return title + ("#ifndef " + guard + "\n#define " + guard + "\n\n") +
               "#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n\n"
               "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n" +
               declarations_ + "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n";
    }

    [[nodiscard]] std::string source() const {
        return title + ("#include \"" + name_ + ".h\"\n") +
               (needs_math(definitions_) ? "\n#include <math.h>\n" : "") + definitions_;
    }

private:
    using row = decltype(std::declval<const Search&>().row({}));
    static constexpr const char* title = "/* Written by foregone_precompute. Do not edit. */\n";

    /// Begins its definition too.
    void declare(const std::string& object) {
        declarations_ += "extern const " + object + ";\n";
        definitions_ += "\nconst " + object + " = ";
    }

    /// C has no empty arrays, so an empty table has one blank row.
    void add_table(const outcome& found, const std::string& total) {
        declare("size_t " + name_ + "_count");
        definitions_ += total + ";\n";
        declare(name_ + "_row " + name_ + "[" + (found.total == 0 ? "1" : total) + "]");
        definitions_ += "{\n";
        if (found.total == 0) spell_c_struct(row{}, definitions_);
        for (const route& steps : found.rows) {
            spell_c_struct(search_.row(steps), definitions_);
            definitions_ += ",\n";
        }
        definitions_ += "};\n";
    }

    const Search& search_;
    std::string name_;
    std::string capitals_;
    std::string declarations_;
    std::string definitions_;
};

}  // namespace foregone::detail::host
