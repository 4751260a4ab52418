#include "tables.hpp"

const void* boards_elsewhere() { return &boards; }
