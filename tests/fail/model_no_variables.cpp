// expect: 1 to 4,096 variables
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(max_nodes(1));
constexpr auto total = count<m>;
