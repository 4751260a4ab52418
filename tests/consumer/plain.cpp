#include <cstdio>
#include <foregone/table.hpp>

#include "tables.hpp"

int main() {
    if (boards_elsewhere() == &boards)
        std::printf("%zu\n", foregone::packed<foregone::queens<6>>.size());
}
