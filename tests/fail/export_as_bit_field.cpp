// expect: does not fit this member
// expect: member_brp, .*in_row<8>
#include <foregone/model.hpp>
#include <foregone/table.hpp>

using namespace foregone;

constexpr auto timings = model(var<"brp">(between(6, 9)), vars<"segments", 2>(between(1, 2)));

struct timing {
    unsigned brp : 3;
    int segments[2];
};
extern const timing table[];
FOREGONE_EXPORT_AS(table, (brp, segments), solutions<timings>);
