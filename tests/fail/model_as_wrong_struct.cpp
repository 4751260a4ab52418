// expect: needs one member for each var
#include <foregone/model.hpp>

using namespace foregone;

struct pair {
    int a, b;
};
constexpr auto m = model(var<"reload">(between(1, 9)));
constexpr auto value = first<m>.as<pair>();
