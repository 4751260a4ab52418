/// A set of bits in the widest unsigned integer that the compiler has. An evaluator takes about as
/// long for an operation on it as for one on a single bit.
///
/// Always compare a block with 0. Clang 23's bytecode interpreter makes a bool of its low byte.
#pragma once

#include <cstdint>

#include "intrinsics.hpp"

// FOREGONE_DETAIL_BLOCK_LOWEST takes no 0, and both macros may read their argument more than once.
// NOLINTBEGIN(bugprone-macro-parentheses)
#if defined(__clang__) && __clang_major__ >= 19 && __BITINT_MAXWIDTH__ >= 1024 && \
    !defined(FOREGONE_DETAIL_PORTABLE)
#define FOREGONE_DETAIL_BLOCK unsigned _BitInt(1024)
#define FOREGONE_DETAIL_BLOCK_LOWEST(set) __builtin_ctzg(set)
#define FOREGONE_DETAIL_BLOCK_COUNT(set) __builtin_popcountg(set)
#elif defined(__SIZEOF_INT128__) && !defined(FOREGONE_DETAIL_PORTABLE)
#define FOREGONE_DETAIL_BLOCK unsigned __int128
#define FOREGONE_DETAIL_BLOCK_LOWEST(set)                   \
    (static_cast<std::uint64_t>(set)                        \
         ? __builtin_ctzll(static_cast<std::uint64_t>(set)) \
         : 64 + __builtin_ctzll(static_cast<std::uint64_t>(set >> 64)))
#define FOREGONE_DETAIL_BLOCK_COUNT(set)                     \
    (__builtin_popcountll(static_cast<std::uint64_t>(set)) + \
     __builtin_popcountll(static_cast<std::uint64_t>(set >> 64)))
#else
#define FOREGONE_DETAIL_BLOCK std::uint64_t
#define FOREGONE_DETAIL_BLOCK_LOWEST(set) FOREGONE_DETAIL_LOWEST_BIT(set)
#define FOREGONE_DETAIL_BLOCK_COUNT(set) FOREGONE_DETAIL_BIT_COUNT(set)
#endif
// NOLINTEND(bugprone-macro-parentheses)

namespace foregone::detail {

#ifdef __GNUC__
__extension__
#endif
    using block = FOREGONE_DETAIL_BLOCK;

inline constexpr std::uint64_t block_bits = 8 * sizeof(block);

}  // namespace foregone::detail

#undef FOREGONE_DETAIL_BLOCK
