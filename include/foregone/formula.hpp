/// Rules, objectives and outputs as formulas, which the solver can bound and solve. It includes
/// model.hpp.

#include "support/hide_macros.hpp"

#include "model.hpp"

#include "model/formulas/map.hpp"
#include "model/formulas/misuses.hpp"
#include "model/formulas/operators.hpp"
#include "model/lowering/lowering.hpp"
#include "model/parts/formula_parts.hpp"
#include "model/parts/lambda_output.hpp"

#include "model/answers/miss.hpp"

#include "support/restore_macros.hpp"
