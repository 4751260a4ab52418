// expect: too large for int64_t
#include <cstddef>
#include <foregone/solve.hpp>

constexpr std::size_t size = 0;
constexpr auto values = foregone::between(0, static_cast<unsigned long long>(size) - 1);
