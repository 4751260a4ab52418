// The example, which is written with formulas, gives the answers of the one written with lambdas.
#include "../../examples/can_timing.hpp"

#include "../support/can_timing_answers.hpp"
