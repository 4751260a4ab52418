// expect: two rows have this key
// expect-clang14: 'O', 'I', 'L'
// expect: "OIL"
// expect: at_positions<0, 2>
#include <foregone/lookup.hpp>

struct sensor {
    const char* name;
    int id;
    double gain;
};

constexpr sensor sensors[] = {{"oil", 7, 1.5}, {"air", 300, 2}, {"OIL", 9, 2}};
const bool known =
    foregone::index_by<sensors, foregone::any_case<&sensor::name>>.find("air")->id == 300;
