/// N queens, its variants and puzzles, with every query of solve.hpp.
#pragma once

#include "support/hide_macros.hpp"

#include "queens/board.hpp"
#include "queens/board_text.hpp"
#include "queens/problems.hpp"
#include "queens/puzzle.hpp"
#include "queens/render.hpp"
#include "queens/svg.hpp"
#include "queens/symmetry.hpp"
#include "solve.hpp"

#include "support/restore_macros.hpp"
