/// Rules, objectives and outputs as formulas, which the solver can bound and solve. It includes
/// model.hpp.
#pragma once

#include "support/hide_macros.hpp"

#include "model.hpp"

#include "model/formulas/bit_operators.hpp"
#include "model/formulas/lowering.hpp"
#include "model/formulas/operators.hpp"
#include "model/formulas/parts.hpp"

#include "support/restore_macros.hpp"
