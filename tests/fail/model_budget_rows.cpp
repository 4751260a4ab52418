// expect: while visiting every row. Add a rule
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto m = model(vars<"v", 4>(between(0, 9)), max_nodes(2000));
constexpr const auto& table = solutions<m>;
