/// The search that finds, counts, lists or optimises, by depth first and branch and bound. See
/// docs/solver.md.
#pragma once

#include "../constraints/assembly.hpp"
#include "components.hpp"
#include "earliest_row.hpp"
#include "engine.hpp"
#include "goal.hpp"

namespace foregone::detail::solver {

/// The least that a row of a table counts: moving on to it, and building it.
constexpr std::int64_t cost_of_row(int variables) {
    return 2 * cost::choice + cost::test * variables;
}

/// Only a model with formulas includes it.
template <class Model, class Space>
struct objective_probing;

template <class Model, manner Manner>
using space_for = typename assembly<Model, Manner>::space_type;

template <any_model Model, manner Manner>
struct search : space_for<Model, Manner>, inquiry {
    using space_type = space_for<Model, Manner>;
    using store_type = typename space_type::store_type;
    using bound_type = objective_bound<Model, store_type>;
    static constexpr bool ranks = Model::objective_count != 0;
    static constexpr bool probes_objective = ranks && bound_type::has_formulas && store_type::eager;

    solver::stage stage;
    typename engine_of_list<Model, space_type, typename assembly<Model, Manner>::branchers>::type
        tree;
    std::uint64_t subtotal;  ///< Of the current component.
    bool scouting;           ///< Only making sure that every component has a row.
    bool has_row;            ///< The incumbent has one for the current component,
    bool has_whole_row;      ///< and for all.
    components<Model> split;
    earliest_row earliest;
    only_if<probes_objective, objective_probing<Model, space_type>> cap;

    /// The search may be fresh, or have ended with the goal `prepare`.
    constexpr void begin(const Model& m, solver::goal wanted,
                         const selection_for<Model>& part = {}) {
        goal = wanted;
        select(m, static_cast<store_type&>(*this), part, wanted == goal::any, wanted == goal::best);
    }

    constexpr bool advance(const Model& m, std::int64_t limit, auto&& visit) {
        while (!go_on(m, limit) && visit()) continue;
        return has_ended();
    }

    /// Before a slice ends. The first level is always kept, for the first fit.
    constexpr void trim() {
        this->forget_from(tree.depth == 0 || has_ended() ? 1 : tree.path[tree.depth - 1].level + 1);
    }

    [[nodiscard]] constexpr bool has_ended() const {
        return stage == stage::finished || this->mistake.kind != fault::none ||
               (stage == stage::prepared && goal == goal::prepare);
    }

    [[nodiscard]] constexpr phase doing() const {
        if (goal == goal::count || goal == goal::all) return phase::counting;
        if (!has_whole_row) return phase::finding;
        const int ranked = goal == goal::best ? split.of_objectives : -1;
        return split.current < ranked || (split.current == ranked && stage == stage::searching)
                   ? phase::proving
                   : phase::making_earliest;
    }

    /// Where the next calls of the user's code begin in a guarded search: returns a variable, and
    /// sets `from` to a candidate. The variables before it get their codes in `row`.
    constexpr int next_tested(const Model& m, std::int64_t* row, std::int64_t& from) const {
        int variable = this->now.checked - (this->now.checked == Model::variable_count ? 1 : 0);
        from = this->least(variable);
        if (!tree.propagating && tree.depth != 0) {
            variable = tree.path[tree.depth - 1].variable;
            from = tree.path[tree.depth - 1].low;
        }
        for (int v = 0; v != variable; ++v) row[v] = this->code(m, v, this->least(v));
        return variable;
    }

protected:
    /// All of `advance` that does not depend on the visitor. Returns false at a row to show.
    constexpr bool go_on(const Model& m, std::int64_t limit) {
        while (!has_ended() && this->meter.work < limit)
            if (!step(m, *this, limit)) return false;
        return true;
    }

    /// Goes on until it meets a row, ends a stage or reaches the limit. A search that derives from
    /// this one takes the steps itself in which rows are ranked.
    constexpr bool step(const Model& m, space_type& s, std::int64_t limit) {
        if (stage == stage::searching || stage == stage::probing) {
            const finding met = tree.descend(m, s, limit);
            if (met == finding::exhausted) take_end(m, s);
            if (met == finding::solved && take_node(m, s)) return show_row(s);
        } else if (stage == stage::showing) {
            if (next_row(m, s)) return show_row(s);
            stage = stage::searching;
        } else if (stage > stage::prepared) {
            propagate_base(m, s, limit);
        } else {
            stage = approach_root(m, s);
        }
        return true;
    }

    /// Takes one step from `fresh` towards `rooting`, and returns the next stage.
    constexpr solver::stage approach_root(const Model& m, space_type& s) {
        if (stage == stage::fresh) return open_domains(m, s) ? stage::preparing : stage::finished;
        if (stage == stage::preparing) return prepare_some(m, s) ? stage : stage::prepared;
        tree.template call_hooks<&brancher_traits::surveys>(
            [&m = m, &s = s](auto& hooked) { hooked.survey(m, s); });
        return post(m, s) ? stage::rooting : stage::finished;
    }

    constexpr bool show_row(space_type& s) {
        stage = stage::showing;
        s.meter.charge(goal == goal::all ? cost_of_row(Model::variable_count) : cost::choice);
        return s.mistake.kind != fault::none;
    }

    constexpr void propagate_base(const Model& m, space_type& s, std::int64_t limit) {
        const outcome result = s.propagate(m, limit);
        if (result == outcome::failed) stage = stage::finished;
        if (result != outcome::stable) return;
        s.set_base();
        if (stage == stage::moving_base) return probe_on(m, s);

        for (int v = 0; v != Model::variable_count; ++v)
            if (s.is_fixed(v))
                s.incumbent[v] = s.value[v], s.incumbent_candidate[v] = s.candidate[v];
        tree.at.in_order = !store_type::eager || in_input_order || goal == goal::all;
        split.count = 1;
        if constexpr (store_type::eager)
            if (!tree.at.in_order) split.find(m, s);
        // One component with no row must not wait for the whole search of another.
        scouting = split.count != 1 && (goal == goal::count || goal == goal::best);
        if (split.count != 1) most_shown = 0;
        total = 1;
        enter_component(m, s);
    }

    constexpr void enter_component(const Model& m, space_type& s) {
        split.enter(m, s);
        stage = stage::searching;
        subtotal = 0;
        has_row = false;
        tree.at.one_will_do = goal == goal::any || goal == goal::first || scouting;
        tree.at.ranking = goal == goal::best && !scouting && split.of_objectives == split.current;
        tree.at.seeks_earliest = false;
        tree.restart(s);
        if constexpr (ranks) bound().demand_nothing(s);
        if constexpr (probes_objective)
            if (tree.at.ranking) cap.begin(m, s);
    }

    /// The current component has given all that is asked of it.
    constexpr void leave_component(const Model& m, space_type& s) {
        if (goal == goal::count && !scouting) total = times(total, subtotal);
        if (++split.current == split.count && scouting) {
            split.current = 0;
            scouting = false;
        }
        split.current != split.count ? enter_component(m, s) : finish(m, s);
    }

    constexpr void finish([[maybe_unused]] const Model& m, [[maybe_unused]] space_type& s) {
        found = true;
        stage = stage::finished;
        if constexpr (ranks)
            if (goal == goal::best) bound().try_on_incumbent(m, s);
    }

    constexpr bound_type& bound() { return this->propagators; }

    constexpr void keep_row(space_type& s) {
        for (int i = 0; i != s.scope_size; ++i) {
            const int v = s.scope[i];
            s.incumbent[v] = s.value[v];
            s.incumbent_candidate[v] = s.candidate[v];
        }
        s.meter.charge(cost::test * s.scope_size);
        has_row = true;
        if (split.current + 1 == split.count) has_whole_row = true;
    }

    /// Returns whether the rows of this solved node are to be shown.
    constexpr bool take_node(const Model& m, space_type& s) {
        if ((goal == goal::count || goal == goal::all) && !scouting) {
            if (!has_row) keep_row(s);
            if (goal == goal::all) return true;
            const std::uint64_t rows = rows_in_node(s);
            subtotal = rows > countless - subtotal ? countless : subtotal + rows;
            if (subtotal > most_shown) most_shown = 0;
            return most_shown != 0;
        }
        keep_row(s);
        if (goal == goal::any || scouting) {
            leave_component(m, s);
        } else if (stage == stage::probing) {
            note_earlier_row(s);
            probe_on(m, s);
        } else if (!tree.at.ranking) {
            make_earliest(m, s);
        } else if constexpr (ranks) {
            demand_better(m, s);
            try_lower_cap(m, s);
        }
        return false;
    }

    /// For the end of the tree.
    constexpr void take_end(const Model& m, space_type& s) {
        if (stage == stage::probing) {
            tree.restart(s);
            earliest.rule_out(m, s);
            stage = stage::moving_base;
            return;
        }
        if (try_wider_cap(m, s)) return;
        if (!has_row) {
            stage = stage::finished;
            return;
        }
        if constexpr (ranks)
            if (tree.at.ranking && (bound().has_cut_tie || tree.at.skipped_symmetric)) {
                bound().demanded = demand::tied;
                return make_earliest(m, s);
            }
        leave_component(m, s);
    }

    constexpr void demand_better(const Model& m, space_type& s) {
        run r{Model::part_count};
        bound().demand_better(m, s, r);
        s.meter.charge(r);
        ++tree.at.version;
    }

    constexpr void try_lower_cap([[maybe_unused]] const Model& m, [[maybe_unused]] space_type& s) {
        if constexpr (probes_objective)
            if (cap.leaps(s)) tree.restart(s), cap.impose(m, s);
    }

    /// Returns whether the search starts again.
    constexpr bool try_wider_cap([[maybe_unused]] const Model& m, [[maybe_unused]] space_type& s) {
        if constexpr (probes_objective)
            if (tree.at.ranking && cap.widens(s, has_row, !tree.has_chosen)) {
                tree.restart(s);
                cap.impose(m, s);
                return true;
            }
        return false;
    }

    /// The incumbent is as good as a row can be. A search in order has met the earliest first.
    constexpr void make_earliest(const Model& m, space_type& s) {
        earliest = {};
        tree.at.seeks_earliest = true;
        tree.at.in_order || takes_any_row ? leave_component(m, s) : probe_on(m, s);
    }

    constexpr void note_earlier_row(const space_type& s) {
        earliest.halves = !tree.finds_early_rows && s.is_large(s.scope[earliest.position]);
    }

    constexpr void probe_on(const Model& m, space_type& s) {
        tree.restart(s);
        const earliest_row::step next = earliest.narrow(m, static_cast<store_type&>(s));
        if (next == earliest_row::step::done) return leave_component(m, s);
        stage = next == earliest_row::step::probe ? stage::probing : stage::moving_base;
    }
};

}  // namespace foregone::detail::solver
