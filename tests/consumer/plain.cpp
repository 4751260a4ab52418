#include <cstdio>
#include <foregone/queens.hpp>
#include <foregone/table.hpp>

int main() { std::printf("%zu\n", foregone::packed<foregone::queens<6>>.size()); }
