#include <array>

#include "magic_answers.hpp"
#include "mixed_answers.hpp"
#include "mixed_table.h"
#include "tilings_answers.hpp"

using namespace foregone;

constexpr auto cells = first<magic_square>.get<"cell">();
static_assert(std::array{cells[0], cells[1], cells[2], cells[3], cells[4], cells[5], cells[6],
                         cells[7], cells[8],
                         cells[9]} == std::array{1, 2, 13, 24, 25, 3, 22, 19, 6, 15});
static_assert(count<pentominoes::tilings> == 8);
static_assert(count<mixed> == count<mixed_twin> && count<mixed> != 0 &&
              best<mixed> == best<mixed_twin>);

int main() { return mixed_table_best.mask == best<mixed_twin>.get<"mask">() ? 0 : 1; }
