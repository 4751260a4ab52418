#include "rp2040_pll.hpp"

#include "rp2040_pll_answers.hpp"
