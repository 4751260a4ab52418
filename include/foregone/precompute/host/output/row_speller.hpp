/// Spells literal rows in C++, for a compiler whose types may have other sizes. So it writes values
/// and no bytes, and names each type by its place in the row.
#pragma once

#include <algorithm>
#include <vector>

#include "braces.hpp"
#include "literals.hpp"

namespace foregone::detail::host {

template <class Row>
class row_speller {
public:
    /// The aliases of the row's parts begin with `row_alias`.
    explicit row_speller(std::string row_alias) { name_parts<Row>(root_, std::move(row_alias)); }

    void spell(const Row& row, std::string& text) { spell_braced(root_, row, text); }

    /// The aliases that the rows so far need, for a row of this `type`, and a check that their
    /// integers fit.
    [[nodiscard]] std::string preamble(const std::string& type) const {
        return "\nusing " + root_.alias + " = " + type + ";\n" + aliases_ + "static_assert(true" +
               spreads(root_) +
               ",\n    \"foregone: a precomputed number does not fit its type on this target. Use "
               "std::uint32_t and the like.\");\n";
    }

private:
    struct place {
        std::string alias;
        std::vector<place> parts;
        std::int64_t least = 0;
        std::uint64_t greatest = 0;

        template <class T>
        static constexpr bool extra_braces = is_std_array<T>;

        template <literal_number T>
        void spell_leaf(const T& value, std::string& text) {
            if constexpr (numeric<T>) {
                if (const auto number = +as_number(value); number > 0) {
                    greatest = std::max(greatest, static_cast<std::uint64_t>(number));
                } else {
                    least = std::min(least, static_cast<std::int64_t>(number));
                }
            }
            if constexpr (std::is_enum_v<T>) text += alias + '(';
            spell_number(value, text);
            if constexpr (std::is_enum_v<T>) text += ')';
        }

        /// With no inner braces, which fits any nesting of its columns.
        void spell_leaf(const model_row auto& row, std::string& text) {
            text += '{';
            spell_numbers(row, text);
            text.back() = '}';
        }

        template <class T>
        void spell_numbers(const T& value, std::string& text) {
            if constexpr (literal_number<T>) {
                spell_leaf(value, text);
                text += ',';
            } else {
                for_each_part(value, [&text](const auto& part, place& inner) {
                    inner.spell_numbers(part, text);
                });
            }
        }

        template <class T>
        void for_each_part(const T& value, const auto& use) {
            std::size_t index = 0;
            const auto next = [&](const auto& part) {
                use(part, parts[sequence<T> ? 0 : index++]);
            };
            if constexpr (model_row<T>) {
                for_each_column(value,
                                [&next](auto /*name*/, const auto& column) { next(column); });
            } else {
                detail::for_each_part(value, next);
            }
        }
    };

    template <class T>
    void name_parts(place& at, std::string alias) {
        at.alias = std::move(alias);
        if constexpr (!literal_number<T>)
            all_parts(spelt_parts<T>(), [&]<class Part>(std::type_identity<Part> /*one*/) {
                const std::string index = std::to_string(at.parts.size());
                const std::string own = at.alias + "_" + index;
                aliases_ += "using " + own + " = foregone::detail::part_t<" + at.alias + ", " +
                            index + ">;\n";
                name_parts<Part>(at.parts.emplace_back(), own);
                return true;
            });
    }

    static std::string spreads(const place& at) {
        std::string all;
        if (at.least != 0 || at.greatest != 0)
            all = " &&\n        foregone::detail::holds_spread<" + at.alias + ", " +
                  number_literal(at.least) + ", " + number_literal(at.greatest) + ">";
        for (const place& part : at.parts) all += spreads(part);
        return all;
    }

    std::string aliases_;
    place root_;
};

}  // namespace foregone::detail::host
