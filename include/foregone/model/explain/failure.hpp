/// The error that a model's search ended in, if any.
#pragma once

#include "../evaluation/rule_checks.hpp"
#include "budget.hpp"
#include "mistakes.hpp"

namespace foregone::detail {

/// Makes the calls of the user's code that the next step of a guarded search would make, with as
/// few of our own calls above them as can be.
template <const auto& P, class Job>
constexpr bool retrace() {
    using model = type_of<P>;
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
template <const auto& P, class Job, class... Context>
constexpr auto explain_job() {
    if constexpr (sliced<Job>::outcome() == verdict::faulty) {
        return std::type_identity<model_fault<P, Job>>{};
    } else if constexpr (sliced<Job>::outcome() == verdict::over_budget) {
        return explain_budget<P, Job, Context...>();
    } else {
        return explain_mistake<P, final_state<Job>().mistake.kind, final_state<Job>().mistake.part,
                               Context...>();
    }
}

/// Whether a job has its answer. If not, this raises the error.
template <const auto& P, class Job, class... Context>
constexpr bool check_job() {
    using error [[maybe_unused]] =
        raised<sizeof(typename decltype(explain_job<P, Job, Context...>())::type)>;
    return is_sound<Job>;
}

}  // namespace foregone::detail
