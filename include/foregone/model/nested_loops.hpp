/// The guarded search of a model with no formula: nested loops over the variables, as a problem
/// for the walk of search/. It draws no consequences, so its nodes and its state are the cheapest
/// there are. It has the members of `solver::search` that queries use.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../search/choices.hpp"
#include "../search/walk.hpp"
#include "../solver/goals/goal.hpp"
#include "../solver/kernel/root.hpp"
#include "../solver/propagators/groups.hpp"
#include "../solver/propagators/in_order.hpp"
#include "../solver/propagators/objective.hpp"
#include "../support/intrinsics.hpp"
#include "tree_view.hpp"

namespace foregone::detail {

/// A value that is taken counts a node, and one that is tested a third of one.
inline constexpr std::int64_t plain_test_cost = solver::cost::per_node / 3;

template <class Model>
struct plain_row : solver::trial<Model::variable_count> {
    static constexpr bool eager = false;

    solver::meter<Model::part_count> meter;
    std::int64_t pick[Model::variable_count];
    tree_position entry[Model::variable_count + 1];  ///< At the next variable that is not absent.
    solver::bit_set active[Model::part_sets];
    bool absent[Model::variable_count];
    solver::bit_set resumed;  ///< The choices of the node that is listed next, if they are known.
    solver::mistake mistake;
};

/// The values stay in one row, since going back to a variable leaves those before it as they are.
template <class Model>
struct plain_tree {
    static constexpr std::size_t max_depth = tree_position::most_digits * Model::variable_count;

    using foregone_self_paced = void;

    const Model& m;
    plain_row<Model>& s;
    std::int64_t limit;

    [[nodiscard]] constexpr tree_position start() const { return s.entry[0]; }

    [[nodiscard]] constexpr bit_indices choices(const tree_position& at) const {
        if (const solver::bit_set known = s.resumed; known != 0)
            return s.resumed = 0, bit_indices{known};
        const solver::initial_domain& d = m.domains[at.slot];
        const std::int64_t base = 64 * at.digits;
        const solver::bit_set all = solver::first_bits(((d.size - 1) >> at.shift) - base + 1);
        if (at.shift != 0) return bit_indices{all};
        solver::run r{Model::part_count, 0, 0, 0, 0};
        const solver::bit_set kept =
            solver::keep_in_order(m, s, r, s.active,
                                  {at.slot, d.first + d.step * base, d.step,
                                   d.step > 0 ? nullptr : m.codes + d.first + base},
                                  all, plain_test_cost, typename Model::kind_list{});
        s.meter.work += r.cost, s.meter.spent[r.rule] += r.cost;
        return bit_indices{kept};
    }

    constexpr void choose(tree_position& at, int digit) const {
        const std::int64_t candidate = at.digits = 64 * at.digits + digit;
        if ((at.shift -= 6) >= 0) return;
        const solver::initial_domain& d = m.domains[at.slot];
        s.pick[at.slot] = candidate;
        s.value[at.slot] = d.step > 0 ? d.first + d.step * candidate : m.codes[d.first + candidate];
        s.meter.work += solver::cost::per_node;
        at = s.entry[at.slot + 1];
    }

    static constexpr bool done(const tree_position& at) { return at.slot == Model::variable_count; }
    static constexpr int solution(const tree_position& /*at*/) { return 0; }

    constexpr void resume(solver::bit_set rest) const { s.resumed = rest; }
    [[nodiscard]] constexpr bool is_due_to_pause() const { return s.meter.work >= limit; }
};

template <class Model>
struct nested_loops : plain_row<Model>, solver::inquiry {
    depth_first<plain_tree<Model>> walk;
    bool finished;

    constexpr void begin(const Model& m, solver::goal wanted,
                         const solver::selection_for<Model>& part = {}) {
        goal = wanted;
        solver::select(m, part, wanted == solver::goal::any, this->active, this->absent);
        this->entry[Model::variable_count].slot = Model::variable_count;
        for (int v = Model::variable_count; v-- != 0;) {
            if (m.domains[v].size == 0) finished = true;
            const tree_position own{v, leading_shift(m.domains[v].size), 0};
            this->entry[v] = this->absent[v] ? tree_position{this->entry[v + 1]} : own;
        }
        if constexpr (Model::has(solver::kind::distinct))
            finished = finished || solver::is_outnumbered(m, this->active, this->absent, nullptr);
    }

    constexpr bool advance(const Model& m, std::int64_t limit, auto&& visit) {
        const plain_tree<Model> tree{m, *this, limit};
        bool wanted = true;
        const auto take = [&, &m = m, &visit = visit](int /*solution*/) {
            return wanted = take_row(m) ? visit() : !finished;
        };
        // The tree says when to pause, so the fuel need only not run out first.
        while (wanted && !finished && this->meter.work < limit)
            if (walk.advance(tree, PTRDIFF_MAX, take).status == walk_status::finished)
                finished = true;
        return finished || this->mistake.kind != solver::fault::none;
    }

    [[nodiscard]] constexpr solver::phase doing() const {
        using enum solver::goal;
        return goal == count || goal == all ? solver::phase::counting
               : found                      ? solver::phase::proving
                                            : solver::phase::finding;
    }

    static constexpr std::int64_t code(const Model& m, int variable, std::int64_t candidate) {
        return m.code_in(variable, candidate);
    }

    /// See `solver::search`. The next choice is made in `row`.
    constexpr int next_tested(const Model& m, std::int64_t* row, std::int64_t& from) const {
        std::size_t depth = walk.height;
        while (depth != 0 && walk.path[depth - 1].rest == 0) --depth;
        if (from = 0; depth == 0) return 0;
        const tree_position at = walk.path[depth - 1].saved;
        const std::int64_t digits =
            64 * at.digits + FOREGONE_DETAIL_LOWEST_BIT(walk.path[depth - 1].rest);
        if (at.shift != 0 || at.slot + 1 == Model::variable_count)
            return from = digits << at.shift, at.slot;
        row[at.slot] = m.code_in(at.slot, digits);
        return at.slot + 1;
    }

private:
    /// Returns whether the row is to be shown.
    constexpr bool take_row([[maybe_unused]] const Model& m) {
        using enum solver::goal;
        bool leads = !found;
        if constexpr (Model::objective_count != 0)
            if (goal == best && found) leads = is_better(m);
        if (leads) {
            for (int v = 0; v != Model::variable_count; ++v) this->incumbent[v] = this->value[v];
            finished = goal == any || goal == first;
            // The objectives see even an only row, so that a fault in one of them always shows.
            if constexpr (Model::objective_count != 0)
                if (goal == best && !found) is_better(m);
            found = true;
        }
        if (++total > most_shown) most_shown = 0;
        return goal == all || most_shown != 0;
    }

    constexpr bool is_better(const Model& m) const {
        for (int part = Model::rule_count; part != Model::part_count; ++part)
            if (const int order = Model::ranks[part](m.parts, *this); order != 0) return order < 0;
        return false;
    }
};

}  // namespace foregone::detail
