// expect: would cut or round a value
#include <foregone/formula.hpp>

using namespace foregone;

struct kilohertz {
    int count = 0;

    constexpr kilohertz() = default;
    constexpr explicit kilohertz(int hertz) : count{hertz / 1000} {}
    constexpr explicit operator int() const { return 1000 * count; }
};

constexpr auto m = model(var<"hz", kilohertz>(between(1000, 9000, 500)));
constexpr auto row = first<m>;
