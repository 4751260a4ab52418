// The order of rows, ties, the choice among minimal clashes, and budgets.
#include <array>
#include <cstddef>
#include <cstdint>
#include <foregone/model.hpp>

#include "../support/names.hpp"
#include "../support/rows.hpp"

using namespace foregone;

// Rows follow each domain's own order, whichever variable is the most constrained.
inline constexpr auto listed =
    model(var<"a">(one_of(9, 1, 5, 1)), var<"b">(between(0, 199)), var<"c">(one_of(2, 1)),
          require("sum", [](auto a, auto b, auto c) { return a + b == 100 * c; }),
          minimize<"a">([](auto a) { return a % 8; }));
static_assert(count<listed> == 8 && row_is(first<listed>, 9, 91, 1));
static_assert(row_is(solutions<listed>[1], 9, 191, 2) && row_is(solutions<listed>[2], 1, 99, 1) &&
              row_is(solutions<listed>[4], 5, 95, 1) && row_is(solutions<listed>[7], 1, 199, 2));
static_assert(row_is(best<listed>, 9, 91, 1));

// The earliest row wins a tie, though its last variable is the greatest.
inline constexpr auto tied =
    model(var<"a">(between(1, 40)), var<"b">(between(1, 3)), var<"free">(one_of(7, 3)),
          require<"a", "b">("enough", [](auto a, auto b) { return a * b >= 12; }),
          minimize<"a", "b">([](auto a, auto b) { return a * b; }));
static_assert(row_is(best<tied>, 4, 3, 7));

// A model is a problem, and a type derived from it may bring a cost.
static_assert(problem<decltype(tied)>);
struct widest : std::remove_const_t<decltype(tied)> {
    static constexpr int cost(const auto& row) { return -row.template get<"a">(); }
};
inline constexpr widest derived{tied};
static_assert(count<derived> == 202 && row_is(best<derived>, 40, 1, 7));

// Of several minimal clashes, the one that keeps the earliest rules and variables.
inline constexpr auto torn = model(var<"x">(between(0, 9)), var<"y">(between(0, 9)),
                                   require<"y">("y_high", [](auto y) { return y > 6; }),
                                   require<"x">("x_high", [](auto x) { return x > 6; }),
                                   require("sum", [](auto x, auto y) { return x + y < 12; }),
                                   require<"x">("x_low", [](auto x) { return x < 3; }),
                                   require<"y">("y_low", [](auto y) { return y < 3; }));
static_assert(names_are(clash<torn>, "y_high", "x_high", "sum"));
static_assert(names_are(clash_variables<torn>, "x", "y"));

inline constexpr auto crowded = model(vars<"v", 6>(between(1, 3)), all_different("apart"));
static_assert(names_are(clash_variables<crowded>, "v[0]", "v[1]", "v[2]", "v[3]"));

// Each of these has the least budget with which version 1.0.0 answers it.
constexpr auto queens_within(std::uint64_t budget) {
    return model(vars<"q", 6>(between(0, 5)), all_different("columns"), max_nodes(budget),
                 require_pairs<"q">("diagonals", [](auto i, auto a, auto j, auto b) {
                     return a - b != j - i && b - a != j - i;
                 }));
}
inline constexpr auto all_queens = queens_within(448);
static_assert(count<all_queens> == 4 && solutions<all_queens>[3].get<"q[0]">() == 4);
inline constexpr auto one_queens = queens_within(91);
static_assert(first<one_queens>.get<"q[0]">() == 1 && solvable<one_queens>);

constexpr auto product_within(std::uint64_t budget) {
    return model(var<"a">(between(1, 20)), var<"b">(between(1, 3000)), max_nodes(budget),
                 require("product", [](auto a, auto b) { return a * b == 60; }),
                 require<"b">("even", [](auto b) { return b % 2 == 0; }),
                 maximize<"a">([](auto a) { return a; }));
}
inline constexpr auto all_products = product_within(21020);
static_assert(count<all_products> == 7 && row_is(best<all_products>, 15, 4));
inline constexpr auto one_product = product_within(24);
static_assert(row_is(first<one_product>, 1, 60));
