/// Finds a value in a constant array, in the quickest way that agrees with the type's own `==`.
///
/// A finder's `find(size, value_at, value)` returns the position of the value, or `size`.
#pragma once

#include "../lookup/keys.hpp"
#include "../lookup/perfect_hash.hpp"
#include "../lookup/sorted_rows.hpp"

namespace foregone::detail {

/// A scan of this many is as fast as any search.
inline constexpr std::size_t few_keys = 8;

/// Whether two values are the same exactly if a hash table takes them for one key. A user's own
/// `==` or `<` may ignore a member.
template <class T>
constexpr bool is_equal_by_members() {
    if constexpr (numeric<T> || text_type<T>) {
        return numeric<T> || c_string<T> || std::is_same_v<T, std::string_view>;
    } else if constexpr (array_type<T>) {
        return is_equal_by_members<element_in<T>>();
    } else if constexpr (plain_struct<T> &&
                         (requires { T::compares_by_members; } ||
                          !(requires(const T& a) { a == a; } || requires(const T& a) { a < a; }))) {
        return all_parts(parts_in<T>{}, []<class Part>(std::type_identity<Part> /*one*/) {
            return is_equal_by_members<Part>();
        });
    } else {
        return false;
    }
}

template <const auto& Values>
using own_rows = keyed_rows_of<Values, own_key<row_in<Values>>>;

/// A binary search reads only the start of most rows, so it is the quicker for wide ones.
template <const auto& Values>
concept worth_hashing = is_equal_by_members<row_in<Values>>() && sizeof(row_in<Values>) <= 64 &&
                        std::size(Values) <= most_indexed_rows;

template <const auto& Values>
concept hashed_values =
    worth_hashing<Values> && distinct_keys<own_rows<Values>>::count == std::size(Values);

/// Whether `compare` has an order that agrees with `same`.
template <class T>
constexpr bool has_order() {
    if constexpr (array_type<T>) {
        return has_order<element_in<T>>();
    } else if constexpr (std::is_pointer_v<T>) {
        return c_string<T>;
    } else {
        return requires(const T& a) { a < a; } ||
               (plain_struct<T> && !requires(const T& a) { a == a; });
    }
}

struct own_order {
    static constexpr int order(const auto& a, const auto& b) { return compare(a, b); }
};

template <const auto& Values>
using sorted_values = sorted_rows<keyed_rows_of<Values, own_order>>;

/// A type's `<` need not be constexpr, and may take two values for equivalent that are not equal.
template <const auto& Values>
concept strictly_ordered = has_order<row_in<Values>>() && requires {
    typename std::bool_constant<compare(Values[0], Values[1]) == 0>;
} && sorted_values<Values>::count == std::size(Values);

struct scanning_finder {
    static constexpr std::size_t find(std::size_t size, const auto& value_at, const auto& value) {
        std::size_t at = 0;
        while (at != size && !same(value_at(at), value)) ++at;
        return at;
    }
};

template <const auto& Values>
struct hashing_finder {
    static constexpr std::size_t find(std::size_t /*size*/, const auto& value_at,
                                      const auto& value) {
        return row_finder<own_rows<Values>>::find(value_at, value);
    }
};

template <class Sorted>
struct bisecting_finder {
    static constexpr std::size_t find(std::size_t size, const auto& value_at, const auto& value) {
        const std::size_t rank = first_not_below(size, [&](std::size_t other) {
            return compare(value_at(Sorted::position(other)), value) < 0;
        });
        return rank != size && same(value_at(Sorted::position(rank)), value)
                   ? Sorted::position(rank)
                   : size;
    }
};

template <const auto& Values>
constexpr auto choose_finder() {
    if constexpr (std::size(Values) > few_keys) {
        if constexpr (hashed_values<Values>) {
            return hashing_finder<Values>{};
        } else if constexpr (strictly_ordered<Values>) {
            return bisecting_finder<sorted_values<Values>>{};
        } else {
            return scanning_finder{};
        }
    } else {
        return scanning_finder{};
    }
}

template <const auto& Values>
using finder_for = decltype(choose_finder<Values>());

}  // namespace foregone::detail
