// expect: does not fit its bit-field
#include <foregone/model.hpp>

using namespace foregone;

struct control {
    unsigned enable : 1;
    int trim : 4;
};
constexpr auto m = model(var<"enable">(one_of(1)), var<"trim">(one_of(8)));
constexpr auto value = first<m>.as<control>();
