// expect: with no base class
#include <foregone/table.hpp>

#include "../support/mapped.hpp"

struct pin {
    int number;
};
struct output : pin {
    int speed;
};
constexpr auto problem = mapped(3, [](int i) { return output{{i}, 1}; });
constexpr const auto& table = foregone::packed<problem>;
