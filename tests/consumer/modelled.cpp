#include <cstdio>
#include <foregone/model.hpp>

constexpr auto pairs = foregone::model(foregone::vars<"v", 2>(foregone::between(1, 3)),
                                       foregone::all_different("apart"));

int main() { std::printf("%zu\n", foregone::count<pairs>); }
