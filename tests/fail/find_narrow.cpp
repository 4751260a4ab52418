// expect: cannot hold every key
#include <foregone/lookup.hpp>

struct sensor {
    const char* name;
    int id;
    double gain;
};

constexpr sensor sensors[] = {{"oil", 7, 1.5}, {"air", 300, 2}, {"OIL", 9, 2}};
extern "C" const sensor* find_sensor(unsigned char id);
FOREGONE_EXPORT_FIND(find_sensor, foregone::index_by<sensors, &sensor::id>);
