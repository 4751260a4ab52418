// expect: does not fit its member
#include <foregone/model.hpp>

using namespace foregone;

struct narrow {
    unsigned char reload;
};
constexpr auto m = model(var<"reload">(one_of(300)));
constexpr auto value = first<m>.as<narrow>();
