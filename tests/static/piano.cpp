#include "../support/piano.hpp"

#include "../support/rows.hpp"

static_assert([] {
    for (const auto& [key, row] : piano::table_for(std::make_index_sequence<88>{}))
        if (!row_is(row, piano::notes[key].psc, piano::notes[key].arr)) return false;
    return true;
}());
