// expect: while visiting every row. Add a rule
// expect-clang14: in_rule.*'a', 'p', 'a', 'r', 't'
// expect: in_rule.*"apart"
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto m = model(vars<"v", 12>(between(1, 12)), all_different("apart"), max_nodes(2000));
constexpr auto total = count<m>;
