/// A model's formulas as one list of operations, each after its operands and none twice.
#pragma once

#include "../../support/literal.hpp"
#include "../kernel/flat_model.hpp"
#include "inverses.hpp"

namespace foregone::detail::solver {

/// Those from `sum` on have two operands, and those from `at_most` to `unequal` are comparisons.
/// Those from `total` on are compounds, with a list of operands.
enum class operation : std::uint8_t {
    constant,
    variable,
    negation,
    magnitude,
    floor,
    ceiling,
    opposite,
    sum,
    difference,
    product,
    quotient,
    remainder,
    least,     ///< Also `&&`.
    greatest,  ///< Also `||`.
    at_most,
    less,
    equal,
    unequal,
    total,         ///< A linear sum.
    power_of_two,  ///< Undefined for a negative exponent.
    element,       ///< The first operand chooses one of the others.
    bit_and,
    bit_or,
    bit_xor,
    bit_count,   ///< Undefined for a negative number.
    truncation,  ///< Rounds towards zero.
    wrap,        ///< Converts to an `integer_type`.
    fitting,     ///< Its operand, and undefined if an `integer_type` does not hold that.
    table,       ///< One or two operands choose a constant.
    map,         ///< The user's function of a variable, which is no operand.
    global,      ///< A condition on lists that has its own kind of propagator.
    // Only in a formula as it was written.
    padding,
    flawed,
};

constexpr bool is_bit_operation(operation op) {
    return op >= operation::bit_and && op <= operation::fitting;
}

/// A compound has these in its `rows` and `columns`.
struct integer_type {
    int bits;
    bool is_signed;

    static constexpr integer_type of(const auto& facts) { return {facts.rows, facts.columns != 0}; }

    /// Its values are from `least` to before `end`.
    [[nodiscard]] constexpr double end() const {
        return static_cast<double>(one << (bits - 1)) * (is_signed ? 1 : 2);
    }
    [[nodiscard]] constexpr double least() const { return is_signed ? -end() : 0; }
    [[nodiscard]] constexpr bool holds(const bounds& x) const {
        return x.low >= least() && x.high < end();
    }
};

/// Bounds, solves and works out the bit operations. Only a model with one has its definition.
template <class Model>
struct bit_terms;

struct narrowing {
    image::function image;
    inverse::function for_left;
    inverse::function for_right;
    bool rounds;  ///< Its arithmetic on doubles can be inexact.
};

/// By operation, from `negation`.
inline constexpr narrowing narrowings[] = {
    {image::negation, inverse::negation, inverse::negation, false},
    {image::magnitude, inverse::magnitude, inverse::magnitude, false},
    {image::floor, inverse::floor, inverse::floor, true},
    {image::ceiling, inverse::ceiling, inverse::ceiling, true},
    {image::opposite, inverse::opposite, inverse::opposite, false},
    {image::sum, inverse::addend, inverse::addend, true},
    {image::difference, inverse::minuend, inverse::subtrahend, true},
    {image::product, inverse::factor, inverse::factor, true},
    {image::quotient, inverse::dividend, inverse::divisor, true},
    {image::remainder, inverse::remainder_dividend, inverse::remainder_divisor, true},
    {image::least, inverse::least, inverse::least, false},
    {image::greatest, inverse::greatest, inverse::greatest, false},
    {image::at_most, inverse::at_most, inverse::at_least, false},
    {image::less, inverse::less, inverse::greater, false},
    {image::equal, inverse::equal, inverse::equal, false},
    {image::unequal, inverse::unequal, inverse::unequal, false},
};

/// A set of terms has a bit for each block. With up to 64 terms a block is one term, and otherwise
/// as many in a row as it takes.
struct term {
    operation op;
    bool whole;
    /// The operands, which are the same if there is one. A variable has its number, and for a list
    /// of floating-point numbers where those start. A constant has its place among the literals,
    /// and a compound among the compounds.
    int left;
    int right;
    bool solve_left;  ///< Not a constant.
    bool solve_right;
    bool rounds;
    image::function image;
    inverse::function for_left;
    inverse::function for_right;
    bit_set block;
    bit_set users;
    bit_set above;  ///< This term and all that it is part of.
    bit_set below;  ///< This term and all that it is made of.
};

/// `factor` times a term, plus `offset`. With a factor of 0 it has no term.
struct operand {
    int term;
    std::int64_t factor;
    std::int64_t offset;
};

struct compound {
    int first;  ///< Among the operands.
    int count;
    int rows;  ///< Of a table, or the items of a global.
    int columns;
    solver::kind kind;  ///< Of a global.
    bool whole;         ///< The entries of a table or map are integers,
    bool boolean;       ///< or just 0 and 1.
    bool narrow;        ///< They are integers within `int64_t`.
    int part;           ///< The formula that has those entries,
    int source;         ///< and where.
    int variable;       ///< Of a map,
    int element;        ///< and its place in its array.
    bool has_entries;
};

/// A floating-point value of a domain. Its type decides which decimal it stands for.
struct real {
    long double value;
    bool is_float;
};

/// What the code that does not depend on a model's size reads.
struct term_view {
    const term* terms;
    const literal* literals;
    const real* reals;
    const compound* compounds;
    const operand* operands;
    int span;  ///< The terms in a block.
};

}  // namespace foregone::detail::solver
