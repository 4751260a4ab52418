/// Applies a test to the states of a search, and runs the search only until one gives the wanted
/// result.
#pragma once

#include "breadth_first.hpp"

namespace foregone::detail {

inline constexpr std::uint32_t block_size = 64;

/// A bit for each state of a block. No state after a fault is tested.
struct block_marks {
    std::uint64_t passes;
    std::uint64_t faults;
};

/// The `Count` states from `First` of a page.
template <const auto& M, auto Test, std::size_t Index, std::uint32_t First, std::uint32_t Count>
struct test_step {
    static constexpr block_marks run(std::uint32_t count = Count) {
        const auto* const states = page_of<M, Index>.states + First;
        std::uint64_t passes = 0;
        while (count-- != 0) passes = 2 * passes + (apply_test<Test>(states[count]) ? 1 : 0);
        return {passes, 0};
    }

    /// An evaluation that fails is halved, until it fits or has the one state at which the test has
    /// a bug.
    static constexpr block_marks marks() {
        using captured = decltype(capture(static_cast<test_step*>(nullptr)));
        if constexpr (!std::is_void_v<captured>) {
            return captured::get();
        } else if constexpr (Count == 1) {
            return {0, 1};
        } else if constexpr (constexpr block_marks low =
                                 test_step<M, Test, Index, First, Count / 2>::marks();
                             low.faults != 0) {
            return low;
        } else {
            const block_marks high =
                test_step<M, Test, Index, First + Count / 2, Count - Count / 2>::marks();
            return {low.passes | high.passes << Count / 2, high.faults << Count / 2};
        }
    }
};

template <const auto& M, std::size_t Index>
inline constexpr std::uint32_t page_size = page_of<M, Index>.end - page_of<M, Index>.first;

template <const auto& M, auto Test, std::size_t Index, std::uint32_t First>
using block_step = test_step<M, Test, Index, First,
                             (page_size<M, Index> - First < block_size ? page_size<M, Index> - First
                                                                       : block_size)>;

enum class sought : std::uint8_t { pass, failure, deadlock, nothing };

/// The first state that is sought, or at which the test has a bug.
struct sighting {
    std::uint32_t number = no_state;
    bool is_fault = false;
};

template <const auto& M, auto Test, sought Wanted, std::size_t Index, std::uint32_t First = 0>
constexpr sighting first_in_page() {
    if constexpr (Wanted == sought::deadlock) {
        return {slice_of<M, Index>::latest::get().at.first_deadlock};
    } else if constexpr (First >= page_size<M, Index>) {
        return {};
    } else {
        constexpr block_marks marks = block_step<M, Test, Index, First>::marks();
        constexpr std::uint64_t stops = marks.faults | (Wanted == sought::pass      ? marks.passes
                                                        : Wanted == sought::failure ? ~marks.passes
                                                                                    : 0);
        constexpr auto place =
            stops == 0 ? block_size : static_cast<std::uint32_t>(FOREGONE_DETAIL_LOWEST_BIT(stops));
        if constexpr (place != block_size && First + place < page_size<M, Index>) {
            return {page_of<M, Index>.first + First + place, (marks.faults >> place & 1) != 0};
        } else {
            return first_in_page<M, Test, Wanted, Index, First + block_size>();
        }
    }
}

/// Follows the slices of the machine's one search, and ends at a sighting.
template <const auto& M, auto Test, sought Wanted>
struct seeking_job;

template <const auto& M, auto Test, sought Wanted, std::size_t Index>
struct slice<seeking_job<M, Test, Wanted>, Index> {
    using seen = held<first_in_page<M, Test, Wanted, Index>()>;
    using pacing =
        std::conditional_t<seen::get().number != no_state, held<pace{.state = verdict::answered}>,
                           typename slice_of<M, Index>::pacing>;
};

template <const auto& M, auto Test, std::size_t Index, std::size_t... Block>
constexpr auto passes_among(std::index_sequence<Block...> /*all*/) {
    return std::array<std::uint64_t, sizeof...(Block)>{
        block_step<M, Test, Index, Block * block_size>::marks().passes...};
}

/// A bit for each state of a page.
template <const auto& M, auto Test, std::size_t Index>
inline constexpr auto passes_in_page = passes_among<M, Test, Index>(
    std::make_index_sequence<(page_size<M, Index> + block_size - 1) / block_size>{});

}  // namespace foregone::detail
