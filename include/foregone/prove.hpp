/// Proves claims for every input, or shows the counterexample. It includes constraints.hpp and
/// integer_cast.hpp.
#pragma once

#include "support/hide_macros.hpp"

#include "constraints.hpp"
#include "integer_cast.hpp"

#include "model/claims/claim_faults.hpp"
#include "model/claims/integer_terms.hpp"
#include "model/claims/proof_queries.hpp"

#include "support/restore_macros.hpp"
