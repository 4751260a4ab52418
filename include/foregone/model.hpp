/// Searches stated as variables and rules, with every query of solve.hpp. Needs Boost.Hana.

#if !__has_include(<boost/hana/basic_tuple.hpp>)
#error "foregone: model.hpp needs Boost's headers. Install libboost-dev, and link foregone::model."
#endif

#include "support/hide_macros.hpp"

// Errors come from these. Including them first shortens every path and "included from" list.
#include "support/errors.hpp"

#include "search/diagnostics.hpp"
#include "solve.hpp"

#include "model/fraction.hpp"

#include "model/explain/mistakes.hpp"

#include "model/all_different.hpp"
#include "model/assemble.hpp"
#include "model/attempts.hpp"
#include "model/objectives.hpp"
#include "model/rules.hpp"
#include "model/variables.hpp"

#include "model/explain/failure.hpp"

#include "model/explain/clash.hpp"
#include "model/explain/verify.hpp"
#include "model/search.hpp"

#include "model/answers/nearest_miss.hpp"
#include "model/answers/ranked.hpp"
#include "model/answers/render.hpp"

#include "support/restore_macros.hpp"
