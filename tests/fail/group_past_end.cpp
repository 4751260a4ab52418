// expect: past the group's size
#include <foregone/lookup.hpp>

struct sensor {
    const char* name;
    int id;
    double gain;
};

constexpr sensor sensors[] = {{"oil", 7, 1.5}, {"air", 300, 2}, {"OIL", 9, 2}};
constexpr int id = foregone::group_by<sensors, &sensor::id>.find(7)[1].id;
