// Builds a model with a weighted sum of -DSIZE=... variables.
#include <foregone/constraints.hpp>

inline constexpr auto weighted = [] {
    using namespace foregone;
    const auto x = vars<"x", SIZE>(between(0, 1));
    return model(
        x,
        require("room", sum(terms<SIZE>([=](auto i) { return (i % 1000 + 1) * x[i]; })) <= 5000));
}();
