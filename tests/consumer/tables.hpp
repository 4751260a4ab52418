// The README's way to name a table, in a header that two files include.
#pragma once

#include <foregone/queens.hpp>

inline constexpr auto& boards = foregone::solutions<foregone::queens<6>>;

const void* boards_elsewhere();
