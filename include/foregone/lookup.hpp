/// Lookup in any constant table, by any key, with no search at run time. It needs no Boost.
#pragma once

#include "support/hide_macros.hpp"

// Errors come from these. Including them first shortens every "included from" list.
#include "support/errors.hpp"

#include "lookup/checks.hpp"

#include "lookup/arguments.hpp"
#include "lookup/export_find.hpp"
#include "lookup/group_by.hpp"
#include "lookup/index_by.hpp"
#include "lookup/order_by.hpp"

#include "support/restore_macros.hpp"
