/// The list of propagators, each in the file of its name. Those of one priority run in this order.
#pragma once

#include <cstdint>

#include "../kernel/outline.hpp"

namespace foregone::detail::solver {

enum class kind : std::uint8_t {
    lambda,     ///< One test of the named variables. So is an objective that is a lambda.
    each,       ///< A test of each element, beside the named variables.
    pairs,      ///< A test of every two elements, beside the named variables.
    distinct,   ///< The members of each group differ,
    matching,   ///< and so need enough keys between them.
    formula,    ///< The bounds of all formulas,
    exact,      ///< and what those leave open.
    in_order,   ///< The user's code, in a guarded search.
    objective,  ///< No worse than the incumbent.
};

}  // namespace foregone::detail::solver
