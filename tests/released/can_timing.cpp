#include "can_timing.hpp"

#include "can_timing_answers.hpp"
