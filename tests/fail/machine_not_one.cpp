// expect: a machine is a constexpr object
#include <foregone/machine.hpp>

using namespace foregone;

constexpr int m = 3;
static_assert(deadlock_free<m>);
