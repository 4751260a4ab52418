/// Lets two jobs that answer the same question take turns. See docs/limits.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "pace.hpp"
#include "slices.hpp"

namespace foregone::detail {

/// About half a second of nodes, which is what starting the second job costs.
inline constexpr std::uint64_t shortest_turn = default_max_nodes / 32;

/// Turns grow by an eighth, so that even a raised budget has few of them.
constexpr std::uint64_t turn_after(std::uint64_t charged) { return charged + charged / 8; }

/// How far the first job is ahead at the start.
enum class lead : std::uint8_t { none, modest, large };

/// The second job's nodes, once the first has had `charged`. With no lead they have equal time, in
/// which the second visits half as many nodes again. Otherwise it has caught up when both have the
/// default budget.
constexpr std::uint64_t share_beside(std::uint64_t charged, lead ahead) {
    if (ahead == lead::none) return charged + charged / 2;
    std::uint64_t share = charged;
    for (int power = 0; power != static_cast<int>(ahead) && charged < default_max_nodes; ++power)
        share = share * charged / default_max_nodes;
    return share;
}

/// Returns `std::true_type` if `Second` has its answer before `First` ends.
template <class First, class Second, lead Ahead, std::uint64_t Until = shortest_turn,
          std::size_t FirstAt = 1, std::size_t SecondAt = 1>
constexpr auto second_is_quicker() {
    constexpr std::size_t first_at = decltype(find_last_slice<First, Until, FirstAt>())::value;
    constexpr std::uint64_t share = share_beside(Until, Ahead);
    if constexpr (!runs_on<First, first_at>) {
        return std::false_type{};
    } else if constexpr (share < shortest_turn) {
        return second_is_quicker<First, Second, Ahead, turn_after(Until), first_at, SecondAt>();
    } else {
        constexpr std::size_t at = decltype(find_last_slice<Second, share, SecondAt>())::value;
        if constexpr (runs_on<Second, at>) {
            return second_is_quicker<First, Second, Ahead, turn_after(Until), first_at, at>();
        } else {
            return std::bool_constant<sliced<Second>::outcome() == verdict::answered>{};
        }
    }
}

}  // namespace foregone::detail
