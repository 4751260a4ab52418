/// What the target's compiler runs to check the answers of a machine. The host runs the same
/// readings.
#pragma once

#include "../support/hide_macros.hpp"

#include <cstddef>
#include <cstdint>

#include "../machine/machine_queries.hpp"
#include "../support/digest.hpp"
#include "check/reading.hpp"

namespace foregone::detail {

template <class M>
constexpr void add_state(digest& seen, const M& machine, const state_t<M>& state) {
    for_each_leaf(key_of(machine, state), [&seen](auto leaf) { seen.add(leaf_code(leaf)); });
}

/// Reads each state that has a move, with that move.
template <const auto& M, auto Test>
struct move_reading {
    digest seen;
    std::size_t next = 0;

    constexpr bool step(const type_of<M>& machine) {
        const auto& state = reachable_states<M>[next];
        if (const auto* const move = next_move<M, Test>.find(state); !is_null(move))
            add_state(seen, machine, state), seen.add(move->distance), seen.add(move->choice);
        return ++next != state_count<M>;
    }
};

template <const auto& M, auto Test, std::uint64_t Hash>
struct same_moves {
    // An error in these must not become one of the reading.
    static_assert(state_count<M> != 0 && sizeof(next_move<M, Test>) != 0);
    static_assert(sizeof(host_and_target < M,
                         read_all<M, move_reading<M, Test>>().seen.hash == Hash >) != 0);
};

inline constexpr std::size_t walk_steps = 512;

/// Takes choices at random, and begins again now and then. It reads the states, the tests and some
/// of what is allowed.
template <class M, auto... Test>
struct random_walk {
    state_t<M> here{};
    digest seen;
    std::size_t steps = 0;
    bool is_stuck = true;

    /// Returns a hash of all that it has read so far.
    constexpr std::uint32_t step(const M& machine) {
        if (steps++ % 128 == 0 || is_stuck) here = machine.start();
        add_state(seen, machine, here), (add_test<Test>(), ...);
        const auto& options = machine.choices(here);
        const std::uint64_t end = span_from(options, 0, UINT64_MAX).stop;
        const std::uint64_t offset = mixed(seen.hash, 0) >> 32;
        choice_t<M> taken{};
        is_stuck = true;
        for (std::uint64_t i = 0; is_stuck && i != end && i != 64; ++i) {
            const std::uint64_t ordinal = (offset + i) % end;
            if constexpr (std::same_as<choices_t<M>, bit_indices>)
                if ((static_cast<std::uint64_t>(options) >> ordinal & 1) == 0) continue;
            taken = choice_at(machine, here, ordinal);
            is_stuck = !is_allowed(machine, here, taken);
            seen.add(is_stuck);
        }
        is_stuck ? seen.add(is_done(machine, here))
                 : static_cast<void>(machine.choose(here, taken));
        return static_cast<std::uint32_t>(mixed(seen.hash, 0) >> 32);
    }

private:
    template <auto One>
    constexpr void add_test() {
        if constexpr (is_test_for<One, M>) seen.add(static_cast<bool>(apply_test<One>(here)));
    }
};

/// A `Record` has what the host has `seen` at each of its `steps`.
template <class Walk, class Record>
struct walk_reading {
    Walk walk{};
    bool agrees = true;

    constexpr bool step(const auto& machine) {
        if (walk.steps == Record::steps) return false;
        const std::uint32_t expected = Record::seen[walk.steps];
        return agrees = walk.step(machine) == expected;
    }
};

template <const auto& M, class Walk, class Record>
using same_walk =
    host_and_target<M, read_all<M, walk_reading<Walk, Record>, sample_budget>().agrees>;

}  // namespace foregone::detail

#include "../support/restore_macros.hpp"
