// expect: no row of a model. Take .row of best_found
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(1, 9));
constexpr auto m = model(x, require("low", x < 5), minimize(x));
void show() {
    render_row(nearest_miss<m, "low">, [](char) {});
}
