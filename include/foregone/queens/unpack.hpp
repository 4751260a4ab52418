/// Turns the ordered words into a table. Mirroring reverses the order, so its second half is its
/// first, mirrored and backwards.
#pragma once

#include "board.hpp"
#include "lanes.hpp"
#include "tables.hpp"

namespace foregone::detail {

/// A board in a few integers, each of which takes an evaluator one store.
template <word N>
struct [[gnu::packed]] wide_board {
    word head;
    unit_of<N - 8> tail[(N - 8) / sizeof(unit_of<N - 8>)];
};

template <word N, variant Variant, class Rows = indices<N>>
struct unpacker;

/// Its constants are template arguments, which an evaluator reads as literals.
template <word N, variant Variant, word... Row>
struct unpacker<N, Variant, constants<Row...>> {
    static constexpr word words = all_batches<N, Variant>::words;
    static constexpr word rows = boards_kept<N, Variant>;
    static constexpr bool by_words = FOREGONE_DETAIL_CASTS_WORDS && N > 8 && rows != 0;

    static constexpr bool by_lanes =
        FOREGONE_DETAIL_SHUFFLES_BYTES && rows == 2 * words && words >= fewest_words_in_lanes;

    /// Fills the caller's table, because GCC copies one at each call that returns it.
    static constexpr void fill(board<N>* to) {
        fill_by<words, rows, mirror_sum(N), 4 * (N - 1 - Row)...>(to);
    }

    template <word Words, word Rows, word Sum, word... Shift>
    static constexpr void fill_by(board<N>* to) {
        for (word i = 0; i != Rows; ++i) {
            const word w = i < Words ? sorted_words<N, Variant>.at[i + 1]
                                     : Sum - sorted_words<N, Variant>.at[Rows - i];
            to[i] = {{static_cast<std::uint8_t>(w >> Shift & 15)...}};
        }
    }

    /// The same bytes, as `wide_board`s. Three steps spread eight nibbles over a word: by fours, by
    /// pairs, and singly. GCC keeps every new integer that it computes, and masking before a shift
    /// makes few. It also evaluates a call twice unless an argument, such as `start`, is a
    /// variable. For Clang, assigning a whole struct is a call, so the members are stored.
    template <word... Unit, word Words = words, word Rows = rows, word Last = Rows - 1,
              word Past = 4 * (N - 8), word ThirdUp = 48 - Past, word FourthUp = 32 - Past,
              word Bytes = 0x00FF'00FF'00FF'00FF, word Nibbles = 15 * each_byte,
              word EachLast = (N - 1) * each_byte, class Tail = unit_of<N - 8>,
              word Bits = 8 * sizeof(Tail), word First = word{0xFFFF'0000} << Past,
              word Second = (First >> 16), word Third = (Second >> 16), word Fourth = (Third >> 16)>
    static constexpr auto wide_boards(word start, constants<Unit...> /*of the tail*/) {
        struct {
            wide_board<N> at[Rows];
        } all{};
        for (word i = start, w = 0, head = 0, tail = 0; i != Words; ++i) {
            w = sorted_words<N, Variant>.at[i + 1];
            head = (w & First) >> Past << 16 | (w & Second) >> Past;
            tail = (w & Third) << ThirdUp;
            if constexpr (Fourth != 0) tail |= (w & Fourth) << FourthUp;
            head = (head | head << 8) & Bytes;
            tail = (tail | tail << 8) & Bytes;
            tail = FOREGONE_DETAIL_SWAP_BYTES((tail | tail << 4) & Nibbles);
            all.at[i].head = head = FOREGONE_DETAIL_SWAP_BYTES((head | head << 4) & Nibbles);
            ((all.at[i].tail[Unit] = static_cast<Tail>(tail >> Bits * Unit)), ...);
            if constexpr (Rows != Words) {
                all.at[Last - i].head = EachLast - head;
                ((all.at[Last - i].tail[Unit] =
                      static_cast<Tail>((EachLast - tail) >> Bits * Unit)),
                 ...);
            }
        }
        return all;
    }

    /// Whether each row has its queen at both edges in some board, so that a packed table gives it
    /// four bits.
    static constexpr bool spans_nibbles() {
        word seen = 0;
        if constexpr (by_words && Variant != variant::distinct)
            for (const batch_words* batch : all_batches<N, Variant>::list)
                for (word i = 0; i != batch->size && seen != (word{1} << N) - 1; ++i)
                    seen |= ((word{(batch->at[i] >> 4 * Row & 15) % (N - 1) == 0} << Row) | ...);
        return seen == (word{1} << N) - 1;
    }

    /// The boards end to end, four bits for each row and row 0 lowest.
    template <word Bits = 4 * N, word Words = words, word Rows = rows, word Sum = mirror_sum(N),
              word Nibbles = 15 * each_byte>
    static constexpr auto nibbles(word start) {
        struct {
            word at[Rows * Bits / 64 + 1];
        } all{};
        word reversed[Words]{};
        word open = 0;
        for (word i = start, w = 0, filled = 0, size = 0; i != Rows; ++i) {
            if (i < Words) {
                w = FOREGONE_DETAIL_SWAP_BYTES((sorted_words<N, Variant>.at[i + 1]));
                w = reversed[i] = ((w & Nibbles) << 4 | (w >> 4 & Nibbles)) >> (64 - Bits);
            } else {
                w = Sum - reversed[Rows - 1 - i];
            }
            open |= w << filled;
            if ((filled += Bits) >= 64) all.at[size++] = open, open = w >> (Bits - (filled -= 64));
        }
        all.at[Rows * Bits / 64] = open;
        return all;
    }
};

}  // namespace foregone::detail
