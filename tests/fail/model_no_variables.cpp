// expect: 1 to 512 variables
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(max_nodes(1));
constexpr auto total = count<m>;
