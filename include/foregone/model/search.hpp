/// The hook for models, with the plain functions, which run a search in one go.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "../search/general_search.hpp"
#include "../solver/goals/search.hpp"
#include "../support/intrinsics.hpp"
#include "attempts.hpp"
#include "explain/mistakes.hpp"
#include "lowered.hpp"
#include "nested_loops.hpp"
#include "queries.hpp"

namespace foregone::detail {

/// The plain functions cannot recover from a fault, so they are only eager with no code of the
/// user's. A model with no formula starts with nested loops, which need the least stack.
template <class Model>
struct run_time_search {
    using opening = typename Model::template search_type<
        Model::is_plain || Model::has_user_code ? manner::guarded : manner::eager>;
    using propagating = solver::search<Model, manner::guarded>;

    /// Loops that have not ended after this many nodes, some milliseconds on a PC, give way to a
    /// search that propagates `all_different`,
    static constexpr std::uint64_t most_plain_nodes = 100'000;
    /// provided that its state takes no more of the stack than this.
    static constexpr std::uint32_t most_bytes = sizeof(void*) > 4 ? 262'144 : 8192;

    static constexpr bool may_give_way() {
        if constexpr (Model::is_plain && Model::has(solver::kind::distinct))
            return sizeof(propagating) <= most_bytes;
        return false;
    }

    /// Calls `visit(search)` at each row of `goal::all` until it returns false, and returns
    /// `conclude(search)`.
    static constexpr auto run(const Model& m, solver::goal wanted, const auto& visit,
                              const auto& conclude) {
        opening s{};
        s.begin(m, wanted);
        std::int64_t limit = INT64_MAX;
        if constexpr (may_give_way())
            for (const bool by_code : m.by_code)
                if (by_code) limit = s.meter.after(most_plain_nodes);
        bool more = true;
        [[maybe_unused]] const bool ended =
            s.advance(m, limit, [&, &visit = visit] { return more = visit(s); });
        if constexpr (may_give_way())
            if (more && !ended) return run_again(m, wanted, s.total, visit, conclude);
        return conclude(s);
    }

private:
    /// A call of its own, so that only a long search takes its stack.
    [[gnu::noinline]] static constexpr auto run_again(const Model& m, solver::goal wanted,
                                                      std::uint64_t visited, const auto& visit,
                                                      const auto& conclude) {
        propagating s{};
        s.begin(m, wanted);
        s.advance(m, INT64_MAX,
                  [&, &visit = visit] { return visited == 0 ? visit(s) : (--visited, true); });
        return conclude(s);
    }
};

template <class Model>
struct model_best_search {
    solver::search<Model, manner::eager> search{};
    bool begun = false;
    bool found = false;
    typename Model::row_type row{};

    constexpr progress improve(const Model& m, std::size_t fuel) {
        if (m.mistake.kind != solver::fault::none) return {walk_status::finished};
        if (!begun) search.begin(m, solver::goal::best);
        begun = true;
        const progress made = search_on(m, search, fuel, no_visit{});
        if (search.found && search.mistake.kind == solver::fault::none) {
            row = m.row_at(search.incumbent, search.mistake);
            found = search.mistake.kind == solver::fault::none;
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
        stop_on(m.mistake);
        run_time_search<model>::run(
            m, goal::all,
            [&m = m, &visit = visit](auto& s) -> bool {
                const row found = m.row_at(s.value, s.mistake);
                return s.mistake.kind == solver::fault::none && visit(found);
            },
            [](const auto& s) { stop_on(s.mistake); });
    }

    static constexpr std::size_t count_of(const model& m) {
        stop_on(m.mistake);
        return run_time_search<model>::run(m, goal::count, ignore_row{}, [](const auto& s) {
            stop_on(s.mistake);
            if (s.found && s.total >= SIZE_MAX)
                misuse("foregone: the model has more solutions than a size_t holds.");
            return s.found ? static_cast<std::size_t>(s.total) : 0;
        });
    }

    static constexpr std::optional<row> first_of(const model& m) {
        return incumbent_of(m, goal::first);
    }

    static constexpr std::optional<row> best_of(const Problem& problem) {
        if constexpr (keeps_cost<Problem>) {
            return incumbent_of(problem, goal::best);
        } else {
            return general_search<Problem>::best_of(problem);
        }
    }

private:
    static constexpr std::optional<row> incumbent_of(const model& m, goal wanted) {
        stop_on(m.mistake);
        return run_time_search<model>::run(m, wanted, ignore_row{},
                                           [&m = m](auto& s) -> std::optional<row> {
                                               stop_on(s.mistake);
                                               if (!s.found) return {};
                                               const row found = m.row_at(s.incumbent, s.mistake);
                                               stop_on(s.mistake);
                                               return found;
                                           });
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
