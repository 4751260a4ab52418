// expect: no variable or element of this name
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m =
    model(var<"reload">(between(1, 9)), minimize<"relaod">([](auto r) { return r; }));
constexpr auto reload = best<m>.get<"reload">();
constexpr const auto& table = solutions<m>;
