// The count and the first board of sizes that have no table.
#include <foregone/queens.hpp>

using namespace foregone;

#ifndef SMALL
static_assert(expect_count<queens<14>, 365'596>);

// From a row-by-row brute force.
static_assert(first<queens<20>> ==
              board<20>{{0, 2, 4, 1, 3, 12, 14, 11, 17, 19, 16, 8, 15, 18, 7, 9, 6, 13, 5, 10}});
#endif
static_assert(is_solution(first<queens<15>>));
