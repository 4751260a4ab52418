// expect: table is not sorted
#include <array>
#include <foregone/table.hpp>

constexpr std::array table{3.0, 1.0, 2.0};
constexpr auto index = foregone::index_of<table>(1);
