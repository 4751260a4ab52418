/// The one place that decides how a model is searched: in the compiler, on the host and at run
/// time.
#pragma once

#include "../../slicing/pace.hpp"
#include "best_rows_search.hpp"

#include "nested_loops.hpp"
#include "pareto_search.hpp"
#include "restarting_search.hpp"

namespace foregone::detail::solver {

enum class method : std::uint8_t {
    none,
    loops,    ///< Nested loops, for a model with no formula.
    guarded,  ///< The solver, which calls a lambda only after all that guards it.
    eager,    ///< The solver at its strongest. A lambda that needs a guard may fault.
    /// The same, but with the variables in the order of declaration.
    eager_in_order,
};

/// Whether every rule is a lambda or an all-different, which loops can ask value by value.
template <class Model>
inline constexpr bool is_plain = []<kind... Kind>(kinds<Kind...> /*all*/) {
    return ((Kind <= kind::all_different) && ...);
}(typename Model::kind_list{});

/// How rows are ranked beyond the goal. With `any_row`, those that tie are not ranked at all. The
/// later ones have searches of their own, which only the solver has.
enum class ranker : std::uint8_t { none, any_row, best_rows, pareto, neighbourhoods };

template <class Model, ranker Ranker, manner Manner>
using solver_search = std::conditional_t<
    Ranker <= ranker::any_row && !(Model::has(kind::lists) && Manner == manner::eager),
    search<Model, Manner>,
    std::conditional_t<Ranker == ranker::best_rows, best_rows_search<Model, Manner>,
                       std::conditional_t<Ranker == ranker::pareto, pareto_search<Model, Manner>,
                                          restarting_search<Model, Manner>>>>;

/// The class that runs a search by a method.
template <class Model, method Method, ranker Ranker = ranker::none>
using search_by = std::conditional_t<
    Method == method::loops, nested_loops<Model>,
    solver_search<Model, Ranker, Method == method::guarded ? manner::guarded : manner::eager>>;

/// The compiler and the host survive a fault, and can then try another method.
struct plan {
    method first;
    method after_fault = method::none;
    method after_budget = method::none;
};

/// The tests turn the retry off, or it would hide a fault in the solver.
#ifdef FOREGONE_DETAIL_NO_RETRY
inline constexpr bool retries_faults = false;
#else
inline constexpr bool retries_faults = true;
#endif

/// What the solver can do for a plain model that loops cannot.
enum class advantage : std::uint8_t { none, filtering, looking_ahead };

/// It has none on a lambda of the first so many variables, which no order can test sooner. The last
/// of them must not be much narrower than the others, since setting up a run of a quarter of 64
/// values takes as long as testing them.
template <class Model>
constexpr advantage advantage_over_loops(const Model& m, goal wanted) {
    advantage most = wanted == goal::best ? advantage::filtering : advantage::none;
    for (int part = 0; part != Model::rule_count; ++part) {
        const int last = m.shapes[part].last_named;
        const std::int64_t long_run = 4 * m.domains[last].size;
        bool suits = m.shapes[part].kind == kind::lambda;
        for (int v = 0; v <= last && suits; ++v)
            suits = (contains(m.naming[v], part) || m.domains[v].size == 1) &&
                    (long_run >= 64 || long_run >= m.domains[v].size);
        if (!suits && !contains(m.unary, part)) return advantage::looking_ahead;
        if (!suits) most = advantage::filtering;
    }
    return most;
}

/// On a whole tree, loops test every combination of the variables up to the first at which a rule
/// is due.
template <class Model>
constexpr std::uint64_t least_nodes_of_loops(const Model& m) {
    int first_due = Model::variable_count - 1;
    for (int rule = 0; rule != Model::rule_count; ++rule)
        if (m.shapes[rule].last_named < first_due) first_due = m.shapes[rule].last_named;
    std::uint64_t tests = 1;
    for (int v = 0; v <= first_due; ++v)
        tests = times(tests, static_cast<std::uint64_t>(m.domains[v].size));
    return tests / (cost::per_node / cost::test_in_range);
}

/// The method that calls no lambda before its guards.
template <class Model>
constexpr method safe_method(ranker by) {
    return is_plain<Model> && by <= ranker::any_row ? method::loops : method::guarded;
}

/// The eager search goes first, unless it has no advantage. `rows` is the size of a table, if that
/// is known.
template <class Model>
constexpr plan plan_for(const Model& m, goal wanted, std::uint64_t rows = 0,
                        ranker by = ranker::none) {
    const method safe = safe_method<Model>(by);
    const method after_fault = Model::has_user_code && retries_faults ? safe : method::none;
    const std::uint64_t budget = with_setup_nodes(budget_of(m));
    const bool stops_early = wanted == goal::any || wanted == goal::first;
    // The host has no budget, so a row that depends on the method must not depend on one.
    if (by == ranker::any_row || safe != method::loops ||
        (!stops_early && least_nodes_of_loops(m) > budget))
        return {method::eager, after_fault};
    constexpr std::uint64_t nodes_per_row = cost_of_row(Model::variable_count) / cost::per_node;
    if (rows > budget / nodes_per_row) return {method::loops};
    // Where any row will do, another order may be luckier.
    const method other_order = wanted == goal::any ? method::eager : method::none;
    const advantage gain =
        Model::has_user_code ? advantage_over_loops(m, wanted) : advantage::looking_ahead;
    if (gain == advantage::none) return {method::loops, method::none, other_order};
    // Any search for the first row must rule out all that come before it.
    if (gain == advantage::filtering && stops_early)
        return {method::eager_in_order, after_fault, other_order};
    return {method::eager, after_fault, method::loops};
}

/// At run time a fault cannot be survived, so only a model with no lambda is searched eagerly.
/// Loops need the least stack. They give way to propagating an `all_different` only where stack is
/// plenty.
template <class Model>
constexpr method run_time_method() {
    constexpr std::uint32_t most_bytes = 262'144;
    if constexpr (!is_plain<Model>) {
        return Model::has_user_code ? method::guarded : method::eager;
    } else if constexpr (sizeof(void*) > 4 && Model::has_part_without_lambda) {
        return sizeof(search_by<Model, method::guarded>) <= most_bytes ? method::guarded
                                                                       : method::loops;
    } else {
        return method::loops;
    }
}

}  // namespace foregone::detail::solver
