/// Tables for firmware: packing, lookup and export to C, with every query of solve.hpp.
#pragma once

#include "solve.hpp"

#include "table/best_by.hpp"
#include "table/export.hpp"
#include "table/index_of.hpp"
#include "table/packed.hpp"
