// What the solver does for lambdas, and the parts for choosing from a table.
#include "../support/assignments.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../support/names.hpp"
#include "../support/rows.hpp"

using namespace foregone;

inline constexpr auto clocks = assignments::clock_tree(8'000'000);
static_assert(row_is(best<clocks>, 4, 168, 2, 7, 1, 4, 2, 5));

inline constexpr auto hard = sudoku(assignments::hard_sudoku);
static_assert(count<hard> == 1 && solutions<hard>[0].get<"cell[1]">() == 1 &&
              solutions<hard>[0].get<"cell[40]">() == 4 &&
              solutions<hard>[0].get<"cell[80]">() == 2);

// A crowd is noticed with no search: in one range, in a wide one, and among others with room.
inline constexpr auto pigeons = model(assignments::pigeons<20>(19), max_nodes(2000));
static_assert(!solvable<pigeons> && clash_variables<pigeons>.size() == 20);
inline constexpr auto flock = model(assignments::pigeons<200>(199), max_nodes(1));
static_assert(count<flock> == 0 && count_solutions(flock) == 0);
inline constexpr auto corner = model(assignments::pigeons<30>(60), max_nodes(5000),
                                     require_each<"pigeon">("corner", [](auto i, auto hole) {
                                         return i % 2 == 0 || (hole % 4 == 0 && hole < 60);
                                     }));
static_assert(!solvable<corner>);

// Variables that share no rule are solved apart.
constexpr auto digits = vars<"v", 12>(between(0, 9));
constexpr auto neighbours = require_pairs<"v">(
    "steps", [](auto i, auto a, auto j, auto b) { return j != i + 1 || a != b; });
inline constexpr auto doomed =
    model(digits, var<"y">(between(0, 9)), var<"z">(between(0, 9)), neighbours, max_nodes(3000),
          require<"y", "z">("never", [](auto y, auto z) { return y + z > 18; }));
static_assert(count<doomed> == 0 && !solvable<doomed>);
inline constexpr auto squares =
    model(vars<"v", 9>(between(1, 6)), var<"free">(between(1, 100)), max_nodes(10'000),
          all_different<"v">("rows", [](auto i) { return i / 3; }));
static_assert(count<squares> == 120ULL * 120 * 120 * 100);

// A rule on one variable is asked once for each value, and an objective as soon as it can be.
inline constexpr auto sparse =
    model(vars<"v", 3>(between(0, 999)), max_nodes(20'000), all_different("apart"),
          require_each<"v">("rare", [](auto i, auto a) { return a % 100 == i % 2; }));
static_assert(count<sparse> == 10ULL * 10 * 9 && row_is(first<sparse>, 0, 1, 100));
inline constexpr auto early =
    model(digits, neighbours, max_nodes(20'000), maximize<"v[0]">([](auto a) { return a; }));
static_assert(row_is(best<early>, 9, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0));

// A table with more rows than a count keeps is in order too.
static_assert(row_is(solutions<sparse>[0], 0, 1, 100) &&
              row_is(solutions<sparse>[9], 0, 101, 100) &&
              row_is(solutions<sparse>[899], 900, 901, 800));

// A long table with strings in it, keys of every form, and labels.
struct part {
    std::string_view series;
    int ohms;
    char bin[3];

    [[nodiscard]] constexpr int decade() const { return ohms / 10; }
};
inline constexpr auto stock = [] {
    std::array<part, 2000> all{};
    int ohms = 0;
    for (part& one : all)
        one = {ohms % 2 == 0 ? "E24" : "E96", ohms, {ohms % 4 < 2 ? 'a' : 'b', 'x', '\0'}}, ++ohms;
    return all;
}();
constexpr const char* roles[] = {"feedback", "pull-up", "load"};
inline constexpr auto top_shelf =
    model(vars<"r", 3>(stock).labelled([](auto i) { return roles[i]; }),
          require_each<"r">("large", [](auto /*i*/, const part& p) { return p.ohms >= 1976; }));
constexpr bool ohms_are(const auto& row, int a, int b, int c) {
    const auto r = row.template get<"r">();
    return r[0].ohms == a && r[1].ohms == b && r[2].ohms == c;
}
inline constexpr auto by_value = model(top_shelf, all_different<"r">("own_part"));
static_assert(count<by_value> == 24ULL * 23 * 22);
inline constexpr auto by_function =
    model(top_shelf, all_different_by<"r">("own_decade", &part::decade));
static_assert(ohms_are(first<by_function>, 1976, 1980, 1990));
inline constexpr auto by_index = model(
    top_shelf, all_different_by<"r">("level", [](auto i, const part& p) { return p.ohms - 2 * i; }),
    all_different_by("own_ohms", [](const part& p) { return p.ohms; }));
static_assert(ohms_are(first<by_index>, 1976, 1977, 1978));
inline constexpr auto by_series =
    model(top_shelf, all_different_by<"r">("own_series", &part::series));
static_assert(names_are(clash_variables<by_series>, "feedback", "pull-up", "load"));
inline constexpr auto by_bin =
    model(top_shelf, all_different_by<"r[0]", "r[2]">("own_bin", &part::bin));
static_assert(ohms_are(first<by_bin>, 1976, 1976, 1978));

// A model made from another has its parts first, and the later budget.
inline constexpr auto base =
    model(var<"a">(between(1, 9)), max_nodes(1), minimize<"a">([](auto a) { return a % 3; }));
inline constexpr auto extended = model(base, var<"b">(between(1, 2)), max_nodes(1000),
                                       maximize([](auto a, auto b) { return a * b; }));
static_assert(row_is(best<extended>, 9, 2) && extended.max_nodes == 1000);

// An element may be the rule's own name.
inline constexpr auto self_named = model(
    vars<"v", 3>(between(0, 3)), require_each<"v", "v[0]">("twice", [](auto i, auto a, auto b) {
        return i != 0 || a + b == 2;
    }));
static_assert(count<self_named> == 16);
