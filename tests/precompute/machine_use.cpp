// The answers of machines, from the host, in C++ and in C.
#include <algorithm>
#include <cstddef>

#include "moves.h"
#include "moves.hpp"
#include "small.h"
#include "small.hpp"

using namespace foregone;

// The compiler searches these twins itself.
inline constexpr updater careful_twin = careful;
inline constexpr oven::machine oven_twin;

static_assert(state_count<puzzle> == 181'440 && MOVES_STATE_COUNT == 181'440 &&
              deadlock_free<puzzle> && MOVES_DEADLOCK_FREE == 1);
static_assert(next_move<puzzle, solved>.find({8, 6, 7, 2, 5, 4, 3, 0, 1})->distance == 31 &&
              sizeof *next_move<puzzle, solved>.find({}) == 2);
static_assert(state_count<careful> == state_count<careful_twin> && always<careful, alive> &&
              always_can_reach<careful, settled>);
static_assert(shortest_path<oven::small, oven::is_hot> == std::array{oven::up, oven::up} &&
              SMALL_SMALL_SHORTEST_PATH_IS_HOT_COUNT == 2);
static_assert(reachable_states<oven::small>.size() == 6 &&
              reachable_states<oven::small>[1].degrees == 130 &&
              can_reach<oven::small, &oven::state::is_open>);

int main() {
    // Half of all orders can be solved, and the best move always gains a step.
    std::size_t solvable = 0;
    std::size_t farthest = 0;
    sliding::state s{0, 1, 2, 3, 4, 5, 6, 7, 8};
    do {
        moves_state for_c{};
        std::ranges::copy(s, for_c.values);
        const auto* const move = next_move<puzzle, solved>.find(s);
        const auto* const in_c = moves_next_move_solved(&for_c);
        if ((move == nullptr) != (in_c == nullptr)) return 1;
        if (move == nullptr) continue;
        sliding::state next = s;
        puzzle.choose(next, move->choice);
        if (in_c->distance != move->distance || in_c->choice != move->choice ||
            (!solved(s) && next_move<puzzle, solved>.find(next)->distance != move->distance - 1))
            return 2;
        ++solvable, farthest += move->distance >= 31 ? 1 : 0;
    } while (std::ranges::next_permutation(s).found);
    if (solvable != 181'440 || farthest != 2) return 3;

    for (const small_small_state& own : small_small_reachable_states) {
        const oven::state same{own.degrees, own.is_open, own.shown, own.share};
        const auto expected = *next_move<oven_twin, oven::is_hot>.find(same);
        const auto given = *next_move<oven::small, oven::is_hot>.find(same);
        const auto in_c = *small_small_next_move_is_hot(&own);
        if (given.distance != expected.distance || given.choice != expected.choice ||
            in_c.distance != expected.distance || in_c.choice != expected.choice)
            return 4;
    }
    const small_small_state minus_zero{-20, false, '"', -0.0F};
    const small_small_state unknown{-20, false, '!', 0};
    return small_small_next_move_is_hot(&minus_zero) != nullptr &&
                   small_small_next_move_is_hot(&unknown) == nullptr &&
                   next_move<puzzle, solved>.find({1, 2, 3, 4, 5, 6, 7, 8, 9}) == nullptr
               ? 0
               : 5;
}
