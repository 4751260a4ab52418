/// The list of propagators, each in the file of its name. Those of one priority run in this order.
#pragma once

#include <cstdint>

#include "../kernel/outline.hpp"

namespace foregone::detail::solver {

enum class kind : std::uint8_t {
    lambda,          ///< One test of the named variables. So is an objective that is a lambda.
    each,            ///< A test of each element, beside the named variables.
    pairs,           ///< A test of every two elements, beside the named variables.
    distinct,        ///< The members of each group differ,
    matching,        ///< and so need enough keys between them.
    distinct_terms,  ///< The terms of a list differ.
    precedences,     ///< One variable is at least so far above another.
    in_rows,         ///< A list is a row of a table.
    no_overlap,
    cumulative,
    bin_packing,
    formula,    ///< The bounds of all formulas,
    knapsack,   ///< those of a sum beside another,
    exact,      ///< and what bounds leave open.
    in_order,   ///< The user's code, in a guarded search.
    objective,  ///< No worse than the incumbent.

    // What the formulas' propagator only has code for if a model needs it.
    lists,
    tables,
};

}  // namespace foregone::detail::solver
