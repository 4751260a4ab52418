// expect: a key takes
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto m = model(vars<"v", 2>(between(0, 1)), all_different_by("apart", [] { return 1; }));
constexpr auto row = first<m>;
