// expect: several models with different labels
// expect: render_row.board, row, put.
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(1, 9));
constexpr auto v = vars<"v", 2>(between(0, 1));
constexpr auto one = model(x, v.labelled([](auto i) { return i == 0 ? "a" : "b"; }));
constexpr auto other = model(x, v.labelled([](auto i) { return i == 0 ? "c" : "d"; }));
static_assert(solvable<other>);
void show() {
    render_row(first<one>, [](char) {});
}
