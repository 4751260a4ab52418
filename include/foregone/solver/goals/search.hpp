/// A whole search: its stages, and what each goal does with a row. See docs/solver.md.
#pragma once

#include <cstdint>

#include "../kernel/queue.hpp"
#include "../kernel/root.hpp"
#include "../kernel/space.hpp"
#include "../propagators/objective.hpp"
#include "components.hpp"
#include "earliest.hpp"
#include "engine.hpp"
#include "goal.hpp"
#include "rows.hpp"

namespace foregone::detail::solver {

/// In aspiration.hpp, with which alone a model can have formulas.
template <class Model, class Space>
struct aspiration;

enum class stage : std::uint8_t {
    fresh,
    filtering,
    preparing,
    prepared,
    rooting,      ///< Propagating, before any choice.
    searching,    ///< Within one component.
    showing,      ///< The rows of a solved node.
    moving_base,  ///< Propagating the values that are known to be the earliest.
    probing,      ///< Looking for an earlier row than the incumbent.
    finished,
};

template <solvable_model Model, manner Manner>
struct search : space_for<Model, Manner>, inquiry {
    using space_type = space_for<Model, Manner>;
    static constexpr bool ranks = Model::objective_count != 0;
    static constexpr bool aspires = ranks && Model::has(kind::formula) && space_type::eager;

    /// The least that a row of a table counts: moving on to it, and building it.
    static constexpr std::int64_t cost_of_row =
        2 * cost::choice + cost::test * Model::variable_count;

    solver::stage stage;
    engine<Model, space_type> tree;
    std::uint64_t subtotal;  ///< Of the current component.
    bool scouting;           ///< Only making sure that every component has a row.
    bool has_row;            ///< The incumbent has one for the current component,
    bool has_whole_row;      ///< and for all.
    components<Model> split;
    earliest probes;
    only_if<aspires, aspiration<Model, space_type>> cap;
    only_if<space_type::filters_root, root_filter> filter;

    /// Gives a fresh or a prepared search its goal.
    constexpr void begin(const Model& m, solver::goal wanted,
                         const selection_for<Model>& part = {}) {
        goal = wanted;
        select(m, part, wanted == goal::any, this->now.active, this->absent);
        for (int k = Model::rule_count; k != Model::part_count && wanted == goal::best; ++k)
            this->now.active[k / 64] |= one << k % 64;
    }

    /// Searches until the work reaches `limit`, or until `visit()` returns false for the row in
    /// `value` and `pick`. Returns whether the search has ended.
    constexpr bool advance(const Model& m, std::int64_t limit, auto&& visit) {
        while (!go_on(m, limit) && visit()) continue;
        return has_ended();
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

    [[nodiscard]] constexpr std::int64_t code(const Model& m, int variable,
                                              std::int64_t candidate) const {
        return code_of(m, static_cast<const space_type&>(*this), variable, candidate);
    }

    /// Where the next calls of the user's code begin in a guarded search: a variable, and a
    /// candidate. The variables before it have their `value`.
    constexpr int next_tested(const Model& /*m*/, std::int64_t* /*value*/,
                              std::int64_t& from) const {
        if (tree.propagating || tree.depth == 0) {
            const int checked = this->now.checked;
            const int variable = checked == Model::variable_count ? checked - 1 : checked;
            return from = lowest(*this, variable), variable;
        }
        const choice_point& point = tree.points[tree.depth - 1];
        from = point.rest != 0 || tree.choices.size == point.floor
                   ? point.base
                   : tree.choices.at[tree.choices.size - 1].low;
        return point.variable;
    }

protected:
    /// All of `advance` that does not depend on the visitor. Returns false at a row to show.
    constexpr bool go_on(const Model& m, std::int64_t limit) {
        while (!has_ended() && this->meter.work < limit)
            if (!step(m, *this, limit)) return false;
        return true;
    }

    /// Goes on until it meets a row, ends a stage or reaches the limit. Goals that derive from this
    /// one take the steps themselves in which rows are ranked.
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
            approach_root(m, s);
        }
        return true;
    }

    constexpr bool show_row(space_type& s) {
        stage = stage::showing;
        s.meter.work += goal == goal::all ? cost_of_row : cost::choice;
        return s.mistake.kind != fault::none;
    }

    constexpr void approach_root(const Model& m, space_type& s) {
        if (stage == stage::fresh) {
            stage = open_domains(m, s) ? stage::filtering : stage::finished;
        } else if (stage == stage::filtering) {
            if constexpr (space_type::filters_root)
                if (filter.step(m, s)) return;
            stage = stage::preparing;
        } else if (stage == stage::preparing) {
            if (!prepare_some(m, s)) stage = stage::prepared;
        } else {
            tree.survey(m, s);
            stage = post(m, s) ? stage::rooting : stage::finished;
        }
    }

    constexpr void propagate_base(const Model& m, space_type& s, std::int64_t limit) {
        const outcome result = propagate(m, s, limit);
        if (result == outcome::failed) stage = stage::finished;
        if (result != outcome::stable) return;
        s.set_base();
        if (stage == stage::moving_base) return probe_on(m, s);

        split.count = 1;
        for (int v = 0; v != Model::variable_count; ++v)
            if (s.now.bits[v] == 0) s.incumbent[v] = s.value[v], s.incumbent_pick[v] = s.pick[v];
        if constexpr (space_type::eager)
            if (goal != goal::all) split.find(m, s);
        // One component with no row must not wait for the whole search of another.
        scouting = split.count != 1 && (goal == goal::count || goal == goal::best);
        if (split.count != 1) most_shown = 0;
        total = 1;
        enter_component(m, s);
    }

    constexpr void enter_component(const Model& m, space_type& s) {
        split.enter(s);
        tree.enter(m, s);
        stage = stage::searching;
        subtotal = 0;
        has_row = false;
        tree.in_order = goal == goal::all;
        tree.one_will_do = goal == goal::any || goal == goal::first || scouting;
        tree.ranking = goal == goal::best && !scouting && split.of_objectives == split.current;
        tree.restart(s);
        if constexpr (ranks) objective(s).demand_nothing(s);
        if constexpr (aspires)
            if (tree.ranking) cap.begin(m, s), cap.impose(m, s);
    }

    /// The current component has given all that is asked of it.
    constexpr void leave_component(const Model& m, space_type& s) {
        if (goal == goal::count && !scouting) total = times(total, subtotal);
        if (++split.current == split.count && scouting) split.current = 0, scouting = false;
        if (split.current != split.count) return enter_component(m, s);
        finish(m, s);
    }

    constexpr void finish([[maybe_unused]] const Model& m, [[maybe_unused]] space_type& s) {
        found = true;
        stage = stage::finished;
        if constexpr (ranks)
            if (run r{Model::part_count, 0, 0, 0, 0}; goal == goal::best)
                objective(s).try_on_incumbent(m, s, r);
    }

    static constexpr auto& objective(space_type& s) {
        return static_cast<part_of<kind::objective, space_type>&>(s);
    }

    constexpr void keep_row(space_type& s) {
        for (int i = 0; i != s.scope_size; ++i) {
            const int v = s.scope[i];
            s.incumbent[v] = s.value[v];
            s.incumbent_pick[v] = s.pick[v];
        }
        s.meter.work += cost::test * s.scope_size;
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
            // A dive has left the row as early as its order of tasks allows.
            if (!Model::has(kind::no_overlap)) probes.note_success(s);
            probe_on(m, s);
        } else if (!tree.ranking) {
            make_earliest(m, s);
        } else if constexpr (ranks) {
            demand_better(m, s);
            leap(m, s);
        }
        return false;
    }

    constexpr void demand_better(const Model& m, space_type& s) {
        run r{Model::part_count, 0, 0, 0, 0};
        objective(s).demand_better(m, s, r);
        s.meter.charge(r);
        ++tree.edition;
    }

    constexpr void leap([[maybe_unused]] const Model& m, [[maybe_unused]] space_type& s) {
        if constexpr (aspires)
            if (cap.leaps(s)) tree.restart(s), cap.impose(m, s);
    }

    /// After a whole search under a cap. Returns whether it starts again under a wider one.
    constexpr bool widens([[maybe_unused]] const Model& m, [[maybe_unused]] space_type& s) {
        if constexpr (aspires)
            if (tree.ranking && cap.widens(s, has_row, !tree.has_chosen))
                return tree.restart(s), cap.impose(m, s), true;
        return false;
    }

    constexpr void take_end(const Model& m, space_type& s) {
        if (stage == stage::probing) {
            tree.restart(s);
            probes.rule_out(m, s);
            stage = stage::moving_base;
            return;
        }
        if (widens(m, s)) return;
        if (!has_row) {
            stage = stage::finished;
            return;
        }
        if constexpr (ranks)
            if (tree.ranking && (objective(s).tie_cut || tree.skipped_twins)) {
                objective(s).demanded = demand::tied;
                return make_earliest(m, s);
            }
        leave_component(m, s);
    }

    /// The incumbent is as good as a row can be. A guarded search has met the rows in order.
    constexpr void make_earliest(const Model& m, space_type& s) {
        probes = {};
        if constexpr (decltype(tree)::orders) tree.tasks.by_declaration = true;
        if (!space_type::eager) return leave_component(m, s);
        probe_on(m, s);
    }

    constexpr void probe_on(const Model& m, space_type& s) {
        tree.restart(s);
        const earliest::step next = probes.narrow(m, s);
        if (next == earliest::step::done) return leave_component(m, s);
        stage = next == earliest::step::probe ? stage::probing : stage::moving_base;
    }
};

}  // namespace foregone::detail::solver
