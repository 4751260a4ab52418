/// Runs the join a few shapes at a time, each batch an evaluation of its own.
#pragma once

#include "join.hpp"
#include "recorder.hpp"

namespace foregone::detail {

/// The work of a shape grows with the arrangements that its tops may have. This many fill less than
/// half of an evaluation, on the compiler and with the block that take most.
inline constexpr word arrangements_per_batch = word{1} << 18;

template <word N>
inline constexpr word batch_count = [] {
    const word each = split_list<N>::capacity * factorial(N / 2);
    const word fitting = each > arrangements_per_batch ? 1 : arrangements_per_batch / each;
    return (shapes<N>.size + fitting - 1) / fitting;
}();

/// The shapes go to the batches in turn, since neighbours are alike in cost.
template <word N, class Sink>
constexpr Sink search_batch(word batch) {
    Sink found;
    for (word i = batch; i < shapes<N>.size; i += batch_count<N>)
        joiner<N>::search(shapes<N>.at[i], found);
    return found;
}

/// Together the batches hold, once each and in no order, the solutions that are less than their
/// mirror images.
template <word N, word Batch>
inline constexpr batch_words leftmost_solutions = search_batch<N, recorder<N>>(Batch);

template <word N, word Batch>
inline constexpr word boards_in_batch = search_batch<N, board_tally>(Batch).boards;

/// The number of solutions, without keeping any.
template <word N, word... Batch>
constexpr word tally_boards(constants<Batch...> /*all*/) {
    const word counts[] = {boards_in_batch<N, Batch>...};
    word sum = 0;
    for (const word boards : counts) sum += boards;
    return sum;
}

}  // namespace foregone::detail
