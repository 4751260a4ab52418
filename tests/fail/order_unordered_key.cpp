// expect: this key has no order
#include <foregone/lookup.hpp>

struct sensor {
    const char* name;
    int id;
    double gain;
};

constexpr sensor sensors[] = {{"oil", 7, 1.5}, {"air", 300, 2}, {"OIL", 9, 2}};
constexpr auto place = [](const sensor& s) { return &s; };
const auto firsts = foregone::first_by<sensors, place>;
