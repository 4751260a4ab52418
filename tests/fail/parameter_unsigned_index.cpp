// expect: unsigned parameter.*Take it as auto, and cast inside
#include <cstddef>
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m =
    model(vars<"v", 3>(between(0, 3)),
          require_each<"v">("below", [](std::size_t i, auto a) { return a < i - 1; }));
constexpr auto total = count<m>;
