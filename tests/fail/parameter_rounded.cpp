// expect: parameter cannot hold every value.*Take it as auto
// expect-clang14: variables.*'g', 'a', 'i', 'n'
// expect: variables.*"gain"
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"n">(between(1, 9)), var<"gain">(one_of(0.5, 1.0)),
                         minimize([](auto n, const int& gain) { return n * gain; }));
constexpr auto total = count<m>;
