/// The hook for models, with the plain functions, which run the solver in one go.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "../search/general_search.hpp"
#include "../solver/search.hpp"
#include "attempts.hpp"
#include "explain/mistakes.hpp"
#include "lowered.hpp"
#include "queries.hpp"

namespace foregone::detail {

/// The plain functions cannot recover from a lambda's fault, so they are only eager with no lambda.
/// With no formula either they stay cautious, which needs the least memory.
template <class Model>
using plain_state = solver::state<Model, Model::has_formulas && !Model::has_user_code>;

template <class Model>
struct model_best_search {
    solver_walk<Model, solver::goal::best, true> walk{};
    bool found = false;
    typename Model::row_type row{};

    constexpr progress improve(const Model& m, std::size_t fuel) {
        if (m.mistake.kind != solver::fault::none) return {walk_status::finished};
        if (!walk.begun) solver::begin(m, walk.search, solver::goal::best);
        walk.begun = true;
        const progress made = walk.go_on(m, fuel, ignore_row{});
        if (solver::mistake& flaw = walk.search.mistake;
            walk.search.found && flaw.kind == solver::fault::none) {
            row = m.row_at(walk.search.leader, flaw);
            found = flaw.kind == solver::fault::none;
        }
        return made;
    }
};

template <class Problem>
struct model_search : model_queries {
    using model = typename Problem::lowered_model;
    using row = typename model::row_type;

    static constexpr bool knows_cost = keeps_cost<Problem>;

    using best_search = std::conditional_t<knows_cost, model_best_search<model>,
                                           single_checkpoint<depth_first<Problem>, row>>;

    static constexpr void for_each(const model& m, auto&& visit) {
        plain_state<model> s{};
        begin(m, s, goal::all);
        while (solver::search(m, s, INT64_MAX) == solver::event::row) {
            const row found = m.row_at(s.value, s.mistake);
            if (s.mistake.kind != solver::fault::none || !visit(found)) break;
        }
        stop_on(s.mistake);
    }

    static constexpr std::size_t count_of(const model& m) {
        plain_state<model> s{};
        if (!run(m, s, goal::count)) return 0;
        if (s.total >= SIZE_MAX)
            misuse("foregone: the model has more solutions than a size_t holds.");
        return static_cast<std::size_t>(s.total);
    }

    static constexpr std::optional<row> first_of(const model& m) {
        return leader_of(m, goal::first);
    }

    static constexpr std::optional<row> best_of(const Problem& problem) {
        if constexpr (keeps_cost<Problem>) {
            return leader_of(problem, goal::best);
        } else {
            return general_search<Problem>::best_of(problem);
        }
    }

private:
    static constexpr void begin(const model& m, plain_state<model>& s, goal wanted) {
        stop_on(m.mistake);
        solver::begin(m, s, wanted);
    }

    static constexpr bool run(const model& m, plain_state<model>& s, goal wanted) {
        begin(m, s, wanted);
        solver::search(m, s, INT64_MAX);
        stop_on(s.mistake);
        return s.found;
    }

    static constexpr std::optional<row> leader_of(const model& m, goal wanted) {
        plain_state<model> s{};
        if (!run(m, s, wanted)) return {};
        const row found = m.row_at(s.leader, s.mistake);
        stop_on(s.mistake);
        return found;
    }
};

/// A type derived from a model is searched as one, unless it changes the tree.
template <class Problem, class Model = typename Problem::lowered_model>
concept same_tree = std::same_as<Problem, Model> ||
                    (std::same_as<decltype(&Problem::start), decltype(&Model::start)> &&
                     std::same_as<decltype(&Problem::choices), decltype(&Model::choices)> &&
                     std::same_as<decltype(&Problem::choose), decltype(&Model::choose)> &&
                     std::same_as<decltype(&Problem::done), decltype(&Model::done)> &&
                     std::same_as<decltype(&Problem::solution), decltype(&Model::solution)> &&
                     !has_allows<Problem>);

template <is_model Problem>
    requires same_tree<Problem>
struct search_for<Problem> : model_search<Problem> {};

}  // namespace foregone::detail
