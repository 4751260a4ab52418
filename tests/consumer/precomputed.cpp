#include <cstdio>

#include "torus_answers.hpp"

int main() { std::printf("%zu\n", foregone::count<foregone::toroidal_queens<17>>); }
