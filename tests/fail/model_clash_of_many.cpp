// expect: these rules clash
// expect-clang14: and_more<28>
// expect: "pigeon.11.".*and_more<28>
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto m = model(vars<"pigeon", 40>(between(1, 39)), all_different("own_hole"));
constexpr auto row = first<m>;
