/// The compilers' built-ins. The tests define FOREGONE_DETAIL_PORTABLE to take the standard path on
/// a compiler that has them.
#pragma once

#include <type_traits>

// Macros, because a call is the most expensive thing that a constant evaluator does, and
// std::countr_zero makes three. Each takes up to 64 bits, and the first two no 0.
#if defined(__GNUC__) && !defined(FOREGONE_DETAIL_PORTABLE)
#define FOREGONE_DETAIL_LOWEST_BIT(mask) __builtin_ctzll(mask)
#define FOREGONE_DETAIL_HIGHEST_BIT(mask) (63 - __builtin_clzll(mask))
#define FOREGONE_DETAIL_BIT_COUNT(mask) __builtin_popcountll(mask)
#define FOREGONE_DETAIL_SWAP_BYTES(word) __builtin_bswap64(word)
#define FOREGONE_DETAIL_STOP() __builtin_trap()
#else
#include <bit>
#include <cstdint>
#include <cstdlib>
#define FOREGONE_DETAIL_LOWEST_BIT(mask) std::countr_zero(std::uint64_t{mask})
#define FOREGONE_DETAIL_HIGHEST_BIT(mask) (63 - std::countl_zero(std::uint64_t{mask}))
#define FOREGONE_DETAIL_BIT_COUNT(mask) std::popcount(std::uint64_t{mask})
#define FOREGONE_DETAIL_SWAP_BYTES(word) foregone::detail::swap_bytes(word)
#define FOREGONE_DETAIL_STOP() std::abort()

namespace foregone::detail {

constexpr std::uint64_t swap_bytes(std::uint64_t w) {
    constexpr std::uint64_t low_pairs = 0x0000'FFFF'0000'FFFF;
    constexpr std::uint64_t low_bytes = 0x00FF'00FF'00FF'00FF;
    w = w << 32 | w >> 32;
    w = (w & low_pairs) << 16 | (w >> 16 & low_pairs);
    return (w & low_bytes) << 8 | (w >> 8 & low_bytes);
}

}  // namespace foregone::detail
#endif

// Whether wide integers can be cast to bytes, lowest first. std::bit_cast would copy a table twice
// more.
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && \
    !defined(FOREGONE_DETAIL_PORTABLE)
#define FOREGONE_DETAIL_CASTS_WORDS true
#else
#define FOREGONE_DETAIL_CASTS_WORDS false
#endif

// Whether a constant evaluation can also shuffle a vector by another.
#if FOREGONE_DETAIL_CASTS_WORDS && !defined(__clang__)
#define FOREGONE_DETAIL_SHUFFLES_BYTES true
#else
#define FOREGONE_DETAIL_SHUFFLES_BYTES false
#endif

// For assigning one part of an object to another, where the part holds an array. Clang's bytecode
// interpreter takes any two such parts to overlap, so it gets a copy of the source.
#if (defined(__clang__) && __clang_major__ >= 20) || defined(FOREGONE_DETAIL_PORTABLE)
#define FOREGONE_DETAIL_SIBLING(part) std::remove_cvref_t<decltype(part)>(part)
#else
#define FOREGONE_DETAIL_SIBLING(part) (part)
#endif
