// The smallest image: the 8-queens table and its printing.
#include <foregone/queens.hpp>

#include "platform.h"

void run() {
    for (const auto& board : foregone::solutions<foregone::queens<8>>) {
        foregone::render(board, put);
        put('\n');
    }
}
