// The most variables, and a formula of over 20,000 terms.
#include <foregone/constraints.hpp>

inline constexpr auto longest = [] {
    using namespace foregone;
    const auto x = vars<"x", 4096>(between(0, 1));
    return model(x, require("none", sum(terms<4096>([=](auto i) {
                                        return (i % 7 + 1) * x[i] + x[(i + 1) % 4096];
                                    })) <= 0));
}();
static_assert(foregone::count<longest> == 1);
