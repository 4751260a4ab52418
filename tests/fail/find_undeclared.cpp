// expect: find_sensor.* (was not declared|undeclared)|undeclared identifier .find_sensor
// allow: what the macro then expands to
#include <foregone/lookup.hpp>

struct sensor {
    const char* name;
    int id;
    double gain;
};

constexpr sensor sensors[] = {{"oil", 7, 1.5}, {"air", 300, 2}, {"OIL", 9, 2}};
FOREGONE_EXPORT_FIND(find_sensor, foregone::index_by<sensors, &sensor::id>);
