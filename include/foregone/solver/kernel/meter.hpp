/// Counts a search's work, and each part's share of it and of the failures.
#pragma once

#include <cstdint>

namespace foregone::detail::solver {

/// Each weight is about a step's time in a constant evaluator, so that a budget lasts about as long
/// whatever a model spends it on. A weight may fall and must not rise, since a search that has
/// fitted its budget must go on fitting.
namespace cost {

inline constexpr std::int64_t per_node = 12;

/// Asking a short lambda about one candidate.
inline constexpr std::int64_t test = 12;
/// The same within a run of a range, where the loop is tightest, however many rules are asked.
inline constexpr std::int64_t test_in_range = 3;
/// Preparing and making a call that then loops.
inline constexpr std::int64_t call = 24;
/// One turn of a loop over variables or over a kept result.
inline constexpr std::int64_t turn = 4;
/// Committing to a choice: a call or two, and a dozen stores.
inline constexpr std::int64_t choice = 36;
/// Telling the rules that a variable is fixed, before any has run.
inline constexpr std::int64_t event = 48;
/// GCC never frees a copy, so a copy of this many domains counts as a test, for its memory.
inline constexpr std::int64_t copies_per_test = 16;

}  // namespace cost

/// Every model has these nodes beyond its `max_nodes`. They pay for setting a search up, so that a
/// small budget that once sufficed does not depend on how that is done.
inline constexpr std::uint64_t budget_floor = 2048;

constexpr std::uint64_t with_budget_floor(std::uint64_t nodes) {
    return nodes > UINT64_MAX - budget_floor ? UINT64_MAX : nodes + budget_floor;
}

/// One run of a propagator. The kernel says what woke it, and it adds up its cost. One that serves
/// several rules at once sets `rule` to the one that is to answer for the run.
struct run {
    int rule;
    std::int64_t cost;
    int variable;  ///< For an immediate propagator, the one that was fixed.
    int instance;  ///< For a deferred one.
    /// For a joint one, the bits that it watches of what has changed. Before it returns `again`, it
    /// sets this to the bits for which its own changes are to wake it.
    std::uint64_t changed;
};

/// The last entries are for work that belongs to no part.
template <int Parts>
struct meter {
    std::int64_t work;
    std::int64_t spent[Parts + 1];
    std::int64_t failures[Parts + 1];

    constexpr void charge(const run& r) {
        work += r.cost;
        spent[r.rule] += r.cost;
    }

    [[nodiscard]] constexpr std::int64_t nodes() const { return work / cost::per_node; }

    /// The work at which `more` nodes will have been counted.
    [[nodiscard]] constexpr std::int64_t after(std::uint64_t more) const {
        return more > INT32_MAX ? INT64_MAX
                                : (nodes() + static_cast<std::int64_t>(more)) * cost::per_node;
    }

    /// The part that most of the work went to, or -1 if none had any.
    [[nodiscard]] constexpr int dearest_part() const {
        int dearest = -1;
        std::int64_t most = 0;
        for (int part = 0; part != Parts; ++part)
            if (spent[part] > most) most = spent[part], dearest = part;
        return dearest;
    }
};

}  // namespace foregone::detail::solver
