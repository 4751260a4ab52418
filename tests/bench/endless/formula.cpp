#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto a = var<"a">(between(1, 65536));
constexpr auto b = var<"b">(between(1, 65536));
constexpr auto m = model(a, b, require("residue", (a * a + b * b) % 4 == 3));
constexpr auto row = first<m>;
