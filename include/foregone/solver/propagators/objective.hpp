/// The bound of branch and bound: whether a node can hold a better row than the incumbent.
#pragma once

#include <cstdint>

#include "../kernel/domains.hpp"
#include "../kernel/propagator.hpp"
#include "kinds.hpp"

namespace foregone::detail::solver {

/// All the rows of a node, against the incumbent, by one objective. Before every variable is fixed,
/// `better` and `tied` may be too kind. `narrowed` asks for more propagation and another look.
enum class place : std::uint8_t { better, tied, worse, unknown, narrowed };

/// What a goal asks of further rows.
enum class demand : std::uint8_t { nothing, better, tied };

/// In formulas/objectives.hpp, with which alone a model can have formulas.
template <class Model>
struct formula_objectives;

/// Whether a row of this node can come before the incumbent.
constexpr bool may_precede(const auto& s) {
    for (int i = 0; i != s.scope_size; ++i)
        if (const int variable = s.scope[i]; lowest(s, variable) != s.incumbent_pick[variable])
            return lowest(s, variable) < s.incumbent_pick[variable];
    return false;
}

/// `Model::ranks[part](model.parts, trial)` is negative if a lambda ranks `value` above the
/// incumbent, and 0 for a tie.
template <class Model>
constexpr place place_by_lambda(const Model& m, const auto& s, int part) {
    const int order = Model::ranks[part](m.parts, s);
    return order < 0 ? place::better : order == 0 ? place::tied : place::worse;
}

/// Where only a better row will do, a tie is cut off too, and noted if it may be earlier: probes
/// for the earliest row follow, and they take only ties. A guarded search has no probes, and keeps
/// such a node.
template <class Model, manner Manner>
    requires(Model::objective_count != 0)
struct propagator<kind::objective, Model, Manner> : propagator_defaults<kind::objective> {
    static constexpr priority urgency = priority::closing;
    static constexpr bool eager = Manner == manner::eager;

    /// Against the incumbent of that `edition`, a node's first `tied` objectives are equal, and the
    /// next is better or not yet known.
    struct standing {
        int edition;
        int tied;
        bool ahead;
    };

    struct node_data {
        standing rank;
    };

    demand demanded;
    int edition;
    bool tie_cut;  ///< A row as good as the incumbent, and earlier, may have been passed over.
    only_if<Model::has(kind::formula), formula_objectives<Model>> formulas;

    /// There is a new incumbent.
    constexpr void demand_better([[maybe_unused]] const Model& m, auto& s,
                                 [[maybe_unused]] run& r) {
        demanded = demand::better;
        ++edition;
        tie_cut = false;
        if constexpr (Model::has(kind::formula)) formulas.measure_row(m, s.mistake, r, s.incumbent);
        // A first objective that is a lambda now turns candidates down like a rule.
        if (eager && m.shapes[Model::rule_count].kind == kind::lambda)
            s.woken[Model::rule_count / 64] |= one << Model::rule_count % 64;
    }

    constexpr void demand_nothing(auto& s) {
        demanded = demand::nothing;
        s.woken[Model::rule_count / 64] &= ~(one << Model::rule_count % 64);
    }

    /// The first objective that is still open at this node, or `part_count`.
    [[nodiscard]] constexpr int first_open(const auto& s) const {
        if (demanded == demand::tied) return Model::part_count;
        int part = Model::rule_count + (s.now.rank.edition == edition ? s.now.rank.tied : 0);
        while (part != Model::part_count && s.now.unfixed[part] == 0) ++part;
        return part;
    }

    constexpr status propagate(const Model& m, auto& s, run& r) {
        const place found = place_node(m, s, r, s.now.rank, false);
        return found == place::worse      ? status::failed
               : found == place::narrowed ? status::again
                                          : status::fixed_point;
    }

    constexpr bool holds(const Model& m, auto& s, run& r) {
        standing rank{};
        return place_node(m, s, r, rank, true) != place::worse;
    }

    /// An eager search has asked its lambdas already.
    constexpr bool confirm(const Model& m, auto& s, run& r) {
        return (eager && !Model::has(kind::formula)) || holds(m, s, r);
    }

    /// The objectives see the best row even if there was nothing to compare it with, so that a
    /// fault in one of them always shows.
    constexpr void try_on_incumbent(const Model& m, auto& s, [[maybe_unused]] run& r) {
        for (int v = 0; v != Model::variable_count; ++v) s.value[v] = s.incumbent[v];
        if constexpr (Model::has(kind::formula))
            formulas.measure_row(m, s.mistake, r, s.incumbent), formulas.check_defined(s.mistake);
        for (int part = Model::rule_count; part != Model::part_count; ++part)
            if (m.shapes[part].kind == kind::lambda) place_by_lambda(m, s, part);
    }

private:
    constexpr place place_by(const Model& m, auto& s, run& r, bool at_row) {
        const bool settled = at_row || s.now.unfixed[r.rule] == 0;
        if constexpr (Model::has(kind::formula))
            if (m.shapes[r.rule].kind == kind::formula)
                return formulas.place_node(
                    m, s, r, s.incumbent, settled, at_row,
                    eager && demanded == demand::better && r.rule + 1 == Model::part_count
                        ? &tie_cut
                        : nullptr);
        if (!(eager ? settled : at_row)) return place::unknown;
        r.cost += cost::call + 2 * cost::test;
        return place_by_lambda(m, s, r.rule);
    }

    constexpr place place_node(const Model& m, auto& s, run& r, standing& rank, bool at_row) {
        if (demanded == demand::nothing) return place::unknown;
        if (rank.edition != edition) rank = {edition, 0, false};
        const bool only_ties = demanded == demand::tied;
        for (int k = rank.tied; k != Model::objective_count && !rank.ahead; ++k) {
            r.rule = Model::rule_count + k;
            const place found = place_by(m, s, r, at_row);
            if (found == place::worse || found == place::narrowed) return found;
            if (found == place::unknown && !only_ties) return found;
            if (found == place::tied && rank.tied == k) ++rank.tied;
            rank.ahead = found == place::better;
        }
        if (rank.ahead) return only_ties ? place::worse : place::better;
        if (only_ties) return place::tied;
        if (!may_precede(s)) return place::worse;
        tie_cut = true;
        return eager ? place::worse : place::tied;
    }
};

}  // namespace foregone::detail::solver
