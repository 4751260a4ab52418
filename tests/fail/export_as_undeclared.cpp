// expect: 'table' was not declared|undeclared identifier 'table'
// allow: a second error
#include <foregone/model.hpp>
#include <foregone/table.hpp>

using namespace foregone;

constexpr auto timings = model(var<"brp">(between(6, 9)), vars<"segments", 2>(between(1, 2)));

struct timing {
    int brp, segments[2];
};

FOREGONE_EXPORT_AS(table, (brp, segments), solutions<timings>);
