// expect: table is not sorted
#include <array>
#include <foregone/table.hpp>

constexpr std::array table{3, 1, 2};
constexpr auto index = foregone::index_of<table>(1);
