// expect: ran out of budget
// forbid: rules clash|no solution
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(vars<"v", 9>(between(1, 8)), all_different("apart"), max_nodes(100));
constexpr auto row = first<m>;
