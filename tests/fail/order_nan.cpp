// expect: a key is a null pointer or a NaN
#include <foregone/lookup.hpp>
#include <limits>

constexpr double gains[] = {2, std::numeric_limits<double>::quiet_NaN(), 1};
const double* const found = foregone::order_by<gains>.nearest(1);
