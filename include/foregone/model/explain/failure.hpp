/// The error that a model's search ended in, if any.
#pragma once

#include <type_traits>

#include "../../search/diagnostics.hpp"
#include "../../search/slices.hpp"
#include "../../solver/search.hpp"
#include "../attempts.hpp"
#include "budget.hpp"
#include "mistakes.hpp"

namespace foregone::detail {

/// The step that failed runs again, unguarded, and the compiler reports it in its own words.
template <const auto& P, class Job>
struct model_fault {
    using walk = decltype(Job::checkpoint::walk);
    static constexpr auto node = walk{sliced<Job>::checkpoint().walk}.advance(P, 1, ignore_row{});
    using error = raised<sizeof(node)>;
    static constexpr bool value = false;
};

/// Returns something whose `type` raises the error, and has a `value` that says whether all is well.
template <const auto& P, class Attempt, class... Context>
auto explain_attempt() {
    using job = typename Attempt::job;
    if constexpr (sliced<job>::outcome() == verdict::faulty) {
        return std::type_identity<model_fault<P, job>>{};
    } else if constexpr (sliced<job>::outcome() == verdict::over_budget) {
        return explain_budget<P, typename Attempt::witness, Context...>();
    } else {
        return explain_mistake<P, final_state<job>().mistake.kind, final_state<job>().mistake.part>();
    }
}

/// A model's search for one goal. Naming `sound` raises its error.
template <const auto& P, solver::goal Goal, class... Context>
struct model_answer {
    using job = typename attempt_of<P, Goal>::job;
    using error = typename decltype(explain_attempt<P, attempt_of<P, Goal>, Context...>())::type;
    static constexpr bool sound = error::value;
};

}  // namespace foregone::detail
