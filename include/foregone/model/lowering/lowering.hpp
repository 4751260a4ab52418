/// A model's formulas, lowered to the solver's network of terms.
#pragma once

#include "../../solver/expressions/exact_value.hpp"
#include "../assembly/lowered.hpp"
#include "../evaluation/readers.hpp"
#include "../formulas/formula_type.hpp"
#include "linking.hpp"
#include "output_value.hpp"
#include "term_builder.hpp"

namespace foregone::detail {

/// Half a unit of the last digit, for the size of a decimal that begins with 1, and a little more.
constexpr double decimal_slack(bool is_float) {
    return static_cast<double>(is_float ? 1e-5L : 1e-14L);
}

/// In model/claims.
template <class Model>
struct claim_builder;

template <class Model>
struct formula_lowering {
    using layout = typename Model::layout_type;

    static constexpr census all = layout::all;
    static constexpr bool has_lists = Model::has(solver::kind::lists);
    static constexpr int part_count = all.rules + all.objectives + all.outputs;

    static constexpr void lower(Model& m, const auto&... part) {
        sources found{};
        [[maybe_unused]] const bool noted[] = {(note(m, found, part), true)...};

        term_notes notes[Model::most_terms]{};
        int buckets[Model::most_terms]{};
        int term_of_variable[all.variables]{};
        bool surveyed[all.variables]{};
        int read[Model::most_terms]{};
        solver::operand stack[Model::most_terms]{};
        solver::operand addends[Model::most_terms]{};
        solver::operand pending[Model::most_terms]{};
        term_builder builder{{{m.terms, m.first_bounds.at, m.literals, m.compounds, m.operands,
                               notes, buckets, Model::most_terms},
                              addends,
                              pending,
                              Model::spare_sums,
                              Model::steps},
                             found.declarations,
                             found.seen.declarations,
                             term_of_variable,
                             stack,
                             read};
        for (int number = 0; number != part_count; ++number) {
            if constexpr (has_lists)
                if (number != 0 && number < Model::rule_count)
                    m.end_conjunct[number] = m.end_conjunct[number - 1];
            if (found.formulas[number].size != 0)
                lower_part(m, builder, surveyed, number, found.formulas[number]);
            if (builder.flaw != solver::fault::none) {
                m.mistake = {builder.flaw, number};
                m.culprit = builder.culprit;
                return;
            }
        }
        term_links links{static_cast<solver::data_of<solver::kind::formula, Model>&>(m).watch,
                         m.terms_above};
        links.link(builder);
        m.span = links.span;
        m.equated = links.equated;
        m.compound_count = builder.compound_count;
        if constexpr (Model::has(solver::kind::precedences)) m.finish(m, builder.count);
        m.first_bounds.stale = solver::first_bits((builder.count + m.span - 1) / m.span);
    }

    static constexpr literal entry(const typename layout::tuple& parts, const solver::compound& c,
                                   std::int64_t index) {
        return entries<std::make_integer_sequence<int, part_count>>::of[c.part](parts, c, index);
    }

    /// The value of an output for these codes.
    template <class Stored>
    static constexpr Stored output(const Model& m, int number, const std::int64_t* codes,
                                   solver::mistake& found) {
        solver::fault flaw = solver::fault::none;
        Stored result{};
        solver::ratio<std::int64_t> values[Model::most_terms]{};
        if (int count = solver::evaluate_in(m, m.roots[number], codes, values, nullptr);
            count != 0) {
            result = column_value<Stored>(values[m.roots[number]], flaw);
        } else {
            result =
                column_value<Stored>(solver::wide_value(m, m.roots[number], codes, count), flaw);
            if (count == 0) flaw = solver::fault::too_wide;
        }
        if (flaw != solver::fault::none && found.kind == solver::fault::none)
            found = {flaw, number};
        return result;
    }

private:
    struct written {
        const formula_step* steps;
        int size;  ///< Of each element.
        int count;
        bool of_lists;
    };

    struct sources {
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
            found.declarations[seen.declarations++] = {Part::label.chars,
                                                       part.identity,
                                                       seen.variables,
                                                       static_cast<int>(Part::count),
                                                       Part::is_array,
                                                       std::is_arithmetic_v<element>,
                                                       std::integral<element>,
                                                       std::same_as<element, bool>,
                                                       seen.reals};
            seen.variables += static_cast<int>(Part::count);
            if constexpr (std::floating_point<element>)
                for (const element value : part.domain)
                    m.reals[seen.reals++] = {value, std::same_as<element, float>};
        } else if constexpr (kind != part_kind::budget && kind != part_kind::claim) {
            [[maybe_unused]] const int number = kind == part_kind::rule ? seen.rules++
                                                : kind == part_kind::objective
                                                    ? all.rules + seen.objectives++
                                                    : all.rules + all.objectives + seen.outputs++;
            if constexpr (Part::facts.form == solver::kind::formula)
                found.formulas[number] = {part.written.steps, part.written.size, part.written.count,
                                          (part.written.kinds & on_lists) != 0};
        }
    }

    template <int Number>
    static constexpr literal entry_in([[maybe_unused]] const typename layout::tuple& parts,
                                      [[maybe_unused]] const solver::compound& c,
                                      [[maybe_unused]] std::int64_t index) {
        constexpr std::size_t position = position_of_number(layout::facts, all, Number);
        if constexpr ((layout::facts[position].also & needs<solver::kind::tables>) != 0)
            return hana::at_c<position>(parts).written.sources.template entry<layout>(
                c.source, c.element, index, one_code<layout>{parts, index});
        return {};
    }

    template <class Numbers>
    struct entries;

    template <int... Number>
    struct entries<std::integer_sequence<int, Number...>> {
        static constexpr literal (*of[sizeof...(Number)])(const typename layout::tuple&,
                                                          const solver::compound&,
                                                          std::int64_t) = {&entry_in<Number>...};
    };

    static constexpr int add_first(term_builder& builder, [[maybe_unused]] int number,
                                   const written& f) {
        if constexpr (Model::has(solver::kind::claim))
            if (number + 1 == Model::rule_count)
                return claim_builder<Model>{builder}.add_broken(f.steps, f.size);
        return builder.add(f.steps, f.size);
    }

    static constexpr void lower_part(Model& m, term_builder& builder, bool* surveyed, int number,
                                     const written& f) {
        const int first_term = builder.count;
        builder.part = number;
        builder.read_count = 0;
        int root = f.count == 0 ? builder.add_whole(1) : add_first(builder, number, f);
        for (int i = 1; i < f.count; ++i)
            root = builder.add_operation(operation::least, root,
                                         builder.add(f.steps + i * f.size, f.size));
        for (int k = 0; k != builder.read_count && number < Model::part_count; ++k)
            m.add_named(number, builder.read[k]);
        for (const int *v = builder.read, *end = v + builder.read_count;
             v != end && builder.flaw == solver::fault::none; ++v)
            builder.flaw =
                surveyed[*v] || builder.term_of_variable[*v] == 0 ? builder.flaw
                : m.is_like_previous[*v] && surveyed[*v - 1]
                    ? (surveyed[*v] = true, m.numbers[*v] = m.numbers[*v - 1], builder.flaw)
                    : (surveyed[*v] = true, survey(m, m.terms[builder.term_of_variable[*v] - 1]));
        if constexpr (has_globals(typename Model::kind_list{}))
            for (int i = first_term; i != builder.count && builder.flaw == solver::fault::none; ++i)
                if (m.terms[i].op == operation::global)
                    check_global(m, builder, m.compounds[m.terms[i].left],
                                 typename Model::kind_list{});
        if (builder.flaw != solver::fault::none) return;

        if (const int k = number - Model::rule_count; k >= 0 && k < all.objectives) {
            if constexpr (Model::has(solver::kind::precedences))
                if (m.edge_count != 0)
                    root = builder.with_differences(
                        root, [&m = m](int path_start) { return m.paths_from(path_start); });
            // A bound on the objective must outlast a change of the variable's own bounds.
            for (int twice = m.terms[root].op <= operation::variable ? 2 : 0; twice != 0; --twice)
                root = builder.add_operation(operation::negation, root, root);
            m.pivots[k] = pivot_of(m, root);
        }
        m.roots[number] = root;
        if constexpr (has_lists) {
            if (number < Model::part_count) hand_over(m, builder, number, first_term, f.of_lists);
        } else {
            builder.notes[root].wanted = builder.notes[root].wanted || number < Model::part_count;
        }
        if (number < Model::rule_count && !m.shapes[number].has_propagator)
            solver::insert(m.networked, number);
    }

    /// Gives the globals of a part to their propagators, and the rest of it to the network.
    static constexpr void hand_over(Model& m, term_builder& builder, int number, int first_term,
                                    bool of_lists) {
        solver::part_shape& shape = m.shapes[number];
        int size = 0;
        if (number < Model::rule_count) {
            builder.stack[size++].term = m.roots[number];
        } else {
            builder.notes[m.roots[number]].wanted = true;
        }
        while (size != 0) {
            const int conjunct = builder.stack[--size].term;
            if (const solver::term& t = m.terms[conjunct]; of_lists && t.op == operation::least) {
                builder.stack[size++].term = t.right, builder.stack[size++].term = t.left;
                continue;
            }
            shape.is_divisible = ++shape.conjuncts > 1 || m.terms[conjunct].op == operation::global;
            m.is_conjunct[conjunct] = m.is_conjunct[conjunct] || of_lists;
            if (is_edge(m, number, conjunct) ||
                is_adopted(m, number, conjunct, true, typename Model::kind_list{})) {
                shape.has_propagator = true;
            } else {
                builder.notes[m.conjuncts[m.end_conjunct[number]++] = conjunct].wanted = true;
            }
        }
        if constexpr (has_globals(typename Model::kind_list{}))
            for (int i = first_term; i != builder.count; ++i)
                if (m.terms[i].op == operation::global && !m.is_conjunct[i])
                    is_adopted(m, number, i, false, typename Model::kind_list{});
        for (int k = 0; k != builder.read_count && shape.has_propagator; ++k)
            m.has_propagator[builder.read[k]] = true;
    }

    /// Without a global, the network keeps an edge too: it sees when one holds throughout a node.
    static constexpr bool is_edge([[maybe_unused]] Model& m, [[maybe_unused]] int number,
                                  [[maybe_unused]] int conjunct) {
        if constexpr (Model::has(solver::kind::precedences))
            return m.adopt_conjunct(m, number, conjunct) &&
                   has_globals(typename Model::kind_list{});
        return false;
    }

    /// The builder only folds small constants. This works out any other operand of a global that
    /// reads no variable, and makes it an offset if a propagator can compute with that.
    static constexpr solver::constant_operand fold(Model& m, solver::operand& o) {
        if (o.factor == 0) return {true, static_cast<double>(o.offset)};
        if (!m.terms[o.term].whole) return {};
        // The terms are not linked yet, so all up to this one count as one block.
        m.span = o.term + 1, m.terms[o.term].below = 1;
        const std::int64_t no_codes[Model::variable_count]{};
        int count = 0;
        const solver::ratio<wide> x = solver::wide_value(m, o.term, no_codes, count);
        if (x.bottom == 0) return {};
        const double value = (x.top * o.factor + o.offset).roughly();
        if (value < solver::exact_limit && value > -solver::exact_limit)
            o = {0, 0, static_cast<std::int64_t>(value)};
        return {true, value};
    }

    template <solver::kind... Kind>
    static constexpr void check_global(Model& m, term_builder& builder, const solver::compound& c,
                                       solver::kinds<Kind...> /*all*/) {
        solver::operand* const own = m.operands + c.first;
        solver::constant_operand constants[Model::most_terms];
        for (int k = 0; k != c.count; ++k)
            constants[k] = own[k].factor != 0 && builder.notes[own[k].term].varies
                               ? solver::constant_operand{}
                               : fold(m, own[k]);
        const auto check = [&, &m = m, &builder = builder,
                            &c = c]<solver::kind One>(solver::kinds<One> /*one*/) {
            if constexpr (solver::constraint<One>::is_global) {
                const auto [flaw, item] = c.kind == One
                                              ? solver::constraint<One>::flaw(c, constants)
                                              : solver::item_fault{};
                if (flaw == solver::fault::none) return;
                builder.flaw = flaw;
                m.culprit_item = item;
                m.culprit_variable =
                    own[item].factor == 0 ? -1 : m.variable_in(m.terms[own[item].term]);
            }
        };
        (check(solver::kinds<Kind>{}), ...);
    }

    template <solver::kind... Kind>
    static constexpr bool has_globals(solver::kinds<Kind...> /*all*/) {
        return (solver::constraint<Kind>::is_global || ...);
    }

    /// Returns whether a propagator needs nothing of the network for this condition.
    template <solver::kind... Kind>
    static constexpr bool is_adopted(Model& m, int number, int index, bool alone,
                                     solver::kinds<Kind...> /*all*/) {
        return ((solver::constraint<Kind>::is_global && offer<Kind>(m, number, index, alone)) ||
                ...);
    }

    template <solver::kind Kind>
    static constexpr bool offer([[maybe_unused]] Model& m, [[maybe_unused]] int number,
                                [[maybe_unused]] int index, [[maybe_unused]] bool alone) {
        if constexpr (solver::constraint<Kind>::is_global)
            return m.terms[index].op == operation::global &&
                   m.compounds[m.terms[index].left].kind == Kind &&
                   static_cast<solver::data_of<Kind, Model>&>(m).adopt(m, number, index, alone);
        return false;
    }

    static constexpr solver::pivot pivot_of(const Model& m, int root) {
        int direction = 1;
        while (m.terms[root].solve_left != m.terms[root].solve_right) {
            const solver::term& t = m.terms[root];
            direction *= slope_of(t, m.first_bounds.at[t.solve_left ? t.right : t.left]);
            root = t.solve_left ? t.left : t.right;
        }
        return {root, direction};
    }

    /// 1 if a term always rises with its one variable operand, -1 if it always falls, or else 0.
    static constexpr int slope_of(const solver::term& t, const solver::bounds& other) {
        if (t.op == operation::negation) return -1;
        if (t.op == operation::sum) return 1;
        if (t.op == operation::difference) return t.solve_left ? 1 : -1;
        const bool scales = t.op == operation::product
                                ? t.left != t.right
                                : t.op == operation::quotient && t.solve_left;
        return !scales ? 0 : other.low > 0 ? 1 : other.high < 0 ? -1 : 0;
    }

    /// Finds out how a variable's numbers run.
    static constexpr solver::fault survey(Model& m, const solver::term& t) {
        const solver::initial_domain& d = m.domains[t.left];
        solver::variable_numbers& run = m.numbers[t.left];
        bool rises = false;
        bool falls = false;
        bool exact = t.whole;
        const bool range = t.whole && d.step > 0;
        double previous = 0;
        for (std::int64_t c = 0; c < d.size; c += range && d.size > 1 ? d.size - 1 : 1) {
            const double number =
                !t.whole ? static_cast<double>(m.reals[t.right + c].value)
                         : static_cast<double>(range ? d.first + d.step * c : m.codes[d.first + c]);
            if (!t.whole) {
                if (const literal::flaw_kind flaw = flaw_of(number); flaw != literal::none)
                    return fault_for(flaw);
                run.slack = decimal_slack(m.reals[t.right].is_float);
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
