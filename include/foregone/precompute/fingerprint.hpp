/// Has the target's compiler check that the host has solved its problem. See docs/precompute.md.
///
/// A generated `Record` has the host's `outline`, its scripts one after another in `steps`, where
/// each `starts`, and the `spreads` of the numbers in its rows.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "../search/problem.hpp"
#include "../support/errors.hpp"
#include "../support/numbers.hpp"
#include "probes.hpp"
#include "routes.hpp"

namespace foregone::detail {

/// The least and the greatest of the host's values for a member of the type `T`.
template <class T, auto Least, auto Greatest>
inline constexpr bool holds_spread = fits<T>(Least) && fits<T>(Greatest);

template <class Problem>
inline constexpr std::size_t script_count = 1;
template <solved_as_model Problem>
inline constexpr std::size_t script_count<Problem> = Problem::part_count + 1;

template <const auto& P, class Record, std::size_t Script>
constexpr bool follows_script() {
    [[maybe_unused]] const auto* const first = Record::steps + Record::starts[Script];
    [[maybe_unused]] const auto* const end = Record::steps + Record::starts[Script + 1];
    if constexpr (Record::starts[Script] == Record::starts[Script + 1]) {
        return true;
    } else if constexpr (solved_as_model<type_of<P>>) {
        if constexpr (has_lambda<type_of<P>, Script>())
            return agrees_with(lambda_probe<type_of<P>, Script>{P}, first, end);
        return false;
    } else {
        return agrees_with(tree_probe<type_of<P>>{P}, first, end);
    }
}

// What the compiler cannot evaluate shows nothing: the host may call code that is not constexpr.

template <const auto& P, class Record>
concept has_other_outline =
    requires { requires std::bool_constant<digest_outline(P) != Record::outline>::value; };

template <const auto& P, class Record, std::size_t Script>
concept breaks_script =
    requires { requires std::bool_constant<!follows_script<P, Record, Script>()>::value; };

template <const auto& P, class Record, std::size_t... Script>
constexpr bool is_other_problem(std::index_sequence<Script...> /*all*/) {
    if constexpr (std::size(Record::starts) != sizeof...(Script) + 1 ||
                  !Record::spreads) {  // NOLINT(bugprone-branch-clone)
        return true;
    } else if constexpr (has_other_outline<P, Record>) {
        return true;
    } else {
        for (const bool broken : {breaks_script<P, Record, Script>...})
            if (broken) return true;
        return false;
    }
}

template <const auto& Problem>
struct differs_on_the_host {
    static_assert(
        never<differs_on_the_host>,
        "foregone: the problem gives other results on the host, so its precomputed answers "
        "are wrong here. Likely causes: a macro, flag or header that only one of them "
        "has; or sizeof, long, size_t or long double, which differ. Define macros on the "
        "whole target, and use std::uint32_t and the like.");
};

template <const auto& P, class Record>
constexpr bool check_fingerprint() {
    if constexpr (is_other_problem<P, Record>(
                      std::make_index_sequence<script_count<type_of<P>>>{})) {
        using error [[maybe_unused]] = raised<sizeof(differs_on_the_host<P>)>;
    }
    return true;
}

}  // namespace foregone::detail
