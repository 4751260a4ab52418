/// The solver as sliced jobs, and the order in which they are tried. See docs/solver.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../search/diagnostics.hpp"
#include "../search/jobs.hpp"
#include "../search/pace.hpp"
#include "../search/slices.hpp"
#include "../search/turns.hpp"
#include "../solver/row_store.hpp"
#include "../solver/search.hpp"
#include "lowered.hpp"

namespace foregone::detail {

template <const auto& P>
using model_of = typename type_of<P>::lowered_model;

template <const auto& P>
using selection_of = solver::selection<model_of<P>::rule_count, model_of<P>::slot_count>;

enum class manner : std::uint8_t { eager, cautious };

template <class Model, solver::goal Goal, bool Eager>
struct solver_walk {
    solver::state<Model, Eager> search;
    solver::only_if<Goal == solver::goal::count, solver::row_store<Model::slot_count>> kept;
    bool begun;

    /// Searches for about `fuel` nodes. `visit` gets each row of `goal::all`, and pauses the walk
    /// by returning false.
    constexpr progress go_on(const Model& m, std::size_t fuel, [[maybe_unused]] auto&& visit) {
        constexpr int factor = decltype(search)::narrows ? solver::work::narrowing_factor : 1;
        constexpr int per_node = solver::work::per_node;
        const std::int64_t start = search.work * factor / per_node;
        const std::int64_t limit =
            (per_node * (start + static_cast<std::int64_t>(fuel)) + factor - 1) / factor;
        solver::event last = solver::search(m, search, limit);
        for (; last == solver::event::row; last = solver::search(m, search, limit)) {
            if constexpr (Goal == solver::goal::count) {
                kept.add_reported(search);
            } else if constexpr (Goal == solver::goal::all) {
                if (Eager) search.work += solver::work::choice + Model::slot_count;
                if (!visit(m.row_at(search.value, search.mistake))) break;
            }
        }
        return {last == solver::event::exhausted ? walk_status::finished : walk_status::paused,
                static_cast<std::size_t>(search.work * factor / per_node - start)};
    }
};

template <const auto& P, solver::goal Goal, manner Manner, auto Part, class Warm = void>
struct model_job;

/// The rules among `part` that filter domains. A search for a clash changes the others far more
/// often, and need not filter again then.
template <class Model, class Selection>
constexpr Selection filters_among(const Model& m, Selection part) {
    for (int i = 0; i != Model::rule_count + Model::slot_count; ++i) {
        const bool filters =
            i < Model::rule_count && (m.shapes[i].form == solver::part_form::each
                                          ? m.shapes[i].named == 0
                                          : m.shapes[i].form == solver::part_form::whole &&
                                                m.shapes[i].named < 2 * solver::one_slot);
        part.dropped[i] = filters && part.dropped[i];
    }
    return part;
}

template <const auto& P>
inline constexpr selection_of<P> whole_model = filters_among(P, selection_of<P>{});

/// Filtering a table takes long enough to be a job of its own, which all queries start from.
template <class Model>
concept prepared_apart = Model::has_element_rules;

template <const auto& P, auto Part>
using preparation = model_job<P, solver::goal::prepare, manner::eager, filters_among(P, Part)>;

/// The solver's state where a job ended.
template <class Job>
constexpr decltype(auto) final_state() {
    if constexpr (std::is_reference_v<decltype(sliced<Job>::checkpoint())>) {
        return (sliced<Job>::checkpoint().walk.search);
    } else {
        return decltype(Job::checkpoint::walk.search){};
    }
}

/// `Warm` is void, or a job with the same rules whose supports this one goes on with.
template <const auto& P, solver::goal Goal, manner Manner, auto Part, class Warm = void>
struct model_walk : solver_walk<model_of<P>, Goal, Manner == manner::eager> {
    using bare = model_walk;

    constexpr progress advance(const model_of<P>& m, std::size_t fuel, auto&& visit) {
        if (!this->begun) {
            if constexpr (Manner == manner::eager && Goal != solver::goal::prepare &&
                          prepared_apart<model_of<P>>)
                this->search = sliced<preparation<P, Part>>::checkpoint().walk.search;
            if constexpr (!std::is_void_v<Warm>) {
                if constexpr (final_state<Warm>().supports.lasting)
                    this->search.supports = final_state<Warm>().supports;
                this->search.supports.lasting = true;
            }
            solver::begin(m, this->search, Goal, Part);
            this->search.reporting = this->begun = true;
        }
        return this->go_on(m, fuel, visit);
    }
};

/// How many nodes of an eager search take as long as a whole evaluation: on GCC about 8 s and 250
/// MB, on Clang about 4 s.
inline constexpr std::uint64_t eager_evaluation =
    nodes_per_evaluation == std::size_t{1} << 15 ? 170'000 : 300'000;

/// The solver's own work is counted by its time, but a lambda's cost is unknown. So slices stay
/// short for a search of some seconds, and then double until one overruns, which measures it. That
/// overrun and the slices before it took two or three evaluations.
template <class Model, manner Manner>
constexpr pace opening_pace() {
    if (Manner == manner::cautious) return {};
    return {{.first_fuel = Model::has_user_code ? 4096 : 32768,
             .most_fuel = nodes_per_evaluation,
             .first_patience = 16,
             .patience = 1,
             .second_cut = 2,
             .dear_below = SIZE_MAX,
             .slice_charge = eager_evaluation,
             .overrun_charge = 2 * eager_evaluation}};
}

template <const auto& P, solver::goal Goal, manner Manner, auto Part, class Warm>
struct model_job : search_job<P> {
    struct checkpoint {
        model_walk<P, Goal, Manner, Part, Warm> walk{};
        progress made{};
    };

    static constexpr pace opening() { return opening_pace<model_of<P>, Manner>(); }

    static constexpr checkpoint resume(const checkpoint& before, std::size_t fuel) {
        checkpoint next = before;
        next.made = next.walk.advance(P, fuel, ignore_row{});
        return next;
    }
};

template <const auto& P, manner Manner, auto Part, std::size_t Rows>
struct model_table_job : collect_job<P, model_walk<P, solver::goal::all, Manner, Part>, Rows> {
    static constexpr pace opening() { return opening_pace<model_of<P>, Manner>(); }
};

template <const auto& P, solver::goal Goal, manner Manner, auto Part, std::size_t Rows,
          class Warm = void>
using job_for =
    std::conditional_t<Goal == solver::goal::all, model_table_job<P, Manner, Part, Rows>,
                       model_job<P, Goal, Manner, Part, Warm>>;

/// The least that an eager search counts for a row of a table: one choice, and building it.
template <class Model>
inline constexpr std::uint64_t nodes_per_row =
    (2 * solver::work::choice + Model::slot_count) * solver::work::narrowing_factor /
    solver::work::per_node;

/// `job` has the answer or the error. `witness` is the job to ask where the time went.
template <class Job, class Witness = Job>
struct attempted {
    using job = Job;
    using witness = Witness;
};

/// Whether a domain is too wide to look ahead in. The eager search then has no edge but its order.
constexpr bool is_blind(const auto& m) {
    for (const solver::slot_domain& domain : m.domains)
        if (domain.size > solver::widest_trimmed) return true;
    return false;
}

/// Whether a cautious search is sure to run out: for a goal that needs the whole tree, it tries
/// every combination of the slots up to the first that a rule tests.
template <class Model>
constexpr bool is_past_caution(const Model& m, solver::goal goal, std::uint64_t budget) {
    if (goal == solver::goal::any || goal == solver::goal::first) return false;
    std::uint64_t tests = 1;
    bool tested = false;
    for (int slot = 0; slot != Model::slot_count && !tested; ++slot) {
        tests = solver::times(tests, static_cast<std::uint64_t>(m.domains[slot].size));
        for (int rule = 0; rule != Model::rule_count; ++rule)
            tested = tested || ((m.touching[slot][rule / 64] >> rule % 64 & 1) != 0 &&
                                m.shapes[rule].last_named <= slot);
    }
    // The first mask of tests is free.
    return tests > 64 && tests / solver::work::per_node > budget;
}

/// The eager search goes first. If it calls a lambda where that faults, or runs out of budget, the
/// cautious one has its turn. On a model of lambdas either may be far the quicker, so they take
/// turns.
template <const auto& P, solver::goal Goal, auto Part, std::size_t Rows, class Warm>
constexpr auto attempt_model() {
    using eager = job_for<P, Goal, manner::eager, Part, Rows, Warm>;
    using cautious = job_for<P, Goal, manner::cautious, Part, Rows>;
    constexpr bool prepared = [] {
        if constexpr (prepared_apart<model_of<P>>) return answered<preparation<P, Part>>;
        return true;
    }();
    constexpr bool too_many =
        !model_of<P>::has_formulas && Rows > eager::budget() / nodes_per_row<model_of<P>>;
    if constexpr (!prepared || too_many) {
        return attempted<cautious>{};
    } else if constexpr (model_of<P>::has_formulas || is_past_caution(P, Goal, eager::budget())) {
        return attempted<
            std::conditional_t<sliced<eager>::outcome() == verdict::faulty, cautious, eager>>{};
    } else if constexpr (decltype(second_is_quicker<eager, cautious, is_blind(P)>())::value) {
        return attempted<cautious>{};
    } else if constexpr (answered<eager>) {
        return attempted<eager>{};
    } else {
        return attempted<cautious, std::conditional_t<sliced<eager>::outcome() == verdict::faulty,
                                                      cautious, eager>>{};
    }
}

template <const auto& P, solver::goal Goal, auto Part = whole_model<P>, std::size_t Rows = 0,
          class Warm = void>
using attempt_of = decltype(attempt_model<P, Goal, Part, Rows, Warm>());

}  // namespace foregone::detail
