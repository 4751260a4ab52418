/// Searches stated as variables and rules, with every query of solve.hpp. Needs Boost.Hana.

#if !__has_include(<boost/hana/basic_tuple.hpp>)
#error "foregone: model.hpp needs Boost's headers. Install libboost-dev, and link foregone::model."
#endif

#include "support/hide_macros.hpp"

// Errors come from these. Including them first shortens every path and "included from" list.
#include "support/errors.hpp"

#include "problem/diagnostics.hpp"
#include "solve.hpp"

#include "model/parts/fraction.hpp"

#include "model/explain/mistakes.hpp"

#include "model/assembly/assemble.hpp"
#include "model/parts/all_different.hpp"
#include "model/parts/lambda_rules.hpp"
#include "model/parts/objectives.hpp"
#include "model/parts/variables.hpp"
#include "model/running/attempts.hpp"

#include "model/explain/failure.hpp"
#include "model/explain/name_lists.hpp"

#include "model/explain/clash.hpp"
#include "model/explain/verify.hpp"
#include "model/running/plain_functions.hpp"

#include "model/answers/any_row.hpp"
#include "model/answers/nearest_miss.hpp"
#include "model/answers/ranked.hpp"
#include "model/answers/render_row.hpp"

#include "support/restore_macros.hpp"
