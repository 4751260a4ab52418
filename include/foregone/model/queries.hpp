/// How each query on a model is answered.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "../search/general_search.hpp"
#include "../search/jobs.hpp"
#include "../search/kept_rows.hpp"
#include "../search/slices.hpp"
#include "../solver/search.hpp"
#include "attempts.hpp"
#include "explain/clash.hpp"
#include "explain/failure.hpp"
#include "explain/mistakes.hpp"
#include "lowered.hpp"

namespace foregone::detail {

/// A walk that searches nothing, and visits the rows that a count has kept.
template <class CountJob>
struct kept_row_walk {
    using bare = kept_row_walk;

    struct {
        solver::mistake mistake;
    } search;
    int next;

    template <class Model>
    constexpr progress advance(const Model& m, std::size_t fuel, auto&& visit) {
        const auto& counted = sliced<CountJob>::checkpoint().walk;
        for (std::size_t nodes = 0; next != counted.kept.count && search.mistake.kind == solver::fault::none;) {
            const auto& pick = counted.kept.rows[counted.kept.order[next++]].pick;
            std::int64_t value[Model::slot_count]{};
            for (int slot = 0; slot != Model::slot_count; ++slot)
                value[slot] = solver::code_of(m, counted.search, slot, pick[slot]);
            if (!visit(m.row_at(value, search.mistake)) || ++nodes == fuel) return {walk_status::paused, 0};
        }
        return {walk_status::finished, 0};
    }
};

template <const auto& Model>
struct count_too_large {
    static_assert(never<count_too_large>,
                  "foregone: the model has more solutions than a size_t holds. Ask solvable<P>, or "
                  "count a part of it.");
};

/// Whether a count keeps all its rows, and ends within a few slices: under a second's work.
template <class Job, std::size_t Slice = 1>
constexpr bool is_brief() {
    constexpr std::size_t few_slices = 6;
    using now = slice<Job, Slice>;
    if constexpr (Slice > few_slices || std::is_void_v<typename now::result>) {
        return false;
    } else if constexpr (!now::latest::get().walk.search.reporting) {
        return false;
    } else if constexpr (now::pacing::get().state == verdict::running) {
        return is_brief<Job, Slice + 1>();
    } else {
        return now::pacing::get().state == verdict::answered;
    }
}

/// The plain functions cannot recover from a lambda's fault, so they are only eager with no lambda.
/// With no formula either they stay cautious, which needs the least memory.
template <class Model>
using plain_state = solver::state<Model, Model::has_formulas && !Model::has_user_code>;

template <class Problem>
concept keeps_cost = std::same_as<Problem, typename Problem::lowered_model> ||
                     std::same_as<decltype(&Problem::cost), decltype(&Problem::lowered_model::cost)>;

template <class Problem>
struct model_search {
    using model = typename Problem::lowered_model;
    using row = typename model::row_type;
    using goal = solver::goal;

    template <const auto& P>
    using validation = mistake_error<P, P.mistake.kind, P.mistake.part>;

    template <const auto& P>
    static constexpr bool counted() {
        return model_answer<P, goal::count>::sound;
    }

    template <const auto& P>
    static constexpr std::size_t count() {
        if constexpr (counted<P>() && total<P> >= SIZE_MAX) {
            using error [[maybe_unused]] = raised<sizeof(count_too_large<P>)>;
        }
        return static_cast<std::size_t>(total<P>);
    }

    template <const auto& P>
    static constexpr auto table() {
        if constexpr (!counted<P>()) {
            return std::array<row, 1>{};
        } else if constexpr (total<P> == 0) {
            return std::array<row, 0>{};
        } else if constexpr (total<P> > max_rows<row>) {
            using error [[maybe_unused]] =
                raised<sizeof(table_too_large<found<(total<P> < SIZE_MAX ? total<P> : SIZE_MAX)>, at_most<max_rows<row>>>)>;
            return std::array<row, 1>{};
        } else if constexpr (!decltype(explain_attempt<P, listing<P>>())::type::value) {
            return std::array<row, 1>{};
        } else {
            return join_rows<typename listing<P>::job>();
        }
    }

    template <const auto& P>
    static constexpr bool solvable() {
        using answer = model_answer<P, goal::any>;
        return !answer::sound || final_state<typename answer::job>().found;
    }

    template <const auto& P>
    static constexpr auto first() {
        return leader<P, goal::first>();
    }

    /// A first objective that is a lambda of all variables cuts nothing off. If the rows are few and
    /// soon found, `best` then reads those that `count` has kept, and the two share one search.
    template <const auto& P, class... Context>
    static constexpr auto best() {
        if constexpr (!keeps_cost<Problem> || shares_count<P>()) {
            if constexpr (!counted<P>()) {
                return row{};
            } else if constexpr (total<P> == 0) {
                using error [[maybe_unused]] =
                    raised<sizeof(typename decltype(explain_unsolvable<P, Context...>())::type)>;
                return row{};
            } else if constexpr (!decltype(explain_attempt<P, listing<P>>())::type::value) {
                return row{};
            } else {
                return only_row<P, best_job<P, replay<typename listing<P>::job>>>();
            }
        } else {
            return leader<P, goal::best, Context...>();
        }
    }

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
        if (s.total >= SIZE_MAX) misuse("foregone: the model has more solutions than a size_t holds.");
        return static_cast<std::size_t>(s.total);
    }

    static constexpr std::optional<row> first_of(const model& m) { return leader_of(m, goal::first); }

    static constexpr std::optional<row> best_of(const Problem& problem) {
        if constexpr (keeps_cost<Problem>) {
            return leader_of(problem, goal::best);
        } else {
            return general_search<Problem>::best_of(problem);
        }
    }

private:
    template <const auto& P>
    using count_job = typename attempt_of<P, goal::count>::job;

    template <const auto& P>
    static constexpr std::uint64_t total = final_state<count_job<P>>().found ? final_state<count_job<P>>().total : 0;

    template <const auto& P>
    static auto pick_listing() {
        constexpr auto rows = static_cast<std::size_t>(total<P>);
        if constexpr (final_state<count_job<P>>().reporting) {
            return attempted<collect_job<P, kept_row_walk<count_job<P>>, rows>>{};
        } else {
            return attempt_of<P, goal::all, whole_model<P>, rows>{};
        }
    }

    /// The job that has all rows, in order.
    template <const auto& P>
    using listing = decltype(pick_listing<P>());

    template <const auto& P>
    static constexpr bool shares_count() {
        constexpr solver::part_shape shape = P.shapes[model::rule_count];
        if constexpr (model::has_formulas || prepared_apart<model> ||
                      shape.named / solver::one_slot != model::slot_count) {
            return false;
        } else {
            return is_brief<model_job<P, goal::count, manner::eager, whole_model<P>>>();
        }
    }

    template <const auto& P, class Job>
    static constexpr auto leading_row() {
        struct {
            solver::mistake flaw{};
            row values = P.row_at(final_state<Job>().leader, flaw);
        } built;
        return built;
    }

    template <const auto& P, goal Goal, class... Context>
    static constexpr auto leader() {
        using answer = model_answer<P, Goal, Context...>;
        if constexpr (!answer::sound) {
            return row{};
        } else if constexpr (!final_state<typename answer::job>().found) {
            using error [[maybe_unused]] =
                raised<sizeof(typename decltype(explain_unsolvable<P, Context...>())::type)>;
            return row{};
        } else {
            constexpr auto built = leading_row<P, typename answer::job>();
            using error [[maybe_unused]] = raised<sizeof(mistake_error<P, built.flaw.kind, built.flaw.part>)>;
            return built.values;
        }
    }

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
concept same_tree =
    std::same_as<Problem, Model> ||
    (std::same_as<decltype(&Problem::start), decltype(&Model::start)> &&
     std::same_as<decltype(&Problem::choices), decltype(&Model::choices)> &&
     std::same_as<decltype(&Problem::choose), decltype(&Model::choose)> &&
     std::same_as<decltype(&Problem::done), decltype(&Model::done)> &&
     std::same_as<decltype(&Problem::solution), decltype(&Model::solution)> && !has_allows<Problem>);

template <is_model Problem>
    requires same_tree<Problem>
struct search_for<Problem> : model_search<Problem> {};

}  // namespace foregone::detail
