/// The bound of branch and bound: whether a node can hold a better row than the incumbent.
#pragma once

#include "../../kernel/rows.hpp"
#include "../../kinds.hpp"

namespace foregone::detail::solver {

/// All the rows of a node, against the incumbent, by one objective. Before every variable is fixed,
/// `better` and `tied` are only the best that a row may be. `narrowed` asks for more propagation
/// and another look.
enum class standing : std::uint8_t { better, tied, worse, unknown, narrowed };

constexpr standing standing_by(int sign) {
    return sign < 0 ? standing::better : sign == 0 ? standing::tied : standing::worse;
}

/// What a search asks of further rows.
enum class demand : std::uint8_t { nothing, better, tied };

/// Only a model with formulas includes it.
template <class Model>
struct formula_scores;

/// Where only a better row will do, a tie is cut off too. If it may be earlier, that is noted, and
/// the search later probes for the earliest tie. A guarded search has no probes, and keeps the
/// node.
template <class Model, class Store>
struct objective_bound
    : propagator<std::conditional_t<Model::has(kind::formula), network<Model>, void>> {
    static constexpr bool has_formulas = Model::has(kind::formula);
    /// An eager search has asked its lambdas before it comes to a row.
    static constexpr propagator_traits traits{
        .urgency = Model::objective_count != 0 ? priority::closing : priority::never,
        .saved_levels = every_level,
        .confirms = has_formulas || !Store::eager};

    /// Against that `version` of the incumbent, a node's first `tied` objectives are equal, and the
    /// next is better or not yet known.
    struct comparison {
        int version;
        int tied;
        bool is_ahead;
    };
    comparison state;

    demand demanded;
    int version;
    bool has_cut_tie;  ///< A row as good as the incumbent, and earlier, may have been passed over.
    only_if<has_formulas && Model::objective_count != 0, formula_scores<Model>> scores;

    /// For a new incumbent.
    constexpr void demand_better(const Model& m, Store& s, [[maybe_unused]] run& r) {
        demanded = demand::better;
        ++version;
        has_cut_tie = false;
        if constexpr (has_formulas) scores.measure_row(m, s.mistake, r, s.incumbent);
        // A first objective that is a lambda now turns candidates down as a rule does.
        if (Store::eager && m.shapes[Model::rule_count].kind == kind::lambda)
            insert(s.tested, Model::rule_count);
    }

    constexpr void demand_nothing(Store& s) {
        demanded = demand::nothing;
        s.tested[Model::rule_count / 64] &= ~(one << Model::rule_count % 64);
    }

    constexpr status propagate(const Model& m, Store& s, run& r, auto&... n) {
        const standing found = compare(m, s, r, state, false, n...);
        if (found == standing::worse) return status::failed;
        if (found == standing::narrowed) return status::again;
        if constexpr (has_formulas) {
            int part = Model::rule_count + (state.version == version ? state.tied : 0);
            if (demanded == demand::tied) part = Model::part_count;
            while (part != Model::part_count && s.is_settled(part)) ++part;
            s.open_objective = part;
        }
        return status::fixed_point;
    }

    constexpr bool confirm(const Model& m, Store& s, run& r, auto&... n) {
        comparison fresh{};
        return compare(m, s, r, fresh, true, n...) != standing::worse;
    }

    /// The objectives see the best row even if there was nothing to compare it with, so that a
    /// fault in one of them always shows.
    constexpr void try_on_incumbent(const Model& m, Store& s) {
        for (int v = 0; v != Model::variable_count; ++v) s.value[v] = s.incumbent[v];
        if constexpr (has_formulas) {
            run r{Model::part_count};
            scores.measure_row(m, s.mistake, r, s.incumbent);
            scores.check_defined(s.mistake);
        }
        for (int part = Model::rule_count; part != Model::part_count; ++part)
            if (m.shapes[part].kind == kind::lambda) Model::ranks[part](m.parts, s);
    }

private:
    /// By the run's objective.
    constexpr standing compare_one(const Model& m, Store& s, run& r, bool at_row,
                                   [[maybe_unused]] auto&... n) {
        const bool is_settled = at_row || s.is_settled(r.rule);
        if constexpr (has_formulas)
            if (m.shapes[r.rule].kind == kind::formula) {
                const bool cuts_ties =
                    Store::eager && demanded == demand::better && r.rule + 1 == Model::part_count;
                return scores.compare_node(m, s, r, n..., s.incumbent, is_settled, at_row,
                                           cuts_ties ? &has_cut_tie : nullptr);
            }
        if (!(Store::eager ? is_settled : at_row)) return standing::unknown;
        r.cost += cost::call + 2 * cost::test;
        return standing_by(Model::ranks[r.rule](m.parts, s));
    }

    constexpr standing compare(const Model& m, Store& s, run& r, comparison& known, bool at_row,
                               auto&... n) {
        if (demanded == demand::nothing) return standing::unknown;
        if (known.version != version) known = {version, 0, false};
        const bool only_ties = demanded == demand::tied;
        for (int k = known.tied; k != Model::objective_count && !known.is_ahead; ++k) {
            r.rule = Model::rule_count + k;
            const standing found = compare_one(m, s, r, at_row, n...);
            if (found == standing::worse || found == standing::narrowed) return found;
            if (found == standing::unknown && !only_ties) return found;
            if (found == standing::tied && known.tied == k) ++known.tied;
            known.is_ahead = found == standing::better;
        }
        if (known.is_ahead) return only_ties ? standing::worse : standing::better;
        if (only_ties) return standing::tied;
        if (!may_precede(s)) return standing::worse;
        has_cut_tie = true;
        return Store::eager ? standing::worse : standing::tied;
    }
};

}  // namespace foregone::detail::solver
