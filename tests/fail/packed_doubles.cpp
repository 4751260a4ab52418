// expect: packed rows hold integers
#include <foregone/table.hpp>
#include "toy.hpp"

struct halves : bit_strings<1> {
    static constexpr double solution(const state& s) { return s.digits[0] / 2.0; }
};
constexpr halves problem;
constexpr const auto& table = foregone::packed<problem>;
