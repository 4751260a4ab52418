/// A search on the host is cut into subproblems, which the shards take in turn.
#pragma once

#include <concepts>

#include "../../../support/intrinsics.hpp"
#include "route.hpp"

namespace foregone::detail::host {

/// The subproblems depend only on the problem and the number of shards. If they are `ordered`,
/// their rows follow each other; if not, sorting the routes orders the rows. `list` may stop after
/// `most`. An ordered search also has `first(subproblem)` and, with a cost, `best(subproblem)`: a
/// route, or none.
template <class T>
concept cut_search = requires(T search, std::size_t subproblem, std::size_t most, const route& r) {
    { T::ordered } -> std::convertible_to<bool>;
    { search.size() } -> std::same_as<std::size_t>;
    { search.count(subproblem) } -> std::same_as<std::uint64_t>;
    { search.list(subproblem, most) } -> std::same_as<std::vector<route>>;
    search.row(r);
};

/// For a search that loses nothing by being cut: enough to even out shards, and to show progress.
inline constexpr std::size_t many_subproblems = 1024;

/// For one that chooses its own order, and learns less from a smaller subproblem.
constexpr std::size_t few_subproblems(std::size_t shards) { return shards <= 1 ? 1 : 8 * shards; }

/// Cuts all subproblems, round after round, until there are `wanted`. `cut(subproblem, into)`
/// appends what is left of one, in order.
template <class Subproblem>
std::vector<Subproblem> cut_up(const Subproblem& whole, std::size_t wanted, const auto& cut) {
    // A round may only step past a choice point that has one branch, and a path can be very long.
    constexpr int most_rounds = 256;
    std::vector<Subproblem> subproblems;
    subproblems.push_back(whole);
    for (int round = 0; round != most_rounds && subproblems.size() < wanted; ++round) {
        std::vector<Subproblem> smaller;
        for (const Subproblem& subproblem : subproblems) cut(subproblem, smaller);
        subproblems.swap(smaller);
    }
    return subproblems;
}

constexpr std::uint64_t upper_half_of(std::uint64_t mask) {
    for (int lower = FOREGONE_DETAIL_BIT_COUNT(mask) / 2; lower != 0; --lower) mask &= mask - 1;
    return mask;
}

/// Stops at the greatest value, which stands for any larger one.
constexpr std::uint64_t add_counts(std::uint64_t a, std::uint64_t b) {
    return a > UINT64_MAX - b ? UINT64_MAX : a + b;
}

}  // namespace foregone::detail::host
