// expect: this is no problem or model
#include <foregone/table.hpp>

#include "toy.hpp"

constexpr bit_strings<3> make() { return {}; }
constexpr const auto& table = foregone::packed<make>;
