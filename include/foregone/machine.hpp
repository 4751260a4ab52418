/// State machines that the compiler checks. It needs no Boost.
// No #pragma once: see problem/bits.hpp.

#include "support/hide_macros.hpp"

// Errors come from these. Including them first shortens every "included from" list.
#include "machine/requirements.hpp"
#include "machine/trace_error.hpp"

#include "machine/machine_queries.hpp"
#include "problem/bits.hpp"

#include "support/restore_macros.hpp"
