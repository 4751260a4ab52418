/// A model's formulas, lowered to the solver's network of terms.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>

#include "../../solver/formulas/network.hpp"
#include "../../solver/outline.hpp"
#include "../../solver/state.hpp"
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

template <int Terms, int Slots, int Parts, int Objectives, int Reals>
struct lowered_formulas : solver::network<Terms, Slots, Objectives, Reals> {
    int roots[Parts];
    const char* culprit;  ///< The variable of the model's mistake.

    template <class Model>
    constexpr void lower(Model& m, const auto&... part) {
        constexpr census all = Model::layout_type::all;
        sources found{};
        [[maybe_unused]] const bool noted[] = {(note(found, part, all), true)...};

        term_builder::links linked[Terms]{};
        int term_of_slot[Slots]{};
        int stack[Terms]{};
        term_builder builder{this->terms,  this->start.at,  this->literals,       linked,
                             term_of_slot, found.variables, found.seen.variables, stack};
        for (int number = 0; number != Parts; ++number) {
            const auto [steps, size] = found.formulas[number];
            if (size == 0) continue;
            int root = builder.add(steps, size);
            for (int i = 0; i != size && builder.flaw == solver::fault::none; ++i) {
                if (steps[i].op != operation::variable) continue;
                const int slot = builder.slot_of(steps[i]);
                if (number < Model::part_count) m.add_named(number, slot);
                if (this->block_of[slot] == 0)
                    builder.flaw = survey(m, this->terms[term_of_slot[slot] - 1]);
            }
            if (builder.flaw != solver::fault::none) {
                m.mistake = {builder.flaw, number};
                culprit = builder.culprit;
                return;
            }
            if (const int k = number - Model::rule_count; k >= 0 && k < Objectives) {
                // A bound on the objective must outlast a change of the variable's own bounds.
                for (int twice = size == 1 ? 2 : 0; twice != 0; --twice)
                    root = builder.add_operation(operation::negation, root, root);
                this->pivots[k] = builder.pivot_of(root);
            }
            roots[number] = root;
            if (number < Model::part_count) m.shapes[number].index = root;
        }
        this->span = builder.finish();
        this->link_up(builder.count);
    }

    /// The value of an output for these codes.
    template <class Stored>
    constexpr Stored output(int number, const std::int64_t* codes, solver::mistake& found) const {
        solver::fault flaw = solver::fault::none;
        Stored result{};
        solver::ratio<std::int64_t> values[Terms]{};
        if (int count = solver::evaluate_small(this->view(), roots[number], codes, values);
            count != 0) {
            result = column_value<Stored>(values[roots[number]], flaw);
        } else {
            result = column_value<Stored>(this->wide_value(roots[number], codes, count), flaw);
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

        written formulas[Parts];
        formula_variable variables[Slots];
        census seen;
    };

    template <class Part>
    constexpr void note(sources& found, [[maybe_unused]] const Part& part,
                        [[maybe_unused]] const census& all) {
        census& seen = found.seen;
        constexpr part_kind kind = Part::facts.kind;
        if constexpr (kind == part_kind::variable) {
            using element = typename Part::element;
            found.variables[seen.variables++] = {
                Part::label.chars, hash_of(Part::label.chars),
                seen.slots,        static_cast<int>(Part::count),
                Part::is_array,    integer<element> || std::floating_point<element>,
                integer<element>,  seen.reals};
            seen.slots += static_cast<int>(Part::count);
            if constexpr (std::floating_point<element>)
                for (const element value : part.domain)
                    this->reals[seen.reals++] = {static_cast<double>(value), digits_of<element>};
        } else if constexpr (kind != part_kind::budget) {
            [[maybe_unused]] const int number = kind == part_kind::rule ? seen.rules++
                                                : kind == part_kind::objective
                                                    ? all.rules + seen.objectives++
                                                    : all.rules + all.objectives + seen.outputs++;
            if constexpr (Part::facts.form == solver::part_form::formula)
                found.formulas[number] = {part.written.steps, part.written.size};
        }
    }

    /// Finds out how a variable's numbers run.
    constexpr solver::fault survey(const auto& m, const solver::term& t) {
        const solver::slot_domain& d = m.domains[t.left];
        this->block_of[t.left] = solver::one;
        solver::slot_numbers& run = this->numbers[t.left];
        if (m.follows_its_like[t.left] && this->block_of[t.left - 1] != 0)
            return run = this->numbers[t.left - 1], solver::fault::none;

        bool rises = false;
        bool falls = false;
        bool exact = t.whole;
        const bool range = t.whole && d.step > 0;
        double previous = 0;
        for (std::int64_t c = 0; c < d.size; c += range && d.size > 1 ? d.size - 1 : 1) {
            const double number =
                !t.whole ? this->reals[t.right + c].value
                         : static_cast<double>(range ? d.first + d.step * c : m.codes[d.first + c]);
            if (!t.whole) {
                if (const literal::flaw_kind flaw = flaw_of(number); flaw != literal::none)
                    return fault_for(flaw);
                run.slack = decimal_slack(this->reals[t.right].digits);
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
