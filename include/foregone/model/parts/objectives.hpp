/// What makes one row better than another.
#pragma once

#include "../../solver/constraints/lambdas/forward_checker.hpp"
#include "../../solver/constraints/objective/objective_bound.hpp"
#include "lambda_arguments.hpp"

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

template <class Layout, std::size_t Position, bool Descending, class Key, reference... Name>
struct keyed_objective : plain_binding<Layout> {
    using calls = call_with<Key, from_variables<Layout, false, Name>...>;

    static constexpr bool descends = Descending;
    static constexpr bool well_formed = requires(
        const Key& key, argument_for<Layout, Name>... value) { key(value...) < key(value...); };

    static constexpr bool has_broken_body() {
        return breaks_on<Key, argument_for<Layout, Name>...>();
    }

    static constexpr void describe(auto& flat, int number, const auto& /*part*/) {
        name_variables(flat, number, {Name...});
    }

    static constexpr solver::bit_set keep(const typename Layout::tuple& parts,
                                          typename Layout::trial& t,
                                          const solver::value_run& values, solver::bit_set rest,
                                          int /*i*/, int /*j*/) {
        const Key& key = hana::at_c<Position>(parts).key;
        const auto rival = key(Layout::template read<Name>(parts, t.incumbent)...);
        solver::bit_set kept = 0;
        for (; rest != 0; rest &= rest - 1) {
            t.value[values.variable] = values.code_at(rest);
            const auto own = key(Layout::template read<Name>(parts, t.value)...);
            if (!(Descending ? own < rival : rival < own)) kept |= rest & (0 - rest);
        }
        return kept;
    }

    static constexpr int compare(const typename Layout::tuple& parts,
                                 const typename Layout::trial& t) {
        const Key& key = hana::at_c<Position>(parts).key;
        const auto rival = key(Layout::template read<Name>(parts, t.incumbent)...);
        const auto own = key(Layout::template read<Name>(parts, t.value)...);
        return (Descending ? -1 : 1) * (own < rival ? -1 : rival < own ? 1 : 0);
    }

    static constexpr auto result(const typename Layout::tuple& parts,
                                 const typename Layout::codes& value, int /*i*/, int /*j*/) {
        return ranked(
            hana::at_c<Position>(parts).key(Layout::template read<Name>(parts, value)...));
    }

    static constexpr auto rank(const auto& m, const auto& from, bool /*lenient*/) {
        return ranked(hana::at_c<Position>(m.parts).key(Layout::template read<Name>(from)...));
    }

private:
    static constexpr auto ranked(auto key) {
        if constexpr (Descending) {
            return descending<decltype(key)>{key};
        } else {
            return key;
        }
    }
};

template <bool Descending, class Key, text... Name>
struct objective {
    static constexpr part_facts facts{part_kind::objective};
    using names = name_list<Name...>;

    Key key;

    template <class Layout, std::size_t Position, reference... Found>
    static keyed_objective<Layout, Position, Descending, Key, Found...> bind(
        references<Found...> /*found*/) {
        return {};
    }
};

}  // namespace detail

/// Prefers the least `key(values...)`. Later objectives break ties, and then the earliest row wins.
/// With no names, `key` receives all variables.
template <detail::text... Name, detail::copyable Key>
constexpr auto minimize(Key key) {
    return detail::objective<false, Key, Name...>{key};
}

/// Prefers the greatest `key(values...)`. See `minimize`.
template <detail::text... Name, detail::copyable Key>
constexpr auto maximize(Key key) {
    return detail::objective<true, Key, Name...>{key};
}

}  // namespace foregone
