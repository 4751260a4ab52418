// expect: 1 to 4,096 variables
// expect: variables_in_model<4097>
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(vars<"v", 4097>(between(0, 1)));
constexpr auto total = count<m>;
