// expect: mostly in this all_different
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto m = model(vars<"v", 12>(between(1, 12)), all_different("apart"), max_nodes(2000));
constexpr auto total = count<m>;
