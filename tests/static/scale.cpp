// Searches at the stated sizes, with no tuning. The linter passes smaller ones.
#include <foregone/solve.hpp>

#include "../support/problems.hpp"

using namespace foregone;

#ifndef SMALL
// 1,111,110 nodes.
constexpr multiples<10, 6> million{1000};
static_assert(counts_up(solutions<million>, 1000, 1000));
#endif

/// Cheap nodes, and in their midst a run of 400 that cost 5,000 statements each.
struct uneven : multiples<10, 4> {
    constexpr void choose(state& s, int digit) const {
        multiples::choose(s, digit);
        if (s.value < 5000 || s.value >= 5400) return;
        unsigned work = 0;
        for (unsigned i = 0; i != 5000; ++i) work += i & 1;
        s.value += work - 2500;
    }
};
constexpr uneven lumpy{{50}};
static_assert(counts_up(solutions<lumpy>, 200, 50));
