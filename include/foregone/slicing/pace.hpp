/// How long the next slice is, and how much of the budget is gone. See docs/slicing.md.
#pragma once

#include "../support/numbers.hpp"

namespace foregone::detail {

/// `nodes_per_evaluation` is about how many of the cheapest nodes one constant evaluation can
/// visit. No answer depends on it: a slice that does not fit is tried again, shorter.
/// `full_slice_charge` is how many such nodes take as long as a slice that nearly overruns.
#if defined(__GNUC__) && !defined(__clang__) && !defined(FOREGONE_DETAIL_PORTABLE)
inline constexpr std::size_t nodes_per_evaluation = addressable(std::uint64_t{1} << 17, 1);
inline constexpr std::size_t full_slice_charge = 40'000;
#else
inline constexpr std::size_t nodes_per_evaluation = std::size_t{1} << 15;
inline constexpr std::size_t full_slice_charge = 25'000;
#endif

inline constexpr std::uint64_t default_max_nodes = 1'200'000;

/// Where the build repeats a precomputed search, it caps every budget.
#ifdef FOREGONE_DETAIL_REPEAT
inline constexpr std::uint64_t greatest_budget = FOREGONE_DETAIL_REPEAT;
#else
inline constexpr std::uint64_t greatest_budget = UINT64_MAX;
#endif

constexpr std::uint64_t budget_of([[maybe_unused]] const auto& problem) {
    std::uint64_t own = default_max_nodes;
    if constexpr (requires { problem.max_nodes; })
        own = static_cast<std::uint64_t>(problem.max_nodes);
    return own < greatest_budget ? own : greatest_budget;
}

/// For a job that is known to end.
template <class Job>
struct unmetered : Job {
    static constexpr std::uint64_t budget() { return UINT64_MAX; }
};

/// How a slice of a search ended.
enum class walk_status : std::uint8_t { paused, finished, too_deep };

struct progress {
    walk_status status = walk_status::paused;
    std::size_t nodes = 0;  ///< The choices tried since the last pause.
};

enum class verdict : std::uint8_t {
    running,
    answered,
    too_deep,
    over_budget,
    faulty,  ///< A single node does not evaluate.
};

/// How a job's slices grow, and what it is charged for those that turn out expensive.
struct tempo {
    std::size_t first_fuel = 1024;
    std::size_t most_fuel = nodes_per_evaluation / 2;
    /// How many slices must fit before they double: at first, later, and after one did not fit.
    std::size_t first_patience = 2;
    std::size_t patience = 2;
    std::size_t patience_after_overrun = 8;
    /// A slice that does not fit costs a whole evaluation. The first such halves the fuel, which
    /// undoes a growth. A second means that nodes have become more expensive, and divides it by
    /// this: then the slices before the next growth just cover the one that failed.
    std::size_t second_cut = patience_after_overrun;
    /// Nodes are expensive if fewer than this many fill an evaluation. Above it, a million of them
    /// take a few minutes at most, and weighting them would refuse searches that are worth the
    /// wait.
    std::size_t expensive_below = nodes_per_evaluation / 8;
    std::uint64_t slice_charge = full_slice_charge;
    /// For a slice that did not fit, after one that did.
    std::uint64_t overrun_charge = 0;
};

struct pace {
    tempo rules{};
    std::size_t fuel = rules.first_fuel;
    std::size_t until_growth = rules.first_patience;
    std::uint64_t nodes = 0;
    /// The nodes, with expensive ones weighted. It is what the budget limits.
    std::uint64_t charged = 0;
    /// A failed slice reached up to this node. Until the walk passes it, the cause may be a bug.
    std::uint64_t suspect_until = 0;
    std::size_t overran = 0;  ///< The fuel that last failed, if any has since the last growth.
    bool capturing = true;    ///< Results are kept as template arguments.
    verdict state = verdict::running;

    /// The next slice's length: it ends one node past the budget, so the budget is exact.
    [[nodiscard]] constexpr std::size_t fuel_within(std::uint64_t budget) const {
        return charged <= budget && budget - charged < fuel
                   ? static_cast<std::size_t>(budget - charged) + 1
                   : fuel;
    }

    [[nodiscard]] constexpr pace after_success(progress made, std::uint64_t budget) const {
        pace next = *this;
        next.nodes += made.nodes;
        next.charged += charge_for(made.nodes);
        if (--next.until_growth == 0) {
            // A slice that ended early says nothing about a longer one.
            if (2 * made.nodes >= fuel && fuel < rules.most_fuel) next.fuel = 2 * fuel;
            next.until_growth = rules.patience;
            next.overran = 0;
        }
        if (made.status == walk_status::too_deep) {
            next.state = verdict::too_deep;
        } else if (next.charged > budget && next.nodes >= suspect_until) {
            next.state = verdict::over_budget;
        } else if (made.status == walk_status::finished) {
            next.state = verdict::answered;
        }
        return next;
    }

    [[nodiscard]] constexpr pace after_failure(std::size_t tried) const {
        pace next = *this;
        next.fuel = overran != 0 && fuel >= rules.second_cut ? fuel / rules.second_cut : fuel / 2;
        next.until_growth = rules.patience_after_overrun;
        if (overran == 0) next.charged += rules.overrun_charge;
        next.suspect_until = nodes + tried;
        next.overran = fuel;
        if (fuel == 1) next.state = verdict::faulty;
        return next;
    }

    /// Nodes count once each, unless they are so expensive that a million would take many minutes.
    /// Half the fuel that overran takes at least half of an evaluation.
    [[nodiscard]] constexpr std::uint64_t charge_for(std::uint64_t visited) const {
        const std::size_t full = overran / 2;
        if (full == 0 || full >= rules.expensive_below) return visited;
        const std::uint64_t weighted =
            visited < full ? visited * rules.slice_charge / full : rules.slice_charge;
        return weighted > visited ? weighted : visited;
    }

    /// For a search whose results evaluate, but cannot be template arguments.
    [[nodiscard]] constexpr pace without_capture() const {
        return {.rules = rules, .nodes = nodes, .charged = nodes, .capturing = false};
    }
};

}  // namespace foregone::detail
