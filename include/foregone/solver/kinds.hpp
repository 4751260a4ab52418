/// The list of the kinds of rule. Each has a folder in constraints/. Propagators of one priority
/// run in this order, and branchers are asked in it.
#pragma once

#include "kernel/flat_model.hpp"

namespace foregone::detail::solver {

enum class kind : std::uint8_t {
    lambda,  ///< One test of the named variables. An objective that is a lambda has this kind too.
    each,    ///< A test of each element of an array.
    pairs,   ///< A test of every two elements.
    all_different,
    distinct_terms,  ///< What all_different cannot take of a `distinct`.
    precedences,     ///< One variable is at least so far above another.
    in_rows,
    no_overlap,
    cumulative,
    bin_packing,
    lists,    ///< Formulas with lists of operands, such as `at`,
    tables,   ///< and with constant tables or maps.
    bits,     ///< Bit operations, and terms that compute as C++ integers do.
    scans,    ///< Formulas that bounds may not cut, such as those with `%`.
    claim,    ///< The model's last rule is that a claim is broken.
    formula,  ///< The network of all formulas.
    sums,
};

/// The state of all formulas, in expressions/network.hpp. Only a model with formulas includes that.
template <class Model>
struct network;

}  // namespace foregone::detail::solver
