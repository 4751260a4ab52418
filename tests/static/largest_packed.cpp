// A packed table at its limit. The linter passes a smaller one.
#include <array>
#include <cstddef>
#include <cstdint>
#include <foregone/table.hpp>

#include "../support/mapped.hpp"

#ifdef SMALL
constexpr int size = 2;
#else
constexpr int size = 256;
#endif

constexpr auto rows = mapped(size, [](int i) {
    std::array<std::uint64_t, 256> row{};
    if (i == 1) row.fill(~std::uint64_t{0});
    return row;
});
static_assert(sizeof foregone::packed<rows> == std::size_t{2048} * size &&
              foregone::packed<rows>[1][255] == ~std::uint64_t{0});
