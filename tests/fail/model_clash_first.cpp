// expect: these rules clash
// expect: "at_least_seven_but_with_a_name_t.*hat_goes_on".*"at_most_three"
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(
    var<"reload">(between(1, 9)),
    require("at_least_seven_but_with_a_name_that_goes_on", [](auto r) { return r >= 7; }),
    require("bystander", [](auto r) { return r != 2; }),
    require("at_most_three", [](auto r) { return r <= 3; }), minimize([](auto r) { return r; }));
constexpr auto row = first<m>;
