// expect: queens tables up to N = 13
// expect: too_large<20>
#include <foregone/queens.hpp>

constexpr const auto& table = foregone::solutions<foregone::queens<20>>;
