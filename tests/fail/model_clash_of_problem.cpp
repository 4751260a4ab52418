// expect: pass a named result of model
#include <foregone/model.hpp>

#include "toy.hpp"

constexpr bit_strings<3> problem;
constexpr auto rules = foregone::clash<problem>;
