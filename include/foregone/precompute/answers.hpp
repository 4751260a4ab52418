/// All that a header from `foregone_precompute` needs.
#pragma once

#include "../support/hide_macros.hpp"

#include "../solve.hpp"

#include "given.hpp"
#include "shape.hpp"

#include "../support/restore_macros.hpp"
