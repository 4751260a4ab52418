// expect: rows have no member of this name
// expect: member_bpr
#include <foregone/model.hpp>
#include <foregone/table.hpp>

using namespace foregone;

constexpr auto timings = model(var<"brp">(between(6, 9)), vars<"segments", 2>(between(1, 2)));

struct timing {
    int bpr, segments[2];
};
extern const timing table[];
FOREGONE_EXPORT_AS(table, (bpr, segments), solutions<timings>);
