// The 88 notes, as one table.
#include "../support/piano.hpp"

extern constexpr auto table = piano::table_for(std::make_index_sequence<88>{});
