// expect: another domain or length
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 1));
enum class gear { low, high };
constexpr auto m = model(var<"x">(one_of(gear::low, gear::high)), require("some", x > 0));
constexpr auto row = first<m>;
