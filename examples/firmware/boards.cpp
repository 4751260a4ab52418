// A second user of the 8-queens table. The image still holds it once.
#include <foregone/queens.hpp>
#include <foregone/table.hpp>

#include "parts.h"
#include "print.h"

void check_packed_boards() {
    using foregone::packed, foregone::queens, foregone::solutions;
    unsigned position = 0;
    unsigned matches = 0;
    for (const foregone::board<8> board : packed<queens<8>>) {
        if (foregone::index_of<solutions<queens<8>>>(board) == position++) ++matches;
    }
    print_field("packed boards that match: ", matches);
    print("\n");
}
