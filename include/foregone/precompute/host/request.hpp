/// What one call of `foregone_precompute` asks for, and what it comes to.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "../../search/precomputed.hpp"
#include "pieces.hpp"

namespace foregone::detail::host {

struct request {
    bool count = false, solutions = false, first = false, best = false;
    bool cpp_output = false, c_output = false;
    bool overflow_stops = false;  ///< The target's compiler refuses a floating-point overflow.
};

struct spellings {
    std::string problem;
    std::string header;
    std::string c_name;
};

/// The answer to one query.
struct outcome {
    detail::query query;
    std::uint64_t total = 0;
    std::vector<route> rows{};
};

/// Of a model with no solution: for each rule and then each variable, '1' if the clash has it.
/// Empty if the budget ran out.
struct clash_marks {
    std::string of_rules;
    std::string of_variables;
};

}  // namespace foregone::detail::host
