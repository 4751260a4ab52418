// expect: at most 512 KiB
#include <foregone/table.hpp>

#include "../support/mapped.hpp"

constexpr auto problem = mapped(257, [](int i) {
    std::array<std::uint64_t, 256> row{};
    if (i == 1) row.fill(~std::uint64_t{0});
    return row;
});
constexpr const auto& table = foregone::packed<problem>;
