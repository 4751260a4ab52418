/// Runs the jobs of a model's plan, until one has the answer or the error.
#pragma once

#include "model_jobs.hpp"

namespace foregone::detail {

template <class Job, bool Needed>
concept has_failed = Needed && !answered<Job>;

/// Returns something whose `type` is the job that ends the plan.
template <const auto& P, auto Asked>
constexpr auto attempt_model() {
    constexpr solver::plan steps =
        plan_for(P, Asked.goal, Asked.goal == solver::goal::all ? Asked.amount : 0, Asked.ranker);
    using first = model_job<P, Asked, steps.first>;
    using after_fault = model_job<P, Asked, steps.after_fault>;
    using after_budget = model_job<P, Asked, steps.after_budget>;
    using prepared = preparation<P, Asked.part>;
    constexpr bool prepares = steps.first >= method::eager && prepared_apart<type_of<P>>;
    if constexpr (has_failed<prepared, prepares>) {
        return std::conditional<steps.after_fault != method::none, after_fault, prepared>{};
    } else if constexpr (steps.after_fault != method::none &&
                         sliced<first>::outcome() == verdict::faulty) {
        return std::type_identity<after_fault>{};
    } else if constexpr (steps.after_budget != method::none &&
                         sliced<first>::outcome() == verdict::over_budget) {
        return std::conditional<answered<after_budget>, after_budget, first>{};
    } else {
        return std::type_identity<first>{};
    }
}

template <const auto& P, solver::goal Goal, auto Part = whole_model<P>, std::uint64_t Amount = 0,
          solver::ranker Ranker = solver::ranker::none>
using job_of = typename decltype(attempt_model<P, model_request<selection_of<P>>{Goal, Part, Amount,
                                                                                 Ranker}>())::type;

template <class Job>
concept is_sound = answered<Job> && final_state<Job>().mistake.kind == solver::fault::none;

}  // namespace foregone::detail
