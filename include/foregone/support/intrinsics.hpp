/// The compilers' built-ins. The tests define FOREGONE_DETAIL_PORTABLE to take the standard path on
/// a compiler that has them.
#pragma once

// Macros, because a call is the dearest thing that a constant evaluator does, and
// std::countr_zero makes three. Each takes up to 64 bits, and the first two no 0.
#if defined(__GNUC__) && !defined(FOREGONE_DETAIL_PORTABLE)
#define FOREGONE_DETAIL_LOWEST_BIT(mask) __builtin_ctzll(mask)
#define FOREGONE_DETAIL_HIGHEST_BIT(mask) (63 - __builtin_clzll(mask))
#define FOREGONE_DETAIL_BIT_COUNT(mask) __builtin_popcountll(mask)
#define FOREGONE_DETAIL_STOP() __builtin_trap()
#else
#include <bit>
#include <cstdint>
#include <cstdlib>
#define FOREGONE_DETAIL_LOWEST_BIT(mask) std::countr_zero(std::uint64_t{mask})
#define FOREGONE_DETAIL_HIGHEST_BIT(mask) (63 - std::countl_zero(std::uint64_t{mask}))
#define FOREGONE_DETAIL_BIT_COUNT(mask) std::popcount(std::uint64_t{mask})
#define FOREGONE_DETAIL_STOP() std::abort()
#endif
