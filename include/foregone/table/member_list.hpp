/// The members that FOREGONE_EXPORT_AS is given, checked against the struct and the rows.
#pragma once

#include "by_name.hpp"

namespace foregone::detail {

enum class export_fault : std::uint8_t {
    none,
    not_const,
    a_problem,
    not_a_table,
    not_one_row,
    wrong_length,
    not_in_struct,
    not_in_row,
    wrong_type,
    not_listed,
    too_large,
};

template <export_fault Fault, class... Where>
struct bad_export {
    using enum export_fault;

    static_assert(Fault != not_const, "foregone: declare the export as `extern const`.");
    static_assert(
        Fault != a_problem,
        "foregone: this is the problem itself. Export best<P>, first<P> or solutions<P>.");
    static_assert(
        Fault != not_a_table,
        "foregone: the export is declared as an array, and this is one row. Drop the [].");
    static_assert(Fault != not_one_row,
                  "foregone: the export is declared as one row, and this is a table. Add [].");
    static_assert(Fault != wrong_length,
                  "foregone: the export is declared with another number of rows. Leave its [] "
                  "empty.");
    static_assert(Fault != not_in_struct,
                  "foregone: the struct has no member of this name. Check the list of members.");
    static_assert(Fault != not_in_row,
                  "foregone: the rows have no member of this name. Name the struct's members as "
                  "the rows name theirs.");
    static_assert(Fault != wrong_type,
                  "foregone: this member's type does not suit its value. Use an integer or enum "
                  "for those, float or double for any number, and an array of the same length.");
    static_assert(Fault != not_listed,
                  "foregone: the struct has a member that is not listed, and would stay 0. List "
                  "every member, as in (brp, sjw).");
    static_assert(Fault != too_large,
                  "foregone: the value in this row does not fit this member. Widen the member.");
};

template <export_fault Fault, class... Where>
using export_error = std::type_identity<bad_export<Fault, Where...>>;

template <std::size_t>
struct in_row;

/// Its first argument only takes up the first comma.
template <class, class... Member>
struct member_list {
    static constexpr std::size_t size = sizeof...(Member);

    /// Returns 0, or from 1 the first member that does not fit. With no members, it fills the
    /// whole.
    template <class Struct>
    static constexpr std::size_t fill_row(Struct& to, const auto& from) {
        std::size_t tried = 0;
        if constexpr (size == 0) {
            return detail::fill(to, from) ? 0 : 1;
        } else {
            return ((++tried, fill_member<Member>(to, from)) && ...) ? 0 : tried;
        }
    }

    /// Returns something whose `type` is the first error, or void.
    template <class Struct, class Row>
    static constexpr auto check() {
        if constexpr (size != 0) {
            return check_from<Struct, Row, Member...>();
        } else if constexpr (can_fill<Struct, Row>()) {
            return std::type_identity<void>{};
        } else {
            return export_error<std::is_class_v<Struct> ? export_fault::not_listed
                                                        : export_fault::wrong_type>{};
        }
    }

    template <std::size_t Number, class Where>
    static constexpr auto too_large() {
        if constexpr (size == 0) {
            return export_error<export_fault::too_large, Where>{};
        } else {
            return numbered<Number, Where, Member...>();
        }
    }

private:
    template <class Struct, class Row, class Next, class... Rest>
    static constexpr auto check_from() {
        if constexpr (!member_of<Next, Struct>) {
            return export_error<export_fault::not_in_struct, Next>{};
        } else if constexpr (std::is_same_v<value_type_of<Next, Row>, absent>) {
            return export_error<export_fault::not_in_row, Next>{};
        } else if constexpr (!can_fill<member_type<Next, Struct>, value_type_of<Next, Row>>()) {
            return export_error<export_fault::wrong_type, Next>{};
        } else if constexpr (sizeof...(Rest) != 0) {
            return check_from<Struct, Row, Rest...>();
        } else if constexpr (has_members<Struct>(std::make_index_sequence<size + 1>{})) {
            return export_error<export_fault::not_listed>{};
        } else {
            return std::type_identity<void>{};
        }
    }

    /// A pair of braces initialises exactly one member, even an array.
    template <class Struct, std::size_t... Index>
    static constexpr bool has_members(std::index_sequence<Index...> /*at least*/) {
        return requires { Struct{{any_member<Index>{}}...}; };
    }

    template <std::size_t Number, class Where, class Next, class... Rest>
    static constexpr auto numbered() {
        if constexpr (Number == 1) {
            return export_error<export_fault::too_large, Next, Where>{};
        } else {
            return numbered<Number - 1, Where, Rest...>();
        }
    }
};

}  // namespace foregone::detail
