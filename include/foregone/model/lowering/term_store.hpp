/// Makes the solver's terms, each only once. It works through pointers, so that it is compiled once
/// and not for each size of model.
///
/// A model is built in one evaluation, and Clang counts its statements. Hence the commas.
#pragma once

#include "../formulas/step.hpp"

namespace foregone::detail {

constexpr solver::fault fault_for(literal::flaw_kind flaw) {
    return flaw == literal::not_finite ? solver::fault::not_finite : solver::fault::too_wide;
}

/// The greatest factor or offset of an operand. Thousands can be added up in an `int64_t`.
inline constexpr double most_folded = 0x1p40L;

struct term_notes {
    int next;      ///< 1 more than the term before it in its bucket.
    int place;     ///< Where it last was among the addends of a sum.
    bool partial;  ///< It may be undefined.
    bool truth;    ///< It is 0 or 1.
    bool small;    ///< A whole constant up to `most_folded`.
    bool linear;   ///< It adds up or scales other terms,
    bool tangled;  ///< and may have one of those twice.
    bool wanted;   ///< A rule or an objective needs its bounds.
    bool varies;   ///< It reads a variable.
};

struct term_store {
    solver::term* terms;
    solver::bounds* start;
    literal* literals;
    solver::compound* compounds;
    solver::operand* operands;
    term_notes* notes;
    int* buckets;
    unsigned bucket_count;

    int count = 0;
    int literal_count = 0;
    int compound_count = 0;
    int operand_count = 0;
    solver::fault flaw = solver::fault::none;

    constexpr int add_constant(const literal& number) {
        if (number.flaw != literal::none) return flaw = fault_for(number.flaw), 0;
        int& head = buckets[(number.top * 31 + number.bottom) % bucket_count];
        for (int k = head; k != 0; k = notes[k - 1].next)
            if (terms[k - 1].op == operation::constant && literals[terms[k - 1].left] == number)
                return k - 1;
        const bool small = number.bottom == 1 && static_cast<double>(number.top) <= most_folded;
        const double value = number.top == 0 ? 0 : number.roughly();
        return literals[literal_count] = number,
               notes[count] = {head,  0,     false, small && !number.negative && number.top <= 1,
                               small, false, false, false,
                               false},
               push_leaf(operation::constant, number.is_whole(), literal_count++, 0),
               start[count - 1] = solver::around(value, solver::rough_slack, number.is_whole()),
               (head = count) - 1;
    }

    constexpr int add_whole(std::int64_t value) { return add_constant(literal_of(value)); }

    constexpr int add_operation(operation op, int left, int right) {
        // A square is never negative, which the bounds of two factors would not show.
        if (op == operation::product && left == right && terms[left].op != operation::magnitude)
            left = right = add_operation(operation::magnitude, left, left);
        int& head =
            buckets[((static_cast<unsigned>(left) * 251U + static_cast<unsigned>(right)) * 31U +
                     static_cast<unsigned>(op)) %
                    bucket_count];
        for (int k = head; k != 0; k = notes[k - 1].next)
            if (terms[k - 1].op == op && terms[k - 1].left == left && terms[k - 1].right == right)
                return k - 1;

        const solver::narrowing& way =
            solver::narrowings[static_cast<int>(op) - static_cast<int>(operation::negation)];
        const term_notes &x = notes[left],
                         &y = notes[right];  // NOLINT(readability-isolate-declaration)
        const bool whole = terms[left].whole &&
                           terms[right].whole,  // NOLINT(readability-isolate-declaration)
            squares = op == operation::product && left == right,
                   adds = op == operation::sum || op == operation::difference,
                   linear = adds || op == operation::negation ||
                            (op == operation::product && (x.small || y.small)),
                   divides = op == operation::quotient || op == operation::remainder,
                   exact = whole && ((op == operation::product &&
                                      (is_power_of_two(left) || is_power_of_two(right))) ||
                                     (op == operation::quotient && is_power_of_two(right)));
        return flaw =
                   op == operation::remainder && !whole ? solver::fault::remainder_not_whole : flaw,
               notes[count] = {head,
                               0,
                               op < operation::at_most &&
                                   (x.partial || y.partial ||
                                    (divides && (terms[right].op != operation::constant ||
                                                 start[right].high == 0))),
                               op >= operation::at_most || op == operation::opposite ||
                                   (op >= operation::least && x.truth && y.truth),
                               false,
                               linear,
                               linear && (x.tangled || y.tangled || (adds && !x.small && !y.small)),
                               false,
                               x.varies || y.varies},
               terms[count] = {op,
                               op == operation::floor || op == operation::ceiling ||
                                   op >= operation::at_most || (whole && op != operation::quotient),
                               left,
                               right,
                               terms[left].op != operation::constant,
                               op >= operation::sum && !squares &&
                                   terms[right].op != operation::constant,
                               way.rounds && !exact,
                               way.image,
                               squares ? solver::inverse::root : way.for_left,
                               way.for_right,
                               0,
                               0,
                               0,
                               0},
               start[count].whole = terms[count].whole, (head = ++count) - 1;
    }

    /// Its operands are the `facts.count` from `operand_count` on. One with entries or a propagator
    /// of its own is never shared.
    constexpr int add_compound(operation op, solver::compound facts, bool whole, term_notes about) {
        facts.first = operand_count;
        const solver::operand* const own = operands + operand_count;
        auto hash = static_cast<unsigned>(op);
        for (int k = 0; k != facts.count; ++k)
            hash = hash * 251U + static_cast<unsigned>(own[k].term + own[k].factor),
            about.varies = about.varies || (own[k].factor != 0 && notes[own[k].term].varies);
        int& head = buckets[hash % bucket_count];
        for (int k = op < operation::table ? head : 0; k != 0; k = notes[k - 1].next)
            if (terms[k - 1].op == op && is_same(compounds[terms[k - 1].left], facts)) return k - 1;
        return operand_count += facts.count,
               compounds[compound_count] = facts, about.next = head, notes[count] = about,
               push_leaf(op, whole, compound_count, compound_count), ++compound_count,
               (head = count) - 1;
    }

    constexpr int push_leaf(operation op, bool whole, int left, int right) {
        return terms[count] = {op,      whole,   left,    right, false, false, false,
                               nullptr, nullptr, nullptr, 0,     0,     0,     0},
               start[count].whole = whole, count++;
    }

    /// For a term that is `small`.
    [[nodiscard]] constexpr std::int64_t value_of(int constant) const {
        return static_cast<std::int64_t>(start[constant].low);
    }

private:
    /// Scaling by one is exact.
    [[nodiscard]] constexpr bool is_power_of_two(int term) const {
        return notes[term].small && start[term].low > 0 &&
               (literals[terms[term].left].top & (literals[terms[term].left].top - 1)) == 0;
    }

    [[nodiscard]] constexpr bool is_same(const solver::compound& a,
                                         const solver::compound& b) const {
        int k = 0;
        while (a.count == b.count && k != a.count &&
               operands[a.first + k].term == operands[b.first + k].term &&
               operands[a.first + k].factor == operands[b.first + k].factor)
            ++k;
        return a.count == b.count && k == b.count && a.rows == b.rows && a.columns == b.columns;
    }
};

}  // namespace foregone::detail
