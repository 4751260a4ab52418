#include "../support/lambdas/can_timing.hpp"

#include "../support/can_timing_answers.hpp"
