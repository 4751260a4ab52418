/// How the user names a key, and how it is read from a row.
#pragma once

#include "../support/name.hpp"
#include "fingerprint.hpp"

namespace foregone::detail {

struct own_row {};

template <class How>
struct case_blind {
    How how;
};

/// A key as a template argument: a pointer to a member, the name of a column, or a lambda.
template <class How>
struct key_spec {
    How how;

    // NOLINTBEGIN(google-explicit-constructor)
    constexpr key_spec(auto given) : how{given} {}
    template <std::size_t Size>
    constexpr key_spec(const char (&name)[Size]) : how{name} {}
    // NOLINTEND(google-explicit-constructor)
};

template <class How>
key_spec(How) -> key_spec<How>;

template <std::size_t Size>
key_spec(const char (&)[Size]) -> key_spec<text<Size>>;

template <class How>
inline constexpr bool is_column_name = false;
template <std::size_t Size>
inline constexpr bool is_column_name<text<Size>> = true;

template <class Row, key_spec Spec, bool AnyCase = false>
struct key_reader {
    using how = std::remove_const_t<decltype(Spec.how)>;
    static constexpr bool any_case = AnyCase;

    static constexpr bool fits_row() {
        if constexpr (is_column_name<how>) {
            return requires { requires Row::template find<Spec.how>.count != 0; };
        } else {
            return std::is_same_v<how, own_row> || std::is_invocable_v<const how&, const Row&>;
        }
    }

    static constexpr decltype(auto) of(const Row& row) {
        if constexpr (std::is_same_v<how, own_row>) {
            return row;
        } else if constexpr (is_column_name<how>) {
            return row.template get<Spec.how>();
        } else if constexpr (std::is_member_function_pointer_v<how>) {
            return (row.*Spec.how)();
        } else if constexpr (!std::is_member_object_pointer_v<how>) {
            return Spec.how(row);
        } else if constexpr (std::is_scalar_v<std::remove_reference_t<decltype(row.*Spec.how)>>) {
            // By value, since `#pragma pack` may have misaligned it.
            return static_cast<std::remove_cvref_t<decltype(row.*Spec.how)>>(row.*Spec.how);
        } else {
            return (row.*Spec.how);
        }
    }

    /// The error of a model's row, which lists the names that it has.
    static auto unknown_name() -> auto* {
        if constexpr (is_column_name<how> && requires { Row::is_model_row; }) {
            return static_cast<typename Row::template unknown<Spec.how>*>(nullptr);
        } else {
            return static_cast<void*>(nullptr);
        }
    }
};

template <class Row, key_spec Spec, bool AnyCase>
    requires std::is_same_v<std::remove_const_t<decltype(Spec.how)>,
                            case_blind<decltype(Spec.how.how)>>
struct key_reader<Row, Spec, AnyCase> : key_reader<Row, Spec.how.how, true> {};

template <class Row, class Reader>
using key_type = std::remove_cvref_t<decltype(Reader::of(std::declval<const Row&>()))>;

/// All the keys of an index. A `value` is a key of the row's type, or a `text_span` for a text.
template <class Row, class First, class... Rest>
struct key_set {
    using first = First;
    using first_type = key_type<Row, First>;

    static constexpr bool is_one_text = sizeof...(Rest) == 0 && text_type<first_type>;
    /// Two keys with one fingerprint are the same.
    static constexpr bool is_one_word =
        sizeof...(Rest) == 0 && numeric<first_type> && sizeof(first_type) <= word_bytes;

    template <recipe How>
    static constexpr std::uint32_t fingerprint(const auto& value, const auto&... more) {
        if constexpr (is_one_word) {
            return static_cast<std::uint32_t>(value);
        } else if constexpr (is_one_text) {
            return fingerprinter<How>::template of_text<First::any_case>(span_of(value));
        } else {
            std::uint32_t hash = fingerprinter<How>::template add<First::any_case>(0, value);
            ((hash = fingerprinter<How>::template add<Rest::any_case>(hash, more)), ...);
            return hash;
        }
    }

    template <recipe How>
    static constexpr std::uint32_t fingerprint_of(const Row& row) {
        if constexpr (is_one_word)
            return static_cast<std::uint32_t>(First::of(row));
        else
            return fingerprint<How>(First::of(row), Rest::of(row)...);
    }

    static constexpr bool matches(const Row& row, const auto& value, const auto&... more) {
        return are_same_key<First::any_case>(First::of(row), value) &&
               (are_same_key<Rest::any_case>(Rest::of(row), more) && ...);
    }

    static constexpr bool are_same(const Row& a, const Row& b) {
        return matches(a, First::of(b), Rest::of(b)...);
    }

    static constexpr auto number_of(const Row& row)
        requires(sizeof...(Rest) == 0 && number_type<first_type>)
    {
        return as_number(First::of(row));
    }

    static constexpr int order(const Row& a, const Row& b) {
        int found = order_keys<First::any_case>(First::of(a), First::of(b));
        ((found = found != 0 ? found : order_keys<Rest::any_case>(Rest::of(a), Rest::of(b))), ...);
        return found;
    }
};

/// With no key, a row is its own.
template <class Row>
using own_key = key_set<Row, key_reader<Row, own_row{}>>;

/// While compiling, a packed table is read from the rows that it was made of.
template <const auto& Table>
constexpr const auto& plain_rows() {
    if constexpr (requires { Table.unpacked(); }) {
        return std::remove_cvref_t<decltype(Table)>::unpacked();
    } else {
        return Table;
    }
}

template <const auto& Table>
using row_in = std::remove_cvref_t<decltype(Table[0])>;

template <const auto& Table>
inline constexpr auto row_of_table =
    [](std::size_t position) -> decltype(auto) { return Table[position]; };

/// A table's rows and their keys, for the searches that make an index.
template <const auto& Table, class Keys>
struct keyed_rows_of {
    using keys = Keys;
    static constexpr std::size_t size = std::size(Table);

    static constexpr const row_in<Table>* rows() {
        return size == 0 ? nullptr : &plain_rows<Table>()[0];
    }
};

}  // namespace foregone::detail
