#include "../support/lambdas/rp2040_pll.hpp"

#include "../support/rp2040_pll_answers.hpp"
