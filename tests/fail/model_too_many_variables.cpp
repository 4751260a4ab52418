// expect: 1 to 512 variables
// expect: variables_in_model<513>
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(vars<"v", 513>(between(0, 1)));
constexpr auto total = count<m>;
