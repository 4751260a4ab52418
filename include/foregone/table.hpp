/// Tables for firmware: packing, lookup and export to C, with every query of solve.hpp.
#pragma once

#include "support/hide_macros.hpp"

#include "solve.hpp"

#include "table/best_by.hpp"
#include "table/best_by_each.hpp"
#include "table/export.hpp"
#include "table/export_as.hpp"
#include "table/index_of.hpp"
#include "table/packed.hpp"

#include "support/restore_macros.hpp"
