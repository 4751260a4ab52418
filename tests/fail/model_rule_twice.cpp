// expect: rule's name is declared twice
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m =
    model(var<"reload">(between(1, 9)), all_different("rule"), all_different("rule"));
