// expect: this is no key of these rows. Write &row::member
#include <foregone/lookup.hpp>

struct sensor {
    const char* name;
    int id;
    double gain;
};

constexpr sensor sensors[] = {{"oil", 7, 1.5}, {"air", 300, 2}, {"OIL", 9, 2}};
const bool known = foregone::index_by<sensors, "id">.contains(7);
