/// The errors of an index, and what stands in for one that has had its error.
#pragma once

#include "../support/value_text.hpp"
#include "chunks.hpp"
#include "keys.hpp"

namespace foregone::detail {

enum class index_fault : std::uint8_t {
    not_a_table,
    not_constant,
    too_many_rows,
    not_a_key,
    not_hashable,
    not_ordered,
    no_value,
    not_copyable,
    not_text
};

template <index_fault Fault, class... Where>
struct bad_index {
    using enum index_fault;
    static_assert(
        Fault != not_a_table,
        "foregone: an index is of a table: a std::array, a C array, solutions<P> or packed<P>.");
    static_assert(Fault != not_constant,
                  "foregone: the compiler must read this table. Declare it constexpr.");
    static_assert(Fault != too_many_rows,
                  "foregone: an index has at most 60,000 rows, or 4,095 on a 16-bit target. Split "
                  "the table.");
    static_assert(Fault != not_a_key,
                  "foregone: this is no key of these rows. Write &row::member, a lambda of a row, "
                  "or for a model's rows the name of a column.");
    static_assert(Fault != not_hashable,
                  "foregone: this key cannot be hashed. Use integers, enums, strings, and arrays "
                  "and plain structs of up to 8 of those. "
                  "For a pair, give two keys. For a floating-point key, use order_by.");
    static_assert(Fault != not_ordered,
                  "foregone: this key has no order. Use numbers, enums, strings, and arrays and "
                  "plain structs of up to 8 of those.");
    static_assert(
        Fault != no_value,
        "foregone: a key is a null pointer or a NaN. Drop its row: a table needs no end mark.");
    static_assert(Fault != not_copyable,
                  "foregone: first_by copies rows, and these cannot be copied. Make each a struct "
                  "or a std::array.");
    static_assert(Fault != not_text, "foregone: any_case is for a key of text. Drop it.");
};

/// Its queries add no errors of their own.
template <class Row>
struct refused_index {
    static constexpr const Row* find(const auto&... /*values*/) { return nullptr; }
    static constexpr bool contains(const auto&... /*values*/) { return false; }
    static constexpr const Row* at_most(const auto& /*value*/) { return nullptr; }
    static constexpr const Row* at_least(const auto& /*value*/) { return nullptr; }
    static constexpr const Row* nearest(const auto& /*value*/) { return nullptr; }
};

template <class Error, class Row = int>
constexpr refused_index<Row> refuse_index() {
    using error [[maybe_unused]] = raised<sizeof(Error)>;
    return {};
}

/// Returns a pointer to the error in one key, or to void.
template <class Row, class Reader, bool Ordered>
constexpr auto* error_in_key() {
    if constexpr (!Reader::fits_row()) {
        using unknown = decltype(Reader::unknown_name());
        return std::conditional_t<std::is_same_v<unknown, void*>,
                                  bad_index<index_fault::not_a_key, Row>*, unknown>{};
    } else if constexpr (!is_key_type<key_type<Row, Reader>, Ordered>()) {
        return static_cast<bad_index<Ordered ? index_fault::not_ordered : index_fault::not_hashable,
                                     key_type<Row, Reader>>*>(nullptr);
    } else if constexpr (Reader::any_case && number_type<key_type<Row, Reader>>) {
        return static_cast<bad_index<index_fault::not_text, key_type<Row, Reader>>*>(nullptr);
    } else {
        return static_cast<void*>(nullptr);
    }
}

template <class Row, bool Ordered, class Reader, class... Rest>
constexpr auto* error_in_keys() {
    if constexpr (std::is_same_v<decltype(error_in_key<Row, Reader, Ordered>()), void*> &&
                  sizeof...(Rest) != 0) {
        return error_in_keys<Row, Ordered, Rest...>();
    } else {
        return error_in_key<Row, Reader, Ordered>();
    }
}

template <class Row>
constexpr bool is_readable(const Row& row) {
    [[maybe_unused]] const Row copy = row;
    return true;
}

template <const auto& Table>
concept is_constant_table =
    std::size(Table) == 0 || !std::is_copy_constructible_v<row_in<Table>> ||
    requires { typename std::bool_constant<is_readable(plain_rows<Table>()[0])>; };

template <const auto& Table, class... Reader>
struct valued_source {
    static constexpr std::size_t size = std::size(Table);

    static constexpr bool chunk(std::size_t first, std::size_t end) {
        const auto* const rows = keyed_rows_of<Table, void>::rows();
        for (std::size_t i = first; i != end; ++i)
            if (!(has_value(Reader::of(rows[i])) && ...)) return false;
        return true;
    }
};

template <const auto& Table, class... Reader>
concept lacks_a_key = (may_lack_value<key_type<row_in<Table>, Reader>> || ...) &&
                      !all_chunks<valued_source<Table, Reader...>>;

// NOLINTBEGIN(modernize-use-using): before C++23, an `if` can only have a typedef.

/// Returns `Index::make()` for the table and the readers of the keys, or else raises the first
/// error.
template <template <const auto&, class...> class Index, bool Ordered, const auto& Table,
          key_spec... Spec>
constexpr auto checked_index() {
    if constexpr (sizeof...(Spec) == 0) {
        return checked_index<Index, Ordered, Table, own_row{}>();
    } else if constexpr (!requires {
                             Table[0];
                             typename std::integral_constant<std::size_t, std::size(Table)>;
                         }) {
        return refuse_index<
            bad_index<index_fault::not_a_table, std::remove_cvref_t<decltype(Table)>>>();
    } else if constexpr (typedef row_in<Table> row; requires { typename row::any_name; }) {
        return refused_index<row>{};  // The problem has had its error.
    } else if constexpr (typedef std::remove_pointer_t<
                             decltype(error_in_keys<row, Ordered, key_reader<row, Spec>...>())>
                             error;
                         !std::is_void_v<error>) {
        return refuse_index<error, row>();
    } else if constexpr (std::size(Table) > most_indexed_rows) {
        return refuse_index<bad_index<index_fault::too_many_rows, row>, row>();
    } else if constexpr (!is_constant_table<Table>) {
        return refuse_index<bad_index<index_fault::not_constant, row>, row>();
    } else if constexpr (lacks_a_key<Table, key_reader<row, Spec>...>) {
        return refuse_index<bad_index<index_fault::no_value, row>, row>();
    } else {
        return Index<Table, key_reader<row, Spec>...>::make();
    }
}

// NOLINTEND(modernize-use-using)

/// A key as an error shows it.
struct key_text {
    char chars[64]{};
    std::size_t size = 0;

    constexpr void operator()(char letter) {
        if (size != sizeof chars) chars[size++] = letter;
    }

    template <class T>
    constexpr void add(const T& value) {
        write_text(*this, size == 0 ? "" : ", ");
        if constexpr (text_type<T>) {
            write_text(*this, std::string_view{span_of(value).data, span_of(value).size});
        } else {
            write_value(*this, value);
        }
    }
};

template <std::size_t First, std::size_t Second>
struct at_positions;

template <class Key, class Where>
struct repeated_key {
    static_assert(never<Key>,
                  "foregone: two rows have this key, at these positions from 0. Remove one, add a "
                  "second key, or use group_by or first_by.");
};

}  // namespace foregone::detail
