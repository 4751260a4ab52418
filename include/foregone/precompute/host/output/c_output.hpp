/// One problem's part of the C output. The format is in docs/formats.md.
#pragma once

#include "../request.hpp"
#include "c_macros.hpp"

namespace foregone::detail::host {

/// It checks the names when it is made. A count alone has no `Rows`, and so no struct.
template <class Problem, class Search, bool Rows>
class c_output {
public:
    c_output(c_files& to, const Problem& problem, const Search& search, std::string name,
             std::string origin)
        : to_{to},
          problem_{problem},
          search_{search},
          name_{std::move(name)},
          origin_{std::move(origin)} {
        check_c_name(name_);
        if constexpr (Rows)
            to_.declare(name_ + "_row", origin_,
                        "\ntypedef struct " + name_ + "_row {\n" +
                            c_members<c_dialect<true>>(row{}, "    ") + "} " + name_ + "_row;\n");
    }

    void add(const outcome& found) {
        const bool is_whole = found.query <= query::solutions;
        const std::string object = is_whole ? name_ : name_ + "_" + name_of(found.query);
        const std::string origin = name_of(found.query) + ("<" + origin_ + ">");
        const bool is_table =
            is_whole || found.query == query::best_rows || found.query == query::pareto_rows;
        if constexpr (Rows) {
            if (!is_table) {
                add_row(object, in_capitals(object), origin, found.rows[0]);
            } else if (found.query != query::count) {
                add_table(object, origin, found);
            }
        }
        if (is_table)
            to_.define(in_capitals(object) + "_COUNT", origin, std::to_string(found.total) + "u");
        if (found.query == query::best_found)
            to_.define(in_capitals(object) + "_PROVEN", origin, found.proven ? "1" : "0");
    }

    void add(const near_miss& miss) {
        const std::string origin = "nearest_miss<" + origin_ + ", " + miss.name + ">";
        const std::string macro = in_capitals(name_) + "_NEAREST_MISS_" + c_word(miss.name);
        if (!miss.row)
            fail(origin +
                 " has no row, because the other rules clash. Ask for first, which names them.");
        if constexpr (Rows)
            add_row(name_ + "_nearest_miss_" + c_word(miss.name), macro, origin, *miss.row);
        to_.define(macro, origin, c_constant(miss.distance));
    }

    void add(const proof& found, const request& asked) {
        if (asked.proven)
            to_.define(in_capitals(name_) + "_PROVEN", "proven<" + origin_ + ">", "1");
        if (!asked.counterexample) return;
        const std::string origin = "counterexample<" + origin_ + ">";
        const std::string macro = in_capitals(name_) + "_COUNTEREXAMPLE";
        to_.define(macro + "_FOUND", origin, found.earliest < 0 ? "0" : "1");
        if constexpr (Rows)
            if (found.earliest >= 0) {
                const route& steps =
                    *found.claims[static_cast<std::size_t>(found.earliest)].counterexample;
                search_.check(steps, query::counterexample);
                add_row(name_ + "_counterexample", macro, origin, steps);
            }
    }

private:
    using row = decltype(std::declval<const Search&>().row({}));

    /// No one reads a longer table, and names would treble its size.
    static constexpr std::size_t most_named_rows = 4096;

    /// Begins its definition too.
    void declare(const std::string& type, const std::string& object, const std::string& extent,
                 const std::string& origin) {
        to_.declare(object, origin,
                    (type == "size_t" ? "" : "\n") +
                        ("extern const " + type + " " + object + extent + ";\n"));
        to_.definitions += "\nconst " + type + " " + object + extent + " = ";
    }

    void add_row(const std::string& object, const std::string& macro, const std::string& origin,
                 const route& steps) {
        const row values = search_.row(steps);
        declare(name_ + "_row", object, "", origin);
        spell_c_struct(values, true, to_.definitions);
        to_.definitions += ";\n";
        define_row(to_, macro, origin, problem_, values);
    }

    /// C has no empty arrays, so an empty table has one blank row.
    void add_table(const std::string& object, const std::string& origin, const outcome& found) {
        const std::string total = std::to_string(found.total);
        declare(name_ + "_row", object, "[" + (found.total == 0 ? "1" : total) + "]", origin);
        to_.definitions += "{\n";
        if (found.total == 0) spell_c_struct(row{}, true, to_.definitions);
        for (const route& steps : found.rows) {
            spell_c_struct(search_.row(steps), found.total <= most_named_rows, to_.definitions);
            to_.definitions += ",\n";
        }
        to_.definitions += "};\n";
        declare("size_t", object + "_count", "", origin);
        to_.definitions += total + ";\n";
    }

    c_files& to_;
    const Problem& problem_;
    const Search& search_;
    std::string name_;
    std::string origin_;
};

}  // namespace foregone::detail::host
