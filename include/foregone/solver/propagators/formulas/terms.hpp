/// A model's formulas as one list of operations, each after its operands and none twice.
#pragma once

#include <cstdint>

#include "../../../support/literal.hpp"
#include "../../kernel/outline.hpp"
#include "images.hpp"
#include "inverses.hpp"

namespace foregone::detail::solver {

/// Those from `sum` on have two operands, and those from `at_most` on are comparisons.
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
};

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
    /// of floating-point numbers where those start. A constant has its place among the literals.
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

/// A floating-point value of a domain, which stands for a decimal of so many digits.
struct real {
    double value;
    int digits;
};

/// What the code that does not depend on a model's size reads.
struct term_view {
    const term* terms;
    const literal* literals;
    const real* reals;
    int span;  ///< The terms in a block.
};

}  // namespace foregone::detail::solver
