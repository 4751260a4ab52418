// expect: best_found would take many minutes, since a lambda of this model is expensive. Give it fewer nodes
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"x">(between(1, 1'000'000)), minimize([](int x) {
                             int hash = x;
                             for (int round = 0; round != 3000; ++round)
                                 hash = (hash * 31 + 7) % 65'521;
                             return hash;
                         }));
constexpr auto found = best_found<m>;
