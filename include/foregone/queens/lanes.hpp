/// Unpacks words in GCC's vectors, whose elements are bytes. GCC keeps every wider integer that it
/// computes, in a table that soon outgrows the cache, and this way makes none. Clang gains nothing.
#pragma once

#include "word.hpp"

namespace foregone::detail {

/// A shuffle of two vectors picks by a byte, so neither can be longer.
inline constexpr word lane_count = 128;

/// Fewer words do not repay setting the shuffles up.
inline constexpr word fewest_words_in_lanes = 1024;

template <word N, word Words>
struct lane_unpacker;

#if FOREGONE_DETAIL_SHUFFLES_BYTES

using byte_lanes [[gnu::vector_size(lane_count)]] = std::uint8_t;
using word_lanes [[gnu::vector_size(lane_count)]] = word;

/// The table is cut into pieces of one vector, from both ends. A piece from the front has the same
/// `window` of words as that from the back, whose boards are mirrored and come backwards.
template <word N, word Words>
struct lane_unpacker {
    static constexpr word window = lane_count / sizeof(word);
    static constexpr word pieces = (Words - window) * N / lane_count + 1;
    static_assert(N - 1 + lane_count <= window * N, "a piece lies within its window");

    struct [[gnu::packed]] bytes {
        byte_lanes front[pieces];
        std::uint8_t middle[2 * (Words * N - pieces * lane_count)];
        byte_lanes back[pieces];
    };

    /// `sorted` has a 0 and then the words. It is a copy, which is the quickest to read.
    static constexpr bytes unpack(word_list<Words + 1> sorted, word start) {
        bytes all{};
        fill_ends(all, sorted, start, indices<lane_count>{}, indices<window>{});
        for (word at = pieces * lane_count, from_end = sizeof all.middle, i = 0; at != Words * N;
             ++at, ++i) {
            const word w = sorted.at[at / N + 1];
            all.middle[i] = w >> 4 * (N - 1 - at % N) & 15;
            all.middle[--from_end] = static_cast<std::uint8_t>(N - 1 - (w >> 4 * (at % N) & 15));
        }
        return all;
    }

private:
    template <word... Lane, word... Word, word Lanes = lane_count, word Pieces = pieces,
              std::uint8_t LastColumn = N - 1>
    static constexpr void fill_ends(bytes& all, word_list<Words + 1> sorted, word start,
                                    constants<Lane...> /*lanes*/, constants<Word...> /*window*/) {
        // 1. Where each row of a window's boards is, among its low nibbles and then its high ones.
        std::uint8_t forwards[Lanes + N]{};
        std::uint8_t backwards[Lanes + N]{};
        for (word at = 0; at != Lanes + N; ++at) {
            forwards[at] = place_of(at / N, N - 1 - at % N);
            backwards[at] = place_of(at / N, at % N);
        }

        // 2. The same for a piece that begins within a board. That repeats after N pieces.
        byte_lanes front_picks[N]{};
        byte_lanes back_picks[N]{};
        for (word piece = 0, row = 0; piece == 0 || row != 0; row = ++piece * Lanes % N) {
            front_picks[row] = byte_lanes{forwards[row + Lane]...};
            back_picks[row] = byte_lanes{backwards[row + (Lanes - 1 - Lane)]...};
        }

        // 3. Split each window into nibbles, and pick its two pieces from them.
        for (word piece = start; piece != Pieces; ++piece) {
            const word first = piece * Lanes / N + 1;
            const word row = piece * Lanes % N;
            byte_lanes low =
                __builtin_bit_cast(byte_lanes, (word_lanes{sorted.at[first + Word]...}));
            byte_lanes high = low >> 4;
            low = low & 15;
            all.front[piece] = __builtin_shuffle(low, high, front_picks[row]);
            all.back[Pieces - 1 - piece] =
                LastColumn - __builtin_shuffle(low, high, back_picks[row]);
        }
    }

    static constexpr std::uint8_t place_of(word board, word nibble) {
        return static_cast<std::uint8_t>(sizeof(word) * board + nibble / 2 +
                                         nibble % 2 * lane_count);
    }
};

#endif

}  // namespace foregone::detail
