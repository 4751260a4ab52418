// expect: export solutions<P>, packed<P>
#include <foregone/queens.hpp>
#include <foregone/table.hpp>

FOREGONE_EXPORT(board, foregone::count<foregone::queens<4>>);
