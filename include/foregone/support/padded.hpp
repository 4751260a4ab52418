/// For a cast from words that run past the end of a table.
#pragma once

#include <cstddef>

namespace foregone::detail {

template <class Table, std::size_t Size>
struct padded {
    Table table;
    unsigned char rest[Size - sizeof(Table)];
};

}  // namespace foregone::detail
