// Formulas over lists, as a user writes them.
#include <array>
#include <cstddef>
#include <cstdint>
#include <foregone/constraints.hpp>
#include <string_view>

#include "../support/names.hpp"
#include "../support/rows.hpp"

using namespace foregone;

// The least multiplier whose 32 left shifts all differ in their top five bits.
inline constexpr auto de_bruijn = [] {
    const auto x = var<"multiplier", std::uint32_t>(between(0U, 0xFFFF'FFFFU));
    const auto top = terms<32>([=](auto i) { return ((x << i) % (1LL << 32)) >> 27; });
    return model(x, require("windows", distinct(top)));
}();
static_assert(first<de_bruijn>.get<"multiplier">() == 0x0465'3ADF &&
              verify<de_bruijn, 0x077C'B531U>);

// Like terms cancel, so none of these needs a search.
constexpr auto a = var<"a">(between(0, 1'000'000'000));
constexpr auto b = var<"b">(between(0, 1'000'000'000));
inline constexpr auto nothing =
    model(a, require("never", a - a == 1), max_nodes(0));  // NOLINT(misc-redundant-expression)
inline constexpr auto only_b = model(a, b, require("small", a + b - a < 3), max_nodes(0));
inline constexpr auto both_sides =
    model(a, b, require("small", 2 * a + b + 1 <= a + a + 2), max_nodes(0));
static_assert(!solvable<nothing> && first<only_b>.get<"b">() == 0 && solvable<both_sides>);
static_assert(sizeof(std::size_t) < 8 ||
              (count<only_b> / 3 == 1'000'000'001 && count<both_sides> / 2 == 1'000'000'001));

// A cycle of precedences is seen at once.
constexpr auto times = vars<"t", 3>(between(0, 2'000'000'000));
inline constexpr auto cycle =
    model(times, max_nodes(0),
          require("round", terms<3>([](auto i) { return times[i] < times[(i + 1) % 3]; })));
static_assert(!solvable<cycle>);

// Flags are conditions and numbers, and a shift may be a variable.
inline constexpr auto flags = [] {
    const auto on = vars<"on", 3>(one_of(false, true));
    const auto n = var<"n">(between(-2, 40));
    return model(on, n, require("first", on[0]),
                 require("follows", implies(on[1], !on[2]) && (n > 4) == on[1]),
                 require("two", sum(on) == 2),
                 minimize(abs(8000.0 / (1 << n) - 440) + if_else(n < 0, 1e9, 0)));
}();
inline constexpr auto sound_flags = model(flags, require("shift", var<"n">(between(-2, 40)) >= 0));
static_assert(row_is(best<sound_flags>, true, false, true, 4));

// A map takes a member, over any domain, and an output may be a lambda.
struct memory {
    std::string_view name;
    int cycles;
    double price;

    [[nodiscard]] constexpr bool is_fast() const { return cycles < 3; }
};
inline constexpr memory memories[] = {{"flash", 5, 0.1}, {"sram", 2, 0.7}, {"tcm", 1, 1.2}};
inline constexpr auto placed = [] {
    const auto home = vars<"home", 4>(memories);
    constexpr int calls[] = {10, 300, 20, 150};
    return model(
        home, require("budget", sum(home.map(&memory::price)) <= 2.1),
        require("urgent", home[0].map(&memory::is_fast)),
        minimize(sum(calls * home.map(&memory::cycles))),
        output<"letters", std::uint8_t, "home[1]", "home[3]">(
            [](const memory& x, const memory& y) { return x.name.size() + y.name.size(); }));
}();
static_assert(best<placed>.get<"home">()[1].name == "tcm" && best<placed>.get<"letters">() == 8);
static_assert(placed.cost(best<placed>) < placed.cost(first<placed>));

inline constexpr auto masked = [] {
    const auto x = var<"x">(between(0, 4000));
    return model(x, require("low_bits", x.map([](auto v) { return v & 0xF7; }) == 0xF7),
                 maximize(x));
}();
static_assert(best<masked>.get<"x">() == 0xEFF);

// Extremes of any number of values, empty lists, and rows of a table.
inline constexpr int modes[][3] = {{1, 2, 3}, {2, 2, 5}, {4, 1, 9}, {3, 3, 3}};
inline constexpr auto tabled = [] {
    const auto v = vars<"v", 3>(between(0, 9));
    const auto none = terms<0>([=](auto i) { return v[i] > 0; });
    return model(v, require("mode", in_rows(v, modes)),
                 require("empty", for_all(none) && !exists(none) && sum(none) == 0),
                 minimize(max(v[0], v[1], v[2], 4) - min(v[0], v[1], v[2])));
}();
static_assert(count<tabled> == 4 && row_is(best<tabled>, 3, 3, 3));

// A clash names the tasks. An overloaded core needs no search.
constexpr const char* jobs[] = {"adc", "led", "motor", "radio"};
constexpr auto offset =
    vars<"offset", 4>(between(0, 1'000'000)).labelled([](auto i) { return jobs[i]; });
inline constexpr int lengths[] = {400, 1, 300, 700};
inline constexpr auto overloaded = model(
    offset, max_nodes(0),
    require("one_core", no_overlap(offset, lengths).every(std::array{1200, 1200, 1200, 1200})));
static_assert(names_are(clash<overloaded>, "one_core") &&
              names_are(clash_variables<overloaded>, "adc", "motor", "radio"));

enum class core : std::uint8_t { m7, m4 };
inline constexpr core homes[] = {core::m7, core::m7, core::m4, core::m7};
inline constexpr auto late = model(offset, require("deadline", offset + lengths <= 1000),
                                   require("cores", no_overlap(offset, lengths).on(homes)));
static_assert(names_are(clash<late>, "deadline", "cores") &&
              names_are(clash_variables<late>, "adc", "radio"));

// The unit of time hardly matters.
template <int Unit>
inline constexpr auto shop = [] {
    const auto start = vars<"start", 9>(between(0, 100 * Unit));
    constexpr int machine[] = {0, 1, 2, 0, 2, 1, 1, 2, 0};
    const auto length = terms(3, 2, 2, 2, 1, 4, 4, 3, 1) * Unit;
    const auto end = start + length;
    return model(
        start,
        require("order", terms<8>([=](auto i) { return i % 3 == 2 || end[i] <= start[i + 1]; })),
        require("machines", no_overlap(start, length).on(machine)), minimize(max(end)),
        output<"end", int>(max(end)));
}();
template <const auto& Model>
constexpr auto nodes_for =
    detail::final_state<detail::job_of<Model, detail::solver::goal::best>>().meter.nodes();
static_assert(best<shop<1000>>.get<"end">() == 11'000 &&
              best<shop<1'000'000>>.get<"end">() == 11'000'000);
static_assert(4 * nodes_for<shop<1'000'000>> < 5 * nodes_for<shop<1000>>);
