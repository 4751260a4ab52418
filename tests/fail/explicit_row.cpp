// expect: not explicitly
#include <foregone/table.hpp>

#include "../support/mapped.hpp"

struct row {
    constexpr explicit row(int /*value*/ = 0) {}
};
constexpr auto problem = mapped(3, [](int i) { return row{i}; });
constexpr const auto& table = foregone::solutions<problem>;
