/// The selectors that serve any model. A variable that no part constrains is never chosen, since
/// each of its candidates is as good as the first.
#pragma once

#include "../kernel/brancher.hpp"
#include "../kinds.hpp"

namespace foregone::detail::solver {

/// Names a variable, unless it is the `last` open one and each candidate of its mask is a solution.
template <any_model Model, any_space Space>
constexpr bool offer(const Model& m, const Space& s, bool ranking, choice& c, int v, bool last) {
    c.completes_row = Space::eager && last && !ranking;
    for (int set = 0; c.completes_row && set != Model::part_sets; ++set)
        c.completes_row = (m.reading[v][set] & s.now.active[set] & ~m.forward_checked[set]) == 0;
    if (c.completes_row && !s.is_range(v)) return false;
    c.variable = v;
    return true;
}

/// Takes the variables in the order of declaration.
template <class Model, class Space>
struct input_order : brancher {
    static constexpr brancher_traits traits{.role = role::selector, .keeps_order = true};

    static constexpr bool choose(const Model& m, const Space& s, run& /*r*/,
                                 const branching<Model::variable_count>& at, choice& c) {
        const auto& mask = s.now.mask;
        int first = at.last.variable == no_variable ? 0 : at.last.variable;
        while (first != Model::variable_count && mask[first] == 0) ++first;
        if (first == Model::variable_count) return false;
        int second = first + 1;
        while (second != Model::variable_count && mask[second] == 0) ++second;
        return offer(m, s, at.ranking, c, first, second == Model::variable_count);
    }
};

/// Keeps to a variable that has been split until it is fixed, or no part constrains it. So all the
/// choices on a variable follow each other, and share one saved node.
template <class Model, class Space>
struct same_variable : brancher {
    static constexpr brancher_traits traits{.role = role::selector};

    static constexpr bool choose(const Model& m, const Space& s, run& /*r*/,
                                 const branching<Model::variable_count>& at, choice& c) {
        const int v = at.last.variable;
        if (v == no_variable || s.is_fixed(v)) return false;
        bit_set parts = 0;
        for (int set = 0; set != Model::part_sets; ++set)
            parts |= s.reading[v][set] & s.now.active[set] & ~m.networked[set];
        if constexpr (Model::has(kind::formula))
            parts |=
                m.terms_above[v] & static_cast<const network<Model>&>(s.propagators).state.binding;
        return parts != 0 && offer(m, s, at.ranking, c, v, at.last.completes_row);
    }
};

/// Takes the variable with the fewest candidates for each part that constrains it (dom/deg). Among
/// formulas a rule counts once more for each of its failures (dom/wdeg). Rules over arrays read
/// every element, so their failures would tell no variables apart.
template <class Model, class Space>
struct first_fail : brancher {
    static constexpr int variables = Model::variable_count;
    static constexpr bool has_formulas = Model::has(kind::formula);
    /// Finding dependents is quadratic, and a larger model is made of arrays of like elements.
    static constexpr bool finds_dependents =
        Model::has(kind::lambda) && variables <= 64 && Model::part_sets == 1;
    static constexpr brancher_traits traits{.role = role::selector, .surveys = finds_dependents};

    /// Scores are in fixed point. None reaches `penalty`, so a variable with one comes last.
    static constexpr std::int64_t score_unit = 1024;
    static constexpr std::int64_t penalty = std::int64_t{1} << 43;

    int waits_for[variables];  ///< 1 more than a variable to choose before this one, or 0.

    /// If all the lambdas on `v` also read `w`, which has more besides, `v` depends on `w`. It is
    /// better filtered once `w` is fixed than tried before.
    constexpr void survey(const Model& m, const Space& s) {
        bit_set lambdas = 0;
        for (int rule = 0; rule != Model::rule_count; ++rule)
            if (m.shapes[rule].kind == kind::lambda && s.is_active(rule))
                lambdas |= m.tested[0] & one << rule;
        for (int v = 0; v != variables && lambdas != 0; ++v) {
            const bit_set own = m.naming[v][0] & lambdas;
            if (own == 0 || m.reading[v][0] != m.naming[v][0]) continue;
            // The nearest such variable, and of those the one that will be chosen last.
            for (int w = 0, fewest = 65; w != variables; ++w) {
                const bit_set theirs = m.naming[w][0] & lambdas;
                const int rules = FOREGONE_DETAIL_BIT_COUNT(theirs);
                if ((own & ~theirs) != 0 || theirs == own || rules > fewest) continue;
                if (rules == fewest && s.domain[w].size <= s.domain[waits_for[v] - 1].size)
                    continue;
                fewest = rules;
                waits_for[v] = w + 1;
            }
        }
    }

    constexpr bool choose(const Model& m, const Space& s, run& r, const branching<variables>& at,
                          choice& c) const {
        const node<Model>& raw = s.now;
        [[maybe_unused]] bit_set binding = 0;
        [[maybe_unused]] bit_set urgent = 0;
        if constexpr (has_formulas) {
            // Equations pin variables down and objectives give a bound, so theirs go first.
            binding = static_cast<const network<Model>&>(s.propagators).state.binding;
            urgent = m.equated & binding;
            if (at.ranking && s.open_objective != Model::part_count)
                for (int part = Model::rule_count; part <= s.open_objective; ++part)
                    if (m.shapes[part].kind == kind::formula)
                        urgent |= m.terms[m.roots[part]].block;
        }
        const bit_set active = raw.active[0] & ~m.networked[0];
        int chosen = no_variable;
        int contenders = 0;
        std::int64_t least = INT64_MAX;
        for (int i = 0, end = s.scope_size; i != end; ++i) {
            const int v = s.scope[i];
            const bit_set mask = raw.mask[v];
            if (mask == 0) continue;
            std::int64_t degree = FOREGONE_DETAIL_BIT_COUNT(s.reading[v][0] & active);
            std::int64_t score = 0;
            if constexpr (Model::part_sets > 1)
                for (int set = 1; set != Model::part_sets; ++set)
                    degree += FOREGONE_DETAIL_BIT_COUNT(s.reading[v][set] & raw.active[set] &
                                                        ~m.networked[set]);
            if constexpr (finds_dependents)
                if (waits_for[v] != 0 && raw.mask[waits_for[v] - 1] != 0) score = penalty;
            if constexpr (has_formulas) {
                // Terms share the bits of `binding`, so a variable that was left may seem bound.
                if (at.open_choices[v] != 0) continue;
                degree += FOREGONE_DETAIL_BIT_COUNT(m.terms_above[v] & binding);
                if (urgent != 0 && (m.terms_above[v] & urgent) == 0) score += penalty;
                for (int set = 0; degree != 0 && set != Model::part_sets; ++set)
                    for (bit_set parts = m.reading[v][set] & raw.active[set]; parts != 0;
                         parts &= parts - 1)
                        degree += s.meter.failures[64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts)];
            }
            if (degree == 0) continue;
            ++contenders;
            score +=
                score_unit *
                (raw.end[v] != 0 ? raw.end[v] - raw.base[v] : FOREGONE_DETAIL_BIT_COUNT(mask)) /
                degree;
            if (score < least) least = score, chosen = v;
        }
        r.cost += cost::call + cost::test * s.scope_size / 2;
        return chosen != no_variable && offer(m, s, at.ranking, c, chosen, contenders == 1);
    }
};

}  // namespace foregone::detail::solver
