// A user's problem of 111,111 nodes for each of ROOTS first digits, with few solutions.
#include <cstddef>
#include <foregone/solve.hpp>

#include "../support/problems.hpp"

struct some_roots : multiples<10, 6> {
    constexpr auto choices(const state& s) const {
        return foregone::bits(s.digits == 0 ? (1U << ROOTS) - 1 : s.digits == 6 ? 0 : 0x3FF);
    }
};
inline constexpr some_roots problem{{1000}};

extern constexpr const auto* table = &foregone::solutions<problem>;
