/// What makes one row better than another.
#pragma once

#include <concepts>
#include <type_traits>

#include "space.hpp"

namespace foregone {
namespace detail {

/// A key for which greater is better.
template <class Key>
struct descending {
    Key key;

    friend constexpr bool operator<(const descending& a, const descending& b) {
        return b.key < a.key;
    }
};

/// A row's cost: keys that order lexicographically.
template <class... Keys>
struct ranking {
    friend constexpr bool operator<(ranking /*a*/, ranking /*b*/) { return false; }
};

template <class Key, class... Rest>
struct ranking<Key, Rest...> {
    Key key;
    ranking<Rest...> rest;

    constexpr explicit ranking(const Key& first, const Rest&... others)
        : key{first}, rest{others...} {}

    friend constexpr bool operator<(const ranking& a, const ranking& b) {
        return a.key < b.key || (!(b.key < a.key) && a.rest < b.rest);
    }
};

template <class Space, bool Descending, class Key, reference... Name>
struct bound_objective {
    using misfit = void;
    static constexpr bool well_formed = requires(
        const Key& key, argument_for<Space, Name>... value) { key(value...) < key(value...); };

    Key key;

    [[nodiscard]] constexpr auto rank(const typename Space::solution_row& from) const {
        using result =
            std::remove_cvref_t<std::invoke_result_t<const Key&, argument_for<Space, Name>...>>;
        return std::conditional_t<Descending, descending<result>, result>{
            key(Space::template read<Name>(from)...)};
    }
};

template <bool Descending, class Key, text... Name>
struct objective {
    static constexpr part_kind kind = part_kind::objective;
    using names = name_list<Name...>;

    Key key;

    template <class Space, reference... Found>
    [[nodiscard]] constexpr auto bind(references<Found...> /*found*/) const {
        return bound_objective<Space, Descending, Key, Found...>{key};
    }
};

}  // namespace detail

/// Prefers the least `key(values...)`. Later objectives break ties, and then the earliest row wins.
/// With no names, `key` receives all variables.
template <detail::text... Name, std::copy_constructible Key>
constexpr auto minimize(Key key) {
    return detail::objective<false, Key, Name...>{key};
}

/// Prefers the greatest `key(values...)`. See `minimize`.
template <detail::text... Name, std::copy_constructible Key>
constexpr auto maximize(Key key) {
    return detail::objective<true, Key, Name...>{key};
}

}  // namespace foregone
