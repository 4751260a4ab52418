// expect: first_by copies rows
#include <foregone/lookup.hpp>

constexpr char names[][8] = {"stop", "start"};
constexpr auto size = foregone::first_by<names>.size();
