// The peer of foregone_precompute: the plain bitmask search, as a program. Build with -DSIZE=17 to
// print the count, and with -DTABLE too to print the table as C++.
#include <cstdint>
#include <cstdio>
#include <string>

namespace {

constexpr unsigned all = (1U << SIZE) - 1;
std::uint64_t total = 0;

#ifdef TABLE
int queens[SIZE];
std::string text;
#endif

void search([[maybe_unused]] int row, unsigned columns, unsigned left, unsigned right) {
    if (columns == all) {
        ++total;
#ifdef TABLE
        text += '{';
        for (const int column : queens) (text += std::to_string(column)) += ',';
        text += "},\n";
#endif
        return;
    }
    for (unsigned open = all & ~(columns | left | right); open != 0; open &= open - 1) {
        const unsigned bit = open & -open;
#ifdef TABLE
        queens[row] = __builtin_ctz(bit);
#endif
        search(row + 1, columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
}

}  // namespace

int main() {
    search(0, 0, 0, 0);
#ifdef TABLE
    std::fputs(text.c_str(), stdout);
#endif
    std::puts(std::to_string(total).c_str());
}
