// expect: while visiting every row. Add a rule
// expect: foregone_precompute
// forbid: A formula
// expect-clang14: in_rule.*'s', 'p', 'a', 'r', 's', 'e'
// expect: in_rule.*"sparse"
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto n = var<"n">(between(1, 1'000'000));
constexpr auto m =
    model(n, require("some", n > 5), require("sparse", n* n % 1000 == 3), max_nodes(2000));
constexpr auto total = count<m>;
constexpr const auto& table = solutions<m>;
