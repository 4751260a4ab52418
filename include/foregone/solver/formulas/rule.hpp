/// The rule that a condition holds.
#pragma once

#include <cstdint>

#include "../../support/intrinsics.hpp"
#include "../outline.hpp"
#include "../state.hpp"
#include "../work.hpp"
#include "exact.hpp"
#include "narrow.hpp"

namespace foregone::detail::solver {

/// The exact value of a part's formula at some codes. One that is too wide is the search's mistake.
struct exact_value {
    ratio<std::int64_t> small;
    bool is_small;

    template <class Model, class State>
    static constexpr exact_value of(const Model& m, State& s, int part, const std::int64_t* codes) {
        ratio<std::int64_t> values[decltype(m.formulas)::capacity]{};
        const int root = m.shapes[part].index;
        const int count = evaluate_small(m.formulas.view(), root, codes, values);
        s.work += work::exact_operation * count;
        s.spent[part] += work::exact_operation * count;
        return {values[root], count != 0};
    }
};

template <class Model>
constexpr ratio<wide> widened(const Model& m, auto& s, int part, const std::int64_t* codes,
                              const exact_value& tried) {
    if (tried.is_small) return {tried.small.top, tried.small.bottom};
    int count = 0;
    const ratio<wide> value = m.formulas.wide_value(m.shapes[part].index, codes, count);
    s.work += work::wide_factor * work::exact_operation * count;
    s.spent[part] += work::wide_factor * work::exact_operation * count;
    if (count == 0) s.mistake = {fault::too_wide, part};
    return value;
}

struct formula_rule {
    static constexpr bool holds(const auto& m, auto& s, int part) {
        const exact_value value = exact_value::of(m, s, part, s.value);
        return value.is_small ? value.small.top != 0
                              : widened(m, s, part, s.value, value).top.sign() != 0;
    }

    /// Whether bounds alone do not show that it holds throughout the node.
    static constexpr bool is_open(const auto& m, const auto& s, int part) {
        return (m.formulas.terms[m.shapes[part].index].below & s.formulas.now.binding) != 0;
    }

    /// Makes the enabled rules bind, at the root. Returns false if one cannot hold.
    template <class Model, class State>
    static constexpr bool impose(const Model& m, State& s) {
        auto& now = s.formulas.now;
        now = m.formulas.start;
        s.formulas.variables = now.stale;
        bit_set objectives = 0;
        for (int part = 0; part != Model::part_count; ++part)
            if (m.shapes[part].form == part_form::formula &&
                (s.enabled[part / 64] >> part % 64 & 1) != 0) {
                (part < Model::rule_count ? s.formulas.watched : objectives) |=
                    m.formulas.terms[m.shapes[part].index].block;
                if (part < Model::rule_count) s.now.unproven[part / 64] |= one << part % 64;
            }
        s.formulas.watched |= objectives;
        go_up(m, s);
        s.formulas.watched = objectives;
        for (int part = 0; part != Model::rule_count; ++part) {
            if ((s.now.unproven[part / 64] >> part % 64 & 1) == 0) continue;
            const int root = m.shapes[part].index;
            if (m.shapes[part].named == 0) {
                s.now.unproven[part / 64] ^= one << part % 64;
                if (!holds(m, s, part)) return false;
            } else if (!tighten(now, m.formulas.terms[root], now.at[root], 1, 1, part + 1)) {
                return false;
            }
        }
        return true;
    }

    /// Checks exactly the rules whose slots all have their value. `at_row` says that those of the
    /// current component have.
    template <class State>
    static constexpr bool prove(const auto& m, State& s, bool at_row) {
        for (int set = 0; set != State::sets; ++set)
            for (bit_set rules = s.now.unproven[set]; rules != 0; rules &= rules - 1) {
                const int part = 64 * set + FOREGONE_DETAIL_LOWEST_BIT(rules);
                if ((m.formulas.terms[m.shapes[part].index].below & s.formulas.now.binding) != 0) {
                    if (s.now.waiting[part] != 0 &&
                        !(at_row && s.component_of_part[part] == s.current))
                        continue;
                    if (!holds(m, s, part)) return false;
                }
                s.now.unproven[set] ^= rules & (0 - rules);
            }
        return true;
    }

    static constexpr bit_set keep(const auto& m, auto& s, int part, bit_set kept, bool /*named*/) {
        if (!is_open(m, s, part)) return kept;
        for (bit_set rest = kept; rest != 0; rest &= rest - 1) {
            s.value[s.slot] = s.code_at(rest);
            if (!holds(m, s, part)) kept ^= rest & (0 - rest);
        }
        return kept;
    }

    /// Formulas look ahead all together, in `narrow_terms`.
    static constexpr bool look_ahead(const auto& /*m*/, auto& /*s*/, int /*part*/, int /*slot*/) {
        return true;
    }
};

}  // namespace foregone::detail::solver
