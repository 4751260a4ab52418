/// Counts a search's work, and each part's share of the work and of the failures.
#pragma once

#include <cstdint>

namespace foregone::detail::solver {

/// Each weight is about the time of a step in a constant evaluator, so that a budget lasts about as
/// long whatever a model spends it on.
namespace cost {

inline constexpr std::int64_t per_node = 12;
/// Asking a short lambda about one candidate.
inline constexpr std::int64_t test = 12;
/// The same in a run of consecutive values, where the loop is tightest.
inline constexpr std::int64_t test_in_range = 3;
/// Preparing and making a call that then loops.
inline constexpr std::int64_t call = 24;
/// One turn of a loop over variables.
inline constexpr std::int64_t turn = 4;
/// Committing to one side of a choice: a call or two, and a dozen stores.
inline constexpr std::int64_t choice = 36;
/// Taking note that a variable is fixed, before any propagator has run.
inline constexpr std::int64_t event = 48;
/// GCC never frees a copy, so copying this many domains counts as a test, for its memory.
inline constexpr std::int64_t copies_per_test = 16;

}  // namespace cost

/// Every model has 2,048 nodes beyond its `max_nodes`, which pay for setting a search up.
constexpr std::uint64_t with_setup_nodes(std::uint64_t nodes) {
    constexpr std::uint64_t setup = 2048;
    return nodes > UINT64_MAX - setup ? UINT64_MAX : nodes + setup;
}

/// One run of a propagator or a brancher. The kernel says what woke it, and the run adds up its
/// cost. A run that serves several rules sets `rule` to the one that is to be charged.
struct run {
    int rule;
    std::int64_t cost = 0;
    int variable = 0;  ///< For an immediate propagator, the variable that was fixed.
    int instance = 0;  ///< For a deferred one. An immediate one that is `unfinished` resumes here.
    /// For a joint propagator, the bits that it watches of what has changed. Before it returns
    /// `again`, it sets this to the bits for which its own changes are to wake it.
    std::uint64_t changed = 0;
};

template <int Parts>
struct meter {
    std::int64_t work;
    std::int64_t limit;  ///< The work at which propagation is to pause.
    std::int64_t spent[Parts + 1];
    std::int64_t failures[Parts + 1];
    /// How many times more a part's runs count than they state. It is 0 unless a search sets it.
    std::int64_t surcharge[Parts + 1];

    /// Counts what a run has cost so far. Returns whether the work is still below the limit.
    constexpr bool charge(run& r) {
        return r.cost *= 1 + surcharge[r.rule], work += r.cost, spent[r.rule] += r.cost,
               r.cost = 0, work < limit;
    }

    constexpr void weigh(int part, std::int64_t more) { surcharge[part] = more; }

    /// Counts work that belongs to no part.
    constexpr void charge(std::int64_t amount) { work += amount; }

    [[nodiscard]] constexpr std::int64_t nodes() const { return work / cost::per_node; }

    /// The work at which `more` nodes will have been counted.
    [[nodiscard]] constexpr std::int64_t after(std::uint64_t more) const {
        return more > INT32_MAX ? INT64_MAX
                                : (nodes() + static_cast<std::int64_t>(more)) * cost::per_node;
    }

    /// The part that most of the work went to, or -1 if none had any.
    [[nodiscard]] constexpr int costliest_part() const {
        int costliest = -1;
        for (int part = 0; part != Parts; ++part)
            if (spent[part] > (costliest < 0 ? 0 : spent[costliest])) costliest = part;
        return costliest;
    }
};

}  // namespace foregone::detail::solver
