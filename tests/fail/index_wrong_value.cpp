// expect: this value is of another kind than the key
#include <foregone/lookup.hpp>

struct sensor {
    const char* name;
    int id;
    double gain;
};

constexpr sensor sensors[] = {{"oil", 7, 1.5}, {"air", 300, 2}, {"OIL", 9, 2}};
const bool known = foregone::index_by<sensors, &sensor::id>.contains("7");
