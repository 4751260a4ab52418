// expect: values of up to 64 bits
// flags: -std=gnu++20
#include <foregone/table.hpp>

#include "../support/mapped.hpp"

constexpr auto problem = mapped(3, [](int i) { return __int128{i} << 64; });
constexpr const auto& table = foregone::packed<problem>;
