/// What a search is asked for, and what it has come to.
#pragma once

#include <cstdint>

namespace foregone::detail::solver {

enum class goal : std::uint8_t {
    prepare,  ///< Only the steps that every other goal begins with.
    any,      ///< Whether there is a row.
    first,    ///< The earliest row.
    best,     ///< The earliest of the rows that the objectives rank highest.
    count,
    all,  ///< Every row, in order.
};

/// What a search was doing, for the error if it runs out of budget. In the last two, its incumbent
/// is a whole row.
enum class phase : std::uint8_t { finding, counting, ranking, proving, making_earliest };

/// A count stops here, and is then known only to be too large.
inline constexpr std::uint64_t countless = UINT64_MAX;

constexpr std::uint64_t times(std::uint64_t a, std::uint64_t b) {
    return (a | b) >> 32 != 0 && a != 0 && b > countless / a ? countless : a * b;
}

/// Once a search has ended and `found` a row, its incumbent is one: for `first` and `best`, the
/// answer.
struct inquiry {
    solver::goal goal;
    bool found;
    std::uint64_t total;
    /// A count shows its rows to the visitor, in any order, unless there turn out to be more than
    /// this. It is then 0.
    std::uint64_t most_shown;
};

}  // namespace foregone::detail::solver
