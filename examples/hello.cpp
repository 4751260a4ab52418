#include <cstdio>
#include <foregone/queens.hpp>

inline constexpr auto& boards = foregone::solutions<foregone::queens<8>>;
static_assert(boards.size() == 92);
int main() { foregone::render(boards[0], putchar); }
