// expect: rule's name is declared twice
// allow: a second error on Clang
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m =
    model(var<"reload">(between(1, 9)), all_different("rule"), all_different("rule"));
constexpr auto row = first<m>;
