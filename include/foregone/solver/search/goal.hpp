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

enum class stage : std::uint8_t {
    fresh,
    preparing,
    prepared,
    rooting,      ///< Propagating, before any choice.
    searching,    ///< Within one component.
    showing,      ///< The rows of a solved node.
    moving_base,  ///< Propagating the values that are known to be the earliest.
    probing,      ///< Looking for an earlier row than the incumbent.
    finished,
};

/// What a search was doing, for the error if it runs out of budget. In the last two, its incumbent
/// is a whole row.
enum class phase : std::uint8_t { finding, counting, ranking, proving, making_earliest };

/// The base of every search. The caller fills in the first members, and then calls
/// `begin(model, goal, selection)` once and `advance(model, limit, visit)` until that returns true.
/// It searches until its meter reaches the limit, or until `visit()` returns false for the row in
/// `value`. A search that has ended and `found` a row has one in `incumbent`.
struct inquiry {
    /// The rows of `best_rows_search`, or the nodes of a search that `stops_at_amount`.
    std::uint64_t amount;
    bool stops_at_amount;
    /// A count shows its rows to the visitor, in any order, unless there turn out to be more than
    /// this. It is then 0.
    std::uint64_t most_shown;
    bool in_input_order;  ///< An eager search is to take the variables in order too.
    bool takes_any_row;   ///< The row of `first` or `best` need not be the earliest.

    solver::goal goal;
    bool found;
    bool is_unproven;  ///< A better row may exist.
    bool overflowed;   ///< There were more rows to keep than room for them.
    std::uint64_t total;
};

template <class T>
concept any_search = requires(const T& search) { search.most_shown; };

}  // namespace foregone::detail::solver
