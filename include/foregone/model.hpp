/// Searches stated as variables and rules, with every query of solve.hpp. Needs Boost.Hana.
#pragma once

#if !__has_include(<boost/hana/basic_tuple.hpp>)
#error "foregone: model.hpp needs Boost's headers. Install libboost-dev, and link foregone::model."
#endif

// Errors come from these two. Including them first shortens every "included from" list.
#include "search/diagnostics.hpp"

#include "model/name.hpp"

#include "model/all_different.hpp"
#include "model/assemble.hpp"
#include "model/explain/clash.hpp"
#include "model/explain/verify.hpp"
#include "model/fraction.hpp"
#include "model/objectives.hpp"
#include "model/queries.hpp"
#include "model/rules.hpp"
#include "model/variables.hpp"
#include "solve.hpp"
