/// The queries of a model that are one search on the host, with no shards.
#pragma once

#include "../request.hpp"
#include "model_search.hpp"

namespace foregone::detail::host {

template <class Problem>
concept can_rank = solved_as_model<Problem> && Problem::objective_count != 0;

template <solver::ranker Ranker, class Model>
outcome rank_rows(const Model& m, query asked, std::uint64_t amount, meter& shown) {
    bool stalls = false;
    const solver::goal goal =
        asked == query::any_solution ? solver::goal::first : solver::goal::best;
    solver_result result =
        solver_query<Model, Ranker>{.goal = goal, .amount = amount}.run(m, shown, stalls);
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
        fail("best_found has found no row in " + std::to_string(amount) +
             " nodes. Give it more, as in QUERIES best_found 100000000.");
    return {asked, result.rows.size(), std::move(result.rows), amount, result.proven};
}

}  // namespace foregone::detail::host
