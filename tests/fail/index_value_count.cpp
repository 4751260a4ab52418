// expect: a query takes one value for each key
#include <foregone/lookup.hpp>

struct sensor {
    const char* name;
    int id;
    double gain;
};

constexpr sensor sensors[] = {{"oil", 7, 1.5}, {"air", 300, 2}, {"OIL", 9, 2}};
const bool known = foregone::index_by<sensors, &sensor::id, &sensor::name>.contains(7);
