// expect: values have no order
#include <array>
#include <foregone/table.hpp>

class opaque {
    int hidden_ = 0;
};
constexpr auto index = foregone::index_of(std::array<opaque, 1>{}, opaque{});
