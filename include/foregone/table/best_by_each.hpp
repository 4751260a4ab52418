/// One best row for each element of a constant array.
///
/// A search of its own for each key would instantiate a dozen templates, which takes ten times as
/// long as a small search. So one job goes through the keys for as long as they are easy.
#pragma once

#include "best_by.hpp"

namespace foregone {
namespace detail {

/// A search of this many nodes takes about half a second, beside which templates cost little.
inline constexpr std::size_t easy_nodes = 1 << 14;

/// Making a model takes about as long as this many of its nodes.
inline constexpr std::size_t nodes_to_make = 256;

template <auto Make, const auto& Keys, std::size_t Index>
inline constexpr auto problem_at = make_problem<Make>(Keys[Index]);

/// Visits the best row of each key, and ends early at one that is not easy or has no such row.
template <auto Make, const auto& Keys>
struct key_walk {
    using bare = key_walk;
    using made_type = type_of<problem_at<Make, Keys, 0>>;

    typename search_for<made_type>::best_search search{};
    std::size_t key = 0;
    std::size_t spent = 0;

    constexpr progress advance(const made_type& /*first*/, std::size_t fuel, auto&& visit) {
        std::size_t nodes = 0;
        for (bool wanted = true; key != std::size(Keys); ++key, search = {}, spent = 0) {
            if (!wanted || nodes >= fuel) return {walk_status::paused, nodes};
            const made_type problem = make_problem<Make>(Keys[key]);
            const progress made = search.improve(problem, fuel - nodes);
            spent += made.nodes;
            nodes += made.nodes + nodes_to_make;
            if (spent > easy_nodes || spent > budget_of(problem)) break;
            if (made.status == walk_status::paused) return {walk_status::paused, nodes};
            if (made.status != walk_status::finished || !search.found) break;
            wanted = visit(search.row);
        }
        return {walk_status::finished, nodes};
    }
};

template <auto Make, const auto& Keys>
struct easy_keys_job
    : unmetered<collect_job<problem_at<Make, Keys, 0>, key_walk<Make, Keys>, std::size(Keys)>> {
    /// Slices never grow, since finding the longest that fits would take seconds.
    static constexpr pace opening() {
        return {{.first_fuel = easy_nodes, .most_fuel = easy_nodes}};
    }
};

template <const auto& P>
concept can_rank =
    readable<P> &&
    std::same_as<typename decltype(pick_best_search<P>())::type, search_for<type_of<P>>>;

/// The rows of the first keys. A fault only ends this job: the key's own search then reports it.
template <auto Make, const auto& Keys>
inline constexpr auto easy_rows = [] {
    if constexpr (can_rank<problem_at<Make, Keys, 0>>) {
        return join_rows<easy_keys_job<Make, Keys>>();
    } else {
        return std::array<row_t<type_of<problem_at<Make, Keys, 0>>>, 0>{};
    }
}();

/// Shown in the error for a key that cannot be shown itself.
template <std::size_t Index>
struct for_key_at_index;

template <const auto& Keys>
using key_in = std::remove_cvref_t<decltype(Keys[0])>;

template <const auto& Keys, std::size_t Index>
struct shown_key : std::type_identity<for_key_at_index<Index>> {};
template <const auto& Keys, std::size_t Index>
    requires numeric<key_in<Keys>>
struct shown_key<Keys, Index> : std::type_identity<for_key<Keys[Index]>> {};

template <const auto& P>
concept has_best_row = can_rank<P> && search_for<type_of<P>>::template has_best<P>();

/// The first of `Count` keys from `First` that has no best row, or the one after them. Later keys
/// are not searched, and so add no errors.
template <auto Make, const auto& Keys, std::size_t First, std::size_t Count>
constexpr std::size_t first_without_row() {
    if constexpr (Count == 0) {
        return First;
    } else if constexpr (Count == 1) {
        return has_best_row<problem_at<Make, Keys, First>> ? First + 1 : First;
    } else if constexpr (constexpr std::size_t end =
                             first_without_row<Make, Keys, First, Count / 2>();
                         end != First + Count / 2) {
        return end;
    } else {
        return first_without_row<Make, Keys, First + Count / 2, Count - Count / 2>();
    }
}

template <auto Make, const auto& Keys, std::size_t... Rest>
constexpr auto keyed_rows(std::index_sequence<Rest...> /*after the easy ones*/) {
    constexpr std::size_t easy = easy_rows<Make, Keys>.size();
    using row = row_t<type_of<problem_at<Make, Keys, 0>>>;
    const row rest[] = {best_for<problem_at<Make, Keys, easy + Rest>,
                                 typename shown_key<Keys, easy + Rest>::type>()...,
                        row{}};
    auto table = blank<keyed_table<key_in<Keys>, row, std::size(Keys), finder_for<Keys>>>();
    for (std::size_t i = 0; i != easy + sizeof...(Rest); ++i)
        table.entries[i] = {Keys[i], i < easy ? easy_rows<Make, Keys>[i] : rest[i - easy]};
    return table;
}

template <auto Make, const auto& Keys>
concept maker_for = (std::is_bounded_array_v<type_of<Keys>> || is_std_array<type_of<Keys>>) &&
                    requires { Make(Keys[0]); } && storable<key_in<Keys>> && std::size(Keys) != 0 &&
                    requires { typename std::bool_constant<can_copy(std::array{Keys[0]})>; };

template <class Keys>
struct unfit_keys {
    static_assert(
        never<Keys>,
        "foregone: best_by_each<make, keys> needs a constexpr std::array or C array of at "
        "least one key, and a function from such a key to a problem.");
};

/// Returns the numbers, after the easy ones, of the keys that get a search of their own.
template <auto Make, const auto& Keys>
constexpr auto other_keys() {
    if constexpr (!maker_for<Make, Keys>) {
        using error [[maybe_unused]] = raised<sizeof(unfit_keys<type_of<Keys>>)>;
        return nullptr;
    } else {
        static_assert(searchable<type_of<problem_at<Make, Keys, 0>>>);
        check_keys<Keys>();
        constexpr std::size_t size = std::size(Keys);
        constexpr std::size_t easy = easy_rows<Make, Keys>.size();
        constexpr std::size_t end = first_without_row<Make, Keys, easy, size - easy>();
        return std::make_index_sequence<(end == size ? end : end + 1) - easy>{};
    }
}

template <auto Make, const auto& Keys>
constexpr keyed_table<int, unknown_row, 1> keyed_rows(std::nullptr_t /*unfit*/) {
    return {};
}

}  // namespace detail

/// `best_by` for the elements of a constant array, which may be of any type with `==`.
template <auto Make, const auto& Keys>
inline constexpr auto best_by_each =
    detail::keyed_rows<Make, Keys>(detail::other_keys<Make, Keys>());

}  // namespace foregone
