// expect: holds heap memory
#include <foregone/table.hpp>
#include <vector>

#include "../support/mapped.hpp"

constexpr auto problem = mapped(3, [](int i) { return std::vector<int>{i}; });
constexpr auto total = foregone::count<problem>;
