#include <cstdio>

#if __has_include("answers.hpp")
#include "answers.hpp"
#else
#include "search.hpp"
#endif

int main() { std::printf("%zu\n", foregone::count<orders>); }
