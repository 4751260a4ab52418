// The example, which is written with formulas, gives the answers of the one written with lambdas.
#include "../../examples/rp2040_pll.hpp"

#include "../support/rp2040_pll_answers.hpp"
