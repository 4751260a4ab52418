// expect: queens tables up to N = 13
#include <foregone/queens.hpp>

constexpr const auto& table = foregone::solutions<foregone::distinct_queens<14>>;
