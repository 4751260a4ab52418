// expect: nearest needs a key that is a number
#include <foregone/lookup.hpp>

struct sensor {
    const char* name;
    int id;
    double gain;
};

constexpr sensor sensors[] = {{"oil", 7, 1.5}, {"air", 300, 2}, {"OIL", 9, 2}};
const sensor* const found = foregone::order_by<sensors, &sensor::name>.nearest("fuel");
