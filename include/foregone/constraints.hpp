/// Rules over lists: look-ups, conditions, schedules and packing, and bit operations. It includes
/// formula.hpp.
#pragma once

#include "support/hide_macros.hpp"

#define FOREGONE_DETAIL_WITHOUT_BITS
#include "formula.hpp"
#undef FOREGONE_DETAIL_WITHOUT_BITS

#include "model/lists/bin_packing.hpp"
#include "model/lists/bit_operators.hpp"
#include "model/lists/conditions.hpp"
#include "model/lists/cumulative.hpp"
#include "model/lists/distinct.hpp"
#include "model/lists/in_rows.hpp"
#include "model/lists/look_ups.hpp"
#include "model/lists/no_overlap.hpp"
#include "model/lists/terms.hpp"

#include "support/restore_macros.hpp"
