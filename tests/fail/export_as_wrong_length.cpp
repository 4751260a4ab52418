// expect: another number of rows
// expect: expected<16>, .*found<12>
#include <foregone/model.hpp>
#include <foregone/table.hpp>

using namespace foregone;

constexpr auto timings = model(var<"brp">(between(6, 9)), vars<"segments", 2>(between(1, 2)));

struct timing {
    int brp, segments[2];
};
extern const timing table[12];
FOREGONE_EXPORT_AS(table, (brp, segments), solutions<timings>);
