/// `best_rows`, `pareto_rows` and `best_found` on the host. Each is one search, with no shards.
#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "../../solver/goals/improvement.hpp"
#include "../../solver/goals/pareto.hpp"
#include "../../solver/goals/runners_up.hpp"
#include "faults.hpp"
#include "meter.hpp"
#include "model_search.hpp"
#include "request.hpp"
#include "solver_run.hpp"

namespace foregone::detail::host {

template <class Problem>
concept can_rank =
    solved_as_model<Problem> && search_for<Problem>::knows_cost && Problem::objective_count != 0;

template <template <class, solver::manner> class Search, class Model>
outcome rank_rows(const Model& m, query asked, std::uint64_t aim, meter& shown) {
    bool stalls = false;
    solver_result result =
        solver_query<Model, Search>{
            .goal = solver::goal::best,
            .aim = asked == query::best_found ? solver::with_budget_floor(aim) : aim}
            .run(m, shown, stalls);
    fail_unless_done(result.end);
    for (const route& steps : result.rows)
        if (result.mistake.kind == solver::fault::none)
            static_cast<void>(
                m.row_at(route_codes<Model>{steps_of(steps).data()}.value, result.mistake));
    if (result.mistake.kind != solver::fault::none) fail_on_mistake(m, result.mistake);
    if (result.overflowed)
        fail("best_rows and pareto_rows keep at most " +
             std::to_string(solver::ranked_rows<Model>::capacity) +
             " rows of this model. Ask for fewer, or round an objective.");
    if (!result.proven && result.rows.empty())
        fail("best_found has found no row in " + std::to_string(aim) +
             " nodes. Give it more, as in QUERIES best_found 100000000.");
    return {asked, result.rows.size(), std::move(result.rows), aim, result.proven};
}

}  // namespace foregone::detail::host
