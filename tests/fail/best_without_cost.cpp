// expect: best<P> needs an objective
#include "toy.hpp"

constexpr bit_strings<3> strings;
constexpr auto row = foregone::best<strings>;
