/// One best row for each of some keys.
#pragma once

#include "../problem/queries.hpp"
#include "../support/dense.hpp"
#include "../support/parameters.hpp"
#include "keyed_table.hpp"

namespace foregone {
namespace detail {

template <auto Make, class Key>
constexpr auto make_problem(const Key& key) {
    if (!takes_unchanged<decltype(Make)>(key))
        misuse("foregone: the function's parameter cannot hold this key. Take it as auto.");
    return Make(key);
}

template <auto Make, dense Key>
inline constexpr auto problem_for = make_problem<Make>(Key.value);

/// Shown in the error for a key with no solution.
template <auto Key>
struct for_key;

/// A problem that cannot be read has had its error where it was made.
template <const auto& P, class... Context>
constexpr auto best_for() {
    if constexpr (readable<P>) {
        return best_search_of<P>::template best<P, Context...>();
    } else {
        return row_t<type_of<P>>{};
    }
}

/// Any finder but a scan has seen that the keys differ.
template <const auto& Keys>
constexpr void check_keys() {
    if constexpr (std::is_same_v<finder_for<Keys>, scanning_finder>) {
        bool repeats = std::size(Keys) > few_keys && worth_hashing<Keys>;
        const auto* const keys = std::data(Keys);
        for (std::size_t i = 1; !repeats && i != std::size(Keys); ++i)
            for (std::size_t j = 0; j != i; ++j) repeats = repeats || same(keys[i], keys[j]);
        if (repeats) misuse("foregone: best_by has a key twice. Drop one.");
    }
}

template <class Key, dense... Value>
inline constexpr Key key_list[] = {widen<Key>(Value.value)...};

template <auto Make, dense First, dense... Rest>
constexpr auto best_rows() {
    using key = shared_type<decltype(First.value), decltype(Rest.value)...>;
    check_keys<key_list<key, First, Rest...>>();
    return keyed_table<key, row_t<type_of<problem_for<Make, First>>>, 1 + sizeof...(Rest),
                       finder_for<key_list<key, First, Rest...>>>{
        {{widen<key>(First.value), best_for<problem_for<Make, First>, for_key<First.value>>()},
         {widen<key>(Rest.value), best_for<problem_for<Make, Rest>, for_key<Rest.value>>()}...}};
}

template <auto Make, dense Key>
inline constexpr bool takes = requires { Make(Key.value); };

/// A compiler quotes the line of a constraint that fails.
template <auto Make, dense Key>
concept fit_key = takes<Make, Key>;  // foregone: pass keys, or give their array to best_by_each.

}  // namespace detail

/// `best` of `Make(key)` for each key, in the order given. `find(key)` returns a pointer to the
/// row, or null; iteration gives entries with the members `key` and `row`.
template <auto Make, detail::dense Key, detail::dense... More>
    requires detail::fit_key<Make, Key> &&
                 detail::searchable<std::remove_cvref_t<decltype(Make(Key.value))>>
inline constexpr auto best_by = detail::best_rows<Make, Key, More...>();

}  // namespace foregone
