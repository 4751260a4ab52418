// expect: variable's domain is empty
// expect-clang14: empty_domain.*'n', 'o', 'n', 'e'
// expect: empty_domain.*"none"
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"reload">(between(1, 9)), var<"none">(between(1, 0)));
constexpr auto row = first<m>;
