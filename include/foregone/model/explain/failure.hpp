/// The error that a model's search ended in, if any.
#pragma once

#include <cstdint>
#include <type_traits>

#include "../../search/diagnostics.hpp"
#include "../../search/slices.hpp"
#include "../../solver/goals/search.hpp"
#include "../attempts.hpp"
#include "budget.hpp"
#include "check.hpp"
#include "mistakes.hpp"

namespace foregone::detail {

/// Makes the calls of the user's code that the next step of a guarded search would make, with as
/// few of our own calls above them as can be.
template <const auto& P, class Job>
constexpr bool retrace() {
    using model = model_of<P>;
    const auto& s = final_state<Job>();
    solver::trial<model::variable_count> t = s;
    std::int64_t from = 0;
    const int variable = s.next_tested(P, t.value, from);
    for (std::int64_t c = from; c != from + 64 && c != P.domains[variable].size; ++c) {
        t.value[variable] = P.code_in(variable, c);
        if (rule_broken_at<model>(P, t.value, variable) != no_rule ||
            variable + 1 != model::variable_count || s.goal != solver::goal::best)
            continue;
        for (int v = 0; v != model::variable_count; ++v) t.incumbent[v] = t.value[v];
        for (int part = model::rule_count; part != model::part_count; ++part)
            model::ranks[part](P.parts, t);
    }
    return true;
}

/// The step that failed runs again, unguarded, and the compiler reports it in its own words.
template <const auto& P, class Job>
struct model_fault {
    using walk = decltype(Job::checkpoint::walk);
    static constexpr auto step = walk{sliced<Job>::checkpoint().walk}.advance(P, 1, ignore_row{});
    using error = raised<sizeof(step)>;
};

template <const auto& P, class Job>
    requires(
        requires { requires !std::remove_cvref_t<decltype(final_state<Job>())>::eager; } &&
        !requires { typename std::bool_constant<retrace<P, Job>()>; })
struct model_fault<P, Job> {
    static constexpr auto step = retrace<P, Job>();
    using error = raised<sizeof(step)>;
};

/// Returns something whose `type` raises the error, if there is one.
template <const auto& P, class Attempt, class... Context>
constexpr auto explain_attempt() {
    using job = typename Attempt::job;
    if constexpr (sliced<job>::outcome() == verdict::faulty) {
        return std::type_identity<model_fault<P, job>>{};
    } else if constexpr (sliced<job>::outcome() == verdict::over_budget) {
        return explain_budget<P, typename Attempt::witness, Context...>();
    } else {
        return explain_mistake<P, final_state<job>().mistake.kind, final_state<job>().mistake.part,
                               Context...>();
    }
}

template <class Job>
concept is_sound = answered<Job> && final_state<Job>().mistake.kind == solver::fault::none;

template <const auto& P, solver::goal Goal>
using job_of = typename attempt_of<P, Goal>::job;

/// Whether the search for a goal has its answer. If not, this raises the error.
template <const auto& P, solver::goal Goal, class... Context>
constexpr bool answers() {
    using attempt = attempt_of<P, Goal>;
    using error [[maybe_unused]] =
        raised<sizeof(typename decltype(explain_attempt<P, attempt, Context...>())::type)>;
    return is_sound<typename attempt::job>;
}

}  // namespace foregone::detail
