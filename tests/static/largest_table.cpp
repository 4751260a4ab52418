// A table at both of its limits. The linter passes a smaller one.
#include <cstdint>
#include <foregone/solve.hpp>

#include "../support/mapped.hpp"

#ifdef SMALL
constexpr int size = 500;
#else
constexpr int size = 500'000;
#endif

struct row {
    std::int64_t value, negated;
};

constexpr auto rows = mapped(size, [](int i) { return row{i, -i}; });
static_assert(sizeof(row) * 500'000 == 8'000'000 &&
              foregone::solutions<rows>.back().negated == 1 - size);
