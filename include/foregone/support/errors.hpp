/// How to make a compiler report an error in our words.
#pragma once

#include <cstddef>
#ifdef FOREGONE_DETAIL_HOST
#include <cstdio>
#endif

#include "intrinsics.hpp"

namespace foregone::detail {

/// `using error = raised<sizeof(E)>;` instantiates `E` for its `static_assert`. Any use of `E` but
/// a type alias would make Clang reject the enclosing function too, and add two more errors.
template <std::size_t>
struct raised {};

template <class...>
inline constexpr bool never = false;

/// Not constexpr on purpose: in a constant evaluation the compiler stops and shows the calling
/// line, so keep the message on that line. At run time the program stops.
[[noreturn]] inline void misuse([[maybe_unused]] const char* message) {
#ifdef FOREGONE_DETAIL_HOST  // The program of foregone_precompute.
    std::fprintf(stderr, "%s\n", message);
#endif
    FOREGONE_DETAIL_STOP();
}

}  // namespace foregone::detail
