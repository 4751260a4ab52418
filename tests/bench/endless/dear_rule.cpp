#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto m = model(var<"a">(between(1, 65536)), var<"b">(between(1, 65536)),
                         require("checksum", [](auto a, auto b) {
                             for (int i = 0; i != 40; ++i) a = (a * 31 + b) % 1'000'003;
                             return a < 0;
                         }));
constexpr auto total = count<m>;
