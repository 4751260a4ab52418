/// Keeps the rows of a count while they are few, in order. A table then needs no second search.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../support/intrinsics.hpp"
#include "../support/numbers.hpp"
#include "candidates.hpp"
#include "work.hpp"

namespace foregone::detail::solver {

template <int Slots>
struct row_store {
    /// Every later slice copies them.
    static constexpr int capacity =
        static_cast<int>(addressable(Slots <= 16 ? 512 : 8192 / Slots, std::size_t{32} * Slots));

    struct row {
        std::int64_t pick[Slots];
    };

    row rows[capacity];
    int order[capacity];
    int count;

    /// Adds the rows that a count has just reported, or ends its reports if they do not fit.
    template <class State>
    constexpr void add_reported(State& s) {
        if (s.subtotal > static_cast<std::uint64_t>(capacity)) {
            s.reporting = false;
            return;
        }
        row next{};
        for (int slot = 0; slot != Slots; ++slot) next.pick[slot] = s.pick[slot];
        do insert(next, s);
        while (advance(next, s));
    }

private:
    /// Moves on to the next candidates of the slots that needed no choice.
    template <class State>
    static constexpr bool advance([[maybe_unused]] row& r, [[maybe_unused]] const State& s) {
        if constexpr (State::eager) {
            for (int slot = Slots; slot-- != 0;) {
                if (s.now.open[slot] == 0) continue;
                std::int64_t& pick = r.pick[slot];
                if (pick != highest(s, slot)) {
                    pick += s.wide[slot]
                                ? 1
                                : 1 + FOREGONE_DETAIL_LOWEST_BIT(s.now.open[slot] >> pick >> 1);
                    return true;
                }
                pick = lowest(s, slot);
            }
        }
        return false;
    }

    template <class State>
    constexpr void insert(const row& r, [[maybe_unused]] State& s) {
        int low = State::eager ? 0 : count;
        int turns = 0;
        for (int high = count; low != high; turns += 3) {
            const int middle = (low + high) / 2;
            const row& other = rows[order[middle]];
            int slot = 0;
            while (other.pick[slot] == r.pick[slot]) ++slot;
            if (other.pick[slot] < r.pick[slot]) {
                low = middle + 1;
            } else {
                high = middle;
            }
            turns += slot;
        }
        for (int i = count; i != low; --i) order[i] = order[i - 1];
        if constexpr (State::eager) s.work += (turns + count - low) / work::turns_per_test;
        order[low] = count;
        rows[count++] = r;
    }
};

}  // namespace foregone::detail::solver
