/// `index_by`: the one row with a key.
#pragma once

#include "arguments.hpp"
#include "checks.hpp"
#include "perfect_hash.hpp"

namespace foregone {
namespace detail {

/// A pointer to a row, or for a packed table, which has no rows to point to, an optional one.
template <const auto& Table>
constexpr auto row_or_none(std::size_t position) {
    if constexpr (std::is_reference_v<decltype(Table[0])>) {
        return position != std::size(Table) ? __builtin_addressof(Table[position]) : nullptr;
    } else {
        return position != std::size(Table) ? std::optional{Table[position]} : std::nullopt;
    }
}

template <const auto& Table, class... Reader>
struct unique_index {
    using row = row_in<Table>;
    using rows = keyed_rows_of<Table, key_set<row, Reader...>>;
    using key_types = void(key_type<row, Reader>*...);

    static constexpr const auto& table() { return Table; }

    /// The position of the row, or the table's size.
    [[nodiscard]] static constexpr std::size_t position(
        argument_for_key<key_type<row, Reader>>... key) {
        if (!(is_possible<key_type<row, Reader>>(key) && ...)) return rows::size;
        return row_finder<rows>::find(row_of_table<Table>, value_in<key_type<row, Reader>>(key)...);
    }

    /// Points to the row with this key, or is null.
    [[nodiscard]] static constexpr auto find(argument_for_key<key_type<row, Reader>>... key) {
        return row_or_none<Table>(position(key...));
    }

    [[nodiscard]] static constexpr bool contains(argument_for_key<key_type<row, Reader>>... key) {
        return position(key...) != rows::size;
    }

    template <class... Given>
        requires(sizeof...(Given) != sizeof...(Reader))
    static constexpr auto find(const Given&... /*values*/) {
        using error [[maybe_unused]] = raised<sizeof(
            wrong_key_count<keys_in_index<sizeof...(Reader)>, values_given<sizeof...(Given)>>)>;
        return row_or_none<Table>(rows::size);
    }

    template <class... Given>
        requires(sizeof...(Given) != sizeof...(Reader))
    static constexpr bool contains(const Given&... values) {
        return static_cast<bool>(find(values...));
    }

    static constexpr auto make() {
        if constexpr (distinct_keys<rows>::count == rows::size) {
            return unique_index{};
        } else {
            constexpr std::size_t second = first_repeat();
            constexpr key_text key = key_at(second);
            using shown_key = shown<text_of<key.size>(std::string_view{key.chars, key.size})>;
            return refuse_index<
                repeated_key<shown_key,
                             at_positions<distinct_keys<rows>::leader()[second], second>>,
                row>();
        }
    }

private:
    static constexpr std::size_t first_repeat() {
        std::size_t i = 0;
        for (const auto* const leader = distinct_keys<rows>::leader(); leader[i] == i;) ++i;
        return i;
    }

    static constexpr key_text key_at(std::size_t position) {
        key_text text;
        (text.add(Reader::of(rows::rows()[position])), ...);
        return text;
    }
};

}  // namespace detail

/// `.find(values...)` points to the one row with that key, or is null, and `.contains(values...)`
/// is a `bool`. Both take constant time. A key is a pointer to a member, the name of a model's
/// column, or a lambda of a row.
template <const auto& Table, detail::key_spec... Keys>
inline constexpr auto index_by =
    detail::checked_index<detail::unique_index, false, Table, Keys...>();

/// A key of text that ignores the case of ASCII letters.
template <detail::key_spec Key = detail::own_row{}>
inline constexpr detail::case_blind<std::remove_const_t<decltype(Key.how)>> any_case{Key.how};

}  // namespace foregone
