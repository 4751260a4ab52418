// expect: rows have no member of this name
// expect: member_rows
#include <foregone/queens.hpp>
#include <foregone/table.hpp>

struct board {
    int rows[4];
};
extern const board table[];
FOREGONE_EXPORT_AS(table, (rows), foregone::solutions<foregone::queens<4>>);
