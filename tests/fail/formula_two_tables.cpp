// expect: another domain or length
#include <foregone/formula.hpp>

using namespace foregone;

struct pin {
    int cost;
};
constexpr pin left[] = {{1}, {2}, {3}};
constexpr pin right[] = {{1}, {5}, {3}};
constexpr auto m = model(var<"pin">(left), minimize(var<"pin">(right).map(&pin::cost)));
constexpr auto total = count<m>;
