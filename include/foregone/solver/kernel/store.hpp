/// The domains of a search, and how to read them. events.hpp narrows them.
///
/// A domain is a *mask* of up to 64 candidates, or a *range*. A range becomes a mask, and can then
/// have holes, as soon as it is narrow enough.
///
/// The state of a search is a template argument between two slices. So it holds no pointers, and
/// has no private members; tests/static/layout.cmake keeps other folders away from the kernel's.
/// Compilers store only the part of an array that was written, so a capacity costs nothing until
/// it is used.
#pragma once

#include "../../support/numbers.hpp"
#include "flat_model.hpp"
#include "meter.hpp"
#include "mistake.hpp"

namespace foregone::detail::solver {

/// An eager search looks ahead and chooses its own order. A guarded one takes the variables in
/// order, and calls a lambda only on values that have passed all the rules before it.
enum class manner : std::uint8_t { eager, guarded };

/// What is copied at a choice, which in a compiler is several times as quick as a trail.
template <class Model>
struct node {
    /// The candidates from `base`. All bits are set for a range, and none for a variable that is
    /// fixed or absent. A variable with one bit is waiting in the queue to be fixed.
    bit_set mask[Model::variable_count];
    std::int64_t end[Model::variable_count];  ///< One past a range, or 0 for a mask.
    std::int64_t base[Model::variable_count];
    std::int32_t unfixed[Model::part_count + 1];  ///< The set of each part's open named variables.
    bit_set active[Model::part_sets];             ///< The parts that may still rule a row out.
    /// In a guarded search, so many of the first variables have only candidates that were tested.
    int checked;
};

/// What is waiting to be propagated.
template <int Variables>
struct queue {
    int size;
    /// Masks with one candidate, and ranges that would fit a mask. The last is taken first.
    int variables[Variables + 1];
    bit_set changed[most_kinds];    ///< The bits of each deferred propagator's `watch`.
    int next_instance[most_kinds];  ///< Past 64, one that shares its bit with the last that ran.
    int interrupted;                ///< 1 more than a fixed variable whose run is `unfinished`,
    int resume_at;                  ///< and where that goes on.
    int runs;                       ///< Of deferred propagators, at this node.
};

/// The entries of a table that grows with the search, which a 16-bit target must address.
inline constexpr int table_capacity = static_cast<int>(addressable(1 << 14, 64));

/// The codes that unary rules have left of large domains.
struct candidate_pool {
    std::int64_t codes[table_capacity];
    int used;
};

/// `Watcher` is the kinds that have a deferred propagator.
template <class Model, manner Manner, kind... Watcher>
struct store : trial<Model::variable_count> {
    static constexpr int variable_count = Model::variable_count;
    static constexpr bool eager = Manner == manner::eager;
    static constexpr bool has_pool = eager && Model::has_user_code;
    using store_type = store;

    // GCC finds a member by searching from the first, so the busiest come first.
    /// The one raw view of the domains, for inner loops. Only the kernel writes to it.
    node<Model> now;
    solver::meter<Model::part_count> meter;
    solver::queue<variable_count> queue;
    std::int64_t candidate[variable_count];  ///< Of each `value`.
    initial_domain domain[variable_count];
    bit_set tested[Model::part_sets];  ///< The model's, and an objective that acts as a rule.
    /// The model's, without the unary rules that have filtered the variable at the root.
    bit_set reading[variable_count][Model::part_sets];
    bool absent[variable_count];  ///< A search for a clash leaves it out.
    int scope[variable_count];    ///< The variables that are being searched, in order,
    int scope_size;
    bit_set scope_parts[Model::part_sets];  ///< and the parts that read them.
    std::int64_t incumbent_candidate[variable_count];
    int open_objective;  ///< The first that this node leaves undecided, or `part_count`.
    int fitted;  ///< 0, or 1 more than the variable whose turn it is: see search/first_fit.hpp.
    solver::mistake mistake;
    bool has_absent;
    bool has_base;     ///< The root has been propagated.
    node<Model> base;  ///< Where each descent starts. No later node has more candidates.
    only_if<has_pool, candidate_pool> pool;

    [[nodiscard]] constexpr bool is_fixed(int v) const { return now.mask[v] == 0; }
    [[nodiscard]] constexpr bool is_range(int v) const { return now.end[v] != 0; }
    /// Whether a domain starts as a range. Any other is a mask from candidate 0 at every node.
    [[nodiscard]] constexpr bool is_large(int v) const { return domain[v].size > 64; }

    /// The candidates from `mask_base`. It is 0 for a range, and for a variable that is fixed.
    [[nodiscard]] constexpr bit_set mask(int v) const { return now.end[v] == 0 ? now.mask[v] : 0; }
    [[nodiscard]] constexpr std::int64_t mask_base(int v) const { return now.base[v]; }
    /// The same at the base, for a domain that is not large.
    [[nodiscard]] constexpr bit_set widest_mask(int v) const {
        return domain[v].size > 64 ? 0 : base.mask[v];
    }

    [[nodiscard]] constexpr std::int64_t least(int v) const {
        return now.mask[v] == 0 ? candidate[v]
                                : now.base[v] + FOREGONE_DETAIL_LOWEST_BIT(now.mask[v]);
    }

    [[nodiscard]] constexpr std::int64_t greatest(int v) const {
        if (now.end[v] != 0) return now.end[v] - 1;
        return now.mask[v] == 0 ? candidate[v]
                                : now.base[v] + FOREGONE_DETAIL_HIGHEST_BIT(now.mask[v]);
    }

    /// For a variable that is not fixed.
    [[nodiscard]] constexpr std::int64_t size(int v) const {
        return now.end[v] != 0 ? now.end[v] - now.base[v] : FOREGONE_DETAIL_BIT_COUNT(now.mask[v]);
    }

    /// Whether a variable that is not fixed still has a candidate.
    [[nodiscard]] constexpr bool has(int v, std::int64_t c) const {
        if (now.end[v] != 0) return c >= now.base[v] && c < now.end[v];
        return c >= now.base[v] && c - now.base[v] < 64 &&
               (now.mask[v] >> (c - now.base[v]) & 1) != 0;
    }

    [[nodiscard]] constexpr std::int64_t code(const Model& m, int v, std::int64_t c) const {
        const initial_domain& d = domain[v];
        if constexpr (has_pool)
            if (d.step == initial_domain::pooled) return pool.codes[d.first + c];
        return d.step > 0 ? d.first + d.step * c : m.codes[d.first + c];
    }

    /// The codes of the candidates from `first`, or by default of the bits of `mask`.
    [[nodiscard]] constexpr value_run values(const Model& m, int v, std::int64_t first = -1) const {
        const initial_domain& d = domain[v];
        if (first < 0) first = now.base[v];
        if (d.step > 0) return {v, d.first + d.step * first, d.step, nullptr};
        if constexpr (has_pool)
            if (d.step == initial_domain::pooled) return {v, 0, 0, pool.codes + d.first + first};
        return {v, 0, 0, m.codes + d.first + first};
    }

    /// Whether `other` has its value while candidates of `tried` are being tested.
    [[nodiscard]] constexpr bool has_value(int other, [[maybe_unused]] int tried) const {
        return now.mask[other] == 0 && (eager || other < tried) && !absent[other];
    }

    [[nodiscard]] constexpr bool is_active(int part) const {
        return (now.active[part / 64] >> part % 64 & 1) != 0;
    }
    /// Whether all the variables that a part names are fixed.
    [[nodiscard]] constexpr bool is_settled(int part) const { return now.unfixed[part] == 0; }
    /// Puts a rule to sleep below this node, where it holds in every row.
    constexpr void retire(int rule) { now.active[rule / 64] &= ~(one << rule % 64); }

    /// In a guarded search, the next variable has passed the rules that are due at it.
    constexpr void mark_checked() { ++now.checked; }

    /// Has the deferred propagator of a kind run, as if these bits of its `watch` had changed.
    constexpr void wake(kind of, bit_set bits) { queue.changed[static_cast<int>(of)] |= bits; }

    /// Propagators can go on narrowing each other by one unit a round. Long past the runs that a
    /// node usually takes, those that may do so should only check, since a choice is quicker.
    [[nodiscard]] constexpr bool is_creeping() const {
        return queue.runs > 64 + 2 * variable_count;
    }
};

template <class T>
concept any_store = requires { typename T::store_type; };

/// What a rule is tested on: a store, or the row of nested loops. It has a `trial` and `has_value`.
template <class T>
concept any_row = requires { T::eager; };

}  // namespace foregone::detail::solver
