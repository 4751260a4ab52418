// expect: compares integers, or values of one type
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m =
    model(var<"reload">(between(1, 9)), var<"on">(one_of(false, true)), all_different("apart"));
constexpr auto total = count<m>;
