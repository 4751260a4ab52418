/// A model's formulas, lowered to the solver's network of terms.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>

#include "../../solver/kernel/mistake.hpp"
#include "../../solver/kernel/outline.hpp"
#include "../../solver/propagators/formulas/network.hpp"
#include "../../support/literal.hpp"
#include "../lowered.hpp"
#include "../part.hpp"
#include "formula.hpp"
#include "output_value.hpp"
#include "term_builder.hpp"

namespace foregone::detail {

/// Half a unit of the last digit, for the size of a decimal that begins with 1, and a little more.
constexpr double decimal_slack(int digits) {
    return static_cast<double>(digits == float_digits ? 1e-5L : 1e-14L);
}

template <class Model>
struct formula_lowering {
    static constexpr census all = Model::layout_type::all;
    static constexpr int part_count = all.rules + all.objectives + all.outputs;

    static constexpr void lower(Model& m, const auto&... part) {
        sources found{};
        [[maybe_unused]] const bool noted[] = {(note(m, found, part), true)...};

        term_builder::links linked[Model::most_terms]{};
        int term_of_variable[all.variables]{};
        bool surveyed[all.variables]{};
        int stack[Model::most_terms]{};
        term_builder builder{m.terms,
                             m.first_bounds.at,
                             m.literals,
                             linked,
                             term_of_variable,
                             found.declarations,
                             found.seen.declarations,
                             stack};
        for (int number = 0; number != part_count; ++number) {
            const auto [steps, size] = found.formulas[number];
            if (size == 0) continue;
            int root = builder.add(steps, size);
            for (int i = 0; i != size && builder.flaw == solver::fault::none; ++i) {
                if (steps[i].op != operation::variable) continue;
                const int variable = builder.variable_of(steps[i]);
                if (number < Model::part_count) m.add_named(number, variable);
                if (!surveyed[variable])
                    builder.flaw = survey(m, surveyed, m.terms[term_of_variable[variable] - 1]);
            }
            if (builder.flaw != solver::fault::none) {
                m.mistake = {builder.flaw, number};
                m.culprit = builder.culprit;
                return;
            }
            if (const int k = number - Model::rule_count; k >= 0 && k < all.objectives) {
                // A bound on the objective must outlast a change of the variable's own bounds.
                for (int twice = size == 1 ? 2 : 0; twice != 0; --twice)
                    root = builder.add_operation(operation::negation, root, root);
                m.pivots[k] = builder.pivot_of(root);
            }
            m.roots[number] = root;
        }
        m.span = builder.finish();
        m.link_terms(builder.count);
    }

    /// The value of an output for these codes.
    template <class Stored>
    static constexpr Stored output(const Model& m, int number, const std::int64_t* codes,
                                   solver::mistake& found) {
        solver::fault flaw = solver::fault::none;
        Stored result{};
        solver::ratio<std::int64_t> values[Model::most_terms]{};
        if (int count = solver::evaluate_small(m.term_list(), m.roots[number], codes, values);
            count != 0) {
            result = column_value<Stored>(values[m.roots[number]], flaw);
        } else {
            result = column_value<Stored>(m.wide_value(m.roots[number], codes, count), flaw);
            if (count == 0) flaw = solver::fault::too_wide;
        }
        if (flaw != solver::fault::none && found.kind == solver::fault::none)
            found = {flaw, number};
        return result;
    }

private:
    struct sources {
        struct written {
            const formula_step* steps;
            int size;
        };

        written formulas[part_count];
        formula_declaration declarations[all.variables];
        census seen;
    };

    template <class Part>
    static constexpr void note([[maybe_unused]] Model& m, sources& found,
                               [[maybe_unused]] const Part& part) {
        census& seen = found.seen;
        constexpr part_kind kind = Part::facts.kind;
        if constexpr (kind == part_kind::variable) {
            using element = typename Part::element;
            found.declarations[seen.declarations++] = {
                Part::label.chars, hash_of(Part::label.chars),
                seen.variables,    static_cast<int>(Part::count),
                Part::is_array,    integer<element> || std::floating_point<element>,
                integer<element>,  seen.reals};
            seen.variables += static_cast<int>(Part::count);
            if constexpr (std::floating_point<element>)
                for (const element value : part.domain)
                    m.reals[seen.reals++] = {static_cast<double>(value), digits_of<element>};
        } else if constexpr (kind != part_kind::budget) {
            [[maybe_unused]] const int number = kind == part_kind::rule ? seen.rules++
                                                : kind == part_kind::objective
                                                    ? all.rules + seen.objectives++
                                                    : all.rules + all.objectives + seen.outputs++;
            if constexpr (Part::facts.form == solver::kind::formula)
                found.formulas[number] = {part.written.steps, part.written.size};
        }
    }

    /// Finds out how a variable's numbers run.
    static constexpr solver::fault survey(Model& m, bool* surveyed, const solver::term& t) {
        const solver::initial_domain& d = m.domains[t.left];
        surveyed[t.left] = true;
        solver::variable_numbers& run = m.numbers[t.left];
        if (m.follows_its_like[t.left] && surveyed[t.left - 1])
            return run = m.numbers[t.left - 1], solver::fault::none;

        bool rises = false;
        bool falls = false;
        bool exact = t.whole;
        const bool range = t.whole && d.step > 0;
        double previous = 0;
        for (std::int64_t c = 0; c < d.size; c += range && d.size > 1 ? d.size - 1 : 1) {
            const double number =
                !t.whole ? m.reals[t.right + c].value
                         : static_cast<double>(range ? d.first + d.step * c : m.codes[d.first + c]);
            if (!t.whole) {
                if (const literal::flaw_kind flaw = flaw_of(number); flaw != literal::none)
                    return fault_for(flaw);
                run.slack = decimal_slack(m.reals[t.right].digits);
            }
            if (c != 0 && number != previous) (number > previous ? rises : falls) = true;
            exact = exact && number < solver::exact_limit && number > -solver::exact_limit;
            previous = number;
        }
        run.direction = !falls ? 1 : !rises ? -1 : 0;
        run.exact = exact;
        return solver::fault::none;
    }
};

}  // namespace foregone::detail
