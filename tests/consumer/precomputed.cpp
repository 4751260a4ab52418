#include <cstdio>

#include "answers.hpp"

int main() { std::printf("%zu\n", foregone::count<foregone::distinct_queens<15>>); }
