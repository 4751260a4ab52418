/// What differs between compilers, and how to make them report an error. The tests define
/// FOREGONE_DETAIL_PORTABLE to take the standard path on a compiler that has the built-ins.
#pragma once

#include <cstddef>

// Macros, because a call is the dearest thing that a constant evaluator does, and
// std::countr_zero makes three.
#if defined(__GNUC__) && !defined(FOREGONE_DETAIL_PORTABLE)
#define FOREGONE_DETAIL_LOWEST_BIT(mask) __builtin_ctzll(mask)
#define FOREGONE_DETAIL_BIT_COUNT(mask) __builtin_popcount(mask)
#define FOREGONE_DETAIL_STOP() __builtin_trap()
#else
#include <bit>
#include <cstdint>
#include <cstdlib>
#define FOREGONE_DETAIL_LOWEST_BIT(mask) std::countr_zero(std::uint64_t{mask})
#define FOREGONE_DETAIL_BIT_COUNT(mask) std::popcount(std::uint32_t{mask})
#define FOREGONE_DETAIL_STOP() std::abort()
#endif

namespace foregone::detail {

/// `nodes_per_evaluation` is about how many of the cheapest nodes one constant evaluation can
/// visit. No answer depends on it: a slice that does not fit is tried again, shorter.
/// `full_slice_charge` is how many such nodes take as long as a slice that nearly overruns.
#if defined(__GNUC__) && !defined(__clang__) && !defined(FOREGONE_DETAIL_PORTABLE)
inline constexpr std::size_t nodes_per_evaluation = std::size_t{1} << 17;
inline constexpr std::size_t full_slice_charge = 40'000;
#else
inline constexpr std::size_t nodes_per_evaluation = std::size_t{1} << 15;
inline constexpr std::size_t full_slice_charge = 25'000;
#endif

/// `using error = raised<sizeof(E)>;` instantiates `E` for its `static_assert`. Any use of `E` but
/// a type alias would make Clang reject the enclosing function too, and add two more errors.
template <std::size_t>
struct raised {};

template <class...>
inline constexpr bool never = false;

/// Not constexpr on purpose: in a constant evaluation the compiler stops and shows the calling
/// line, so keep the message on that line. At run time the program stops.
[[noreturn]] inline void misuse(const char* /*message*/) { FOREGONE_DETAIL_STOP(); }

}  // namespace foregone::detail
