/// Chooses the variable with the fewest candidates for each part that constrains it. One that no
/// part constrains is never chosen: each of its candidates is as good as the first.
#pragma once

#include <cstdint>

#include "../../support/intrinsics.hpp"
#include "../kernel/domains.hpp"
#include "../kernel/space.hpp"
#include "../propagators/kinds.hpp"
#include "choices.hpp"
#include "weighted_degree.hpp"

namespace foregone::detail::solver {

template <class Model>
struct first_fail {
    static constexpr int variables = Model::variable_count;

    /// Scores are in fixed point. A variable that is put off comes after all that are not, since no
    /// score reaches 2^42.
    static constexpr std::int64_t score_unit = 1024;
    static constexpr std::int64_t put_off = std::int64_t{1} << 43;

    /// Without the formula rules: their bounds show which of their terms still matter.
    bit_set constraining[variables][Model::part_sets];
    int follows[variables];  ///< 1 more than a variable to choose before this one, or 0.

    constexpr void survey(const Model& m, const auto& s) {
        bit_set formulas[Model::part_sets]{};
        for (int rule = 0; rule != Model::rule_count; ++rule)
            if (m.shapes[rule].kind == kind::formula && !m.shapes[rule].handed_over)
                formulas[rule / 64] |= one << rule % 64;
        for (int v = 0; v != variables; ++v)
            for (int set = 0; set != Model::part_sets; ++set)
                constraining[v][set] =
                    m.touching[v][set] & ~formulas[set] & ~(s.filtered[v] ? s.unary[set] : 0);
        if constexpr (Model::has(kind::lambda) && variables <= 64 && Model::part_sets == 1)
            find_dependents(m, s);
    }

    [[nodiscard]] constexpr int degree(const auto& s, int variable) const {
        int parts = 0;
        for (int set = 0; set != Model::part_sets; ++set)
            parts += FOREGONE_DETAIL_BIT_COUNT(constraining[variable][set] & s.now.active[set]);
        return parts;
    }

    /// Variables under the `urgent` terms go first, and those that are `done` with never.
    template <class Space>
    constexpr chosen_variable choose([[maybe_unused]] const Model& m, const Space& s,
                                     [[maybe_unused]] bit_set urgent,
                                     [[maybe_unused]] const bool* done) const {
        int chosen = no_variable;
        int contenders = 0;
        std::int64_t least = INT64_MAX;
        const bit_set active = s.now.active[0];
        [[maybe_unused]] bit_set binding = 0;
        if constexpr (Model::has(kind::formula))
            binding = static_cast<const part_of<kind::formula, Space>&>(s).terms.binding;
        for (int i = 0, end = s.scope_size; i != end; ++i) {
            const int v = s.scope[i];
            const bit_set bits = s.now.bits[v];
            if (bits == 0) continue;
            std::int64_t parts = Model::part_sets == 1
                                     ? FOREGONE_DETAIL_BIT_COUNT(constraining[v][0] & active)
                                     : degree(s, v);
            std::int64_t score = follows[v] != 0 && s.now.bits[follows[v] - 1] != 0 ? put_off : 0;
            if constexpr (Model::has(kind::formula)) {
                if (done[v]) continue;
                parts += FOREGONE_DETAIL_BIT_COUNT(m.terms_above[v] & binding);
                if ((m.terms_above[v] & urgent) == 0 && urgent != 0) score += put_off;
            }
            if (parts == 0) continue;
            if constexpr (weighs_failures<Model>) parts += failures_at(m, s, v);
            ++contenders;
            score += score_unit *
                     (s.now.end[v] != 0 ? s.now.end[v] - s.now.low[v]
                                        : FOREGONE_DETAIL_BIT_COUNT(bits)) /
                     parts;
            if (score < least) least = score, chosen = v;
        }
        return {chosen, contenders == 1};
    }

private:
    /// A variable whose lambdas all read another, which has more besides, hangs on that one. It is
    /// better filtered once the other is fixed than tried before. The comparison is quadratic, and
    /// a model of more than 64 variables or parts is made of arrays, whose elements are alike.
    constexpr void find_dependents(const Model& m, const auto& s) {
        bit_set shared = 0;
        for (int rule = 0; rule != Model::rule_count; ++rule)
            if (m.shapes[rule].kind == kind::lambda && !m.shapes[rule].is_unary)
                shared |= s.now.active[0] & one << rule;
        for (int v = 0; v != variables && shared != 0; ++v) {
            const bit_set own = m.naming[v][0] & shared;
            if (own == 0 || m.touching[v][0] != m.naming[v][0]) continue;
            // The nearest such variable, and of those the one that will be chosen last.
            int fewest = 65;
            for (int other = 0; other != variables; ++other) {
                const bit_set theirs = m.naming[other][0] & shared;
                if ((own & ~theirs) != 0 || theirs == own) continue;
                const int rules = FOREGONE_DETAIL_BIT_COUNT(theirs);
                if (rules < fewest ||
                    (rules == fewest && s.domain[other].size > s.domain[follows[v] - 1].size))
                    fewest = rules, follows[v] = other + 1;
            }
        }
    }
};

}  // namespace foregone::detail::solver
