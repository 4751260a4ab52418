// Each propagator, through the harness.
#include <array>
#include <cstdint>
#include <foregone/constraints.hpp>

#include "../support/ascending.hpp"
#include "../support/propagator_check.hpp"
#include "../support/random_formula.hpp"

using namespace foregone;
using solver::manner;

namespace {

/// One in four is too wide for a mask.
auto some_range(dice& d) {
    const int low = d.roll(-3, 2);
    return between(low, low + (d.roll(0, 3) == 0 ? d.roll(64, 70) : d.roll(0, 5)));
}

auto few_values(dice& d) { return between(0, d.roll(1, 4)); }

auto lambdas(dice& d) {
    return model(var<"a">(some_range(d)), vars<"v", 2>(few_values(d)),
                 require<"a", "v[1]">("two", relation{d, 30, 100}),
                 require<"a">("one", relation{d, 80, 100}),
                 require<"v[0]", "a", "v[1]">("three", relation{d, 50, 100}));
}

auto groups(dice& d) {
    return model(vars<"v", 4>(between(0, d.roll(2, 5))), var<"w">(between(d.roll(0, 1), 5)),
                 all_different<"v", "w">("apart", [n = d.roll(1, 2)](auto i) { return i % n; }));
}

auto keyed_groups(dice& d) {
    return model(
        vars<"v", 3>(few_values(d)), var<"w">(some_range(d)), all_different("apart"),
        all_different_by("keys", [n = d.roll(4, 7)](auto i, auto a) { return (i + a) % n; }));
}

auto formulas(dice& d) {
    const auto a = var<"a">(some_range(d));
    const auto b = var<"b">(one_of(d.roll(-4, 4), d.roll(5, 9), d.roll(-9, -5)));
    const auto c = var<"c">(between(-2, 6, d.roll(1, 3)));
    const std::array leaves{leaf_of(a), leaf_of(b), leaf_of(c)};
    return model(a, b, c, require("short", random_formula<5, true>{d, leaves}.written),
                 require("long", random_formula<13, true>{d, leaves}.written));
}

}  // namespace

TEST_CASE("the propagator of a lambda", "[kernel]") {
    check_propagator<solver::forward_checker>(lambdas);
}

TEST_CASE("the propagator of require_each", "[kernel]") {
    check_propagator<solver::forward_checker>([](dice& d) {
        return model(vars<"v", 3>(few_values(d)), var<"a">(some_range(d)),
                     require_each<"v", "a">("beside", relation{d, 50, 100}),
                     require_each<"v", "v[1]">("within", relation{d, 70, 100}));
    });
}

TEST_CASE("the propagator of require_pairs", "[kernel]") {
    check_propagator<solver::forward_checker>([](dice& d) {
        return model(vars<"v", 3>(few_values(d)), var<"a">(some_range(d)),
                     require_pairs<"v">("plain", relation{d, 60, 100}),
                     require_pairs<"v", "a">("beside", relation{d, 70, 100}));
    });
}

TEST_CASE("the propagators of all_different", "[kernel]") {
    check_propagator<solver::all_different_propagator>(groups);
    check_propagator<solver::all_different_propagator>(keyed_groups);
    check_propagator<solver::all_different_propagator, manner::guarded>(groups);
    check_propagator<solver::matching_propagator>(groups);
    check_propagator<solver::matching_propagator>(keyed_groups);
}

TEST_CASE("the propagators of formulas", "[kernel]") {
    check_propagator<solver::formula_propagator>(formulas);
    check_propagator<solver::exact_check>(formulas);
}

TEST_CASE("the propagators of lists", "[kernel]") {
    const auto v = vars<"v", 3>(between(0, 3));
    check_propagator<solver::formula_propagator>([&](dice& d) {
        const auto x = var<"x">(some_range(d));
        const int table[] = {d.roll(0, 9), d.roll(0, 9), d.roll(0, 9), d.roll(0, 9)};
        return model(v, x,
                     require("sum", sum(terms(d.roll(-3, 3) * x, at(table, v[0]), at(v, x % 4),
                                              v[1] << v[2])) <= d.roll(0, 20)),
                     require("map", sum(v.map([n = d.roll(2, 5)](auto i, auto a) {
                                        return (a * a + i) % n;
                                    })) != x));
    });
    check_propagator<solver::distinct_terms_propagator>([&](dice& d) {
        const auto x = var<"x">(some_range(d));
        return model(v, x,
                     require("linear", distinct(terms(v[0] + d.roll(-1, 1), v[1] - x,
                                                      d.roll(1, 3) - v[2], x))),
                     require("general", v[0] == 0 || distinct(terms(v[0] * v[1], x % 4, v[2]))));
    });
    check_propagator<solver::distinct_terms_propagator>([](dice& d) {
        const auto mark = vars<"v", 4>(between(0, d.roll(6, 10)));
        return model(
            mark, require("rising", terms<3>([=](auto i) { return mark[i] < mark[i + 1]; })),
            require("gaps", distinct(terms(mark[1] - mark[0], mark[2] - mark[1], mark[3] - mark[2],
                                           mark[d.roll(2, 3)] - mark[0], d.roll(0, 4)))));
    });
    check_propagator<solver::in_rows_propagator>([&](dice& d) {
        const auto x = var<"x">(some_range(d));
        int rows[20][3]{};
        for (auto& one : rows)
            for (int& cell : one) cell = d.roll(0, 3);
        return model(v, x, require("plain", in_rows(terms(v[0], x + 1, v[d.roll(0, 2)]), rows)),
                     require("general", v[0] == 0 || in_rows(terms(v[1], abs(v[2] - x), 1), rows)));
    });
}

TEST_CASE("the propagators of schedules and packing", "[kernel]") {
    const auto machines = [](dice& d) {
        const auto start = vars<"v", 4>(between(0, d.roll(3, 6)));
        const auto x = var<"x">(between(0, 2));
        return model(start, x,
                     require("order", terms(start[0] + d.roll(-3, 1) <= start[1],
                                            start[1] + d.roll(-1, 1) <= start[2],
                                            start[3] - start[2] < d.roll(0, 4))),
                     require("soon", abs(start[2] - start[0]) <= d.roll(1, 5)),
                     require("one", no_overlap(start, some_numbers<4>(d, 0, 2))),
                     require("varied", no_overlap(terms(start[0], start[1], 2), terms(x, 1, 1))
                                           .on(terms(0, x, x))
                                           .every(terms(4, 6, 8))));
    };
    check_propagator<solver::precedence_graph>(machines);
    check_propagator<solver::no_overlap_propagator>(machines);
    check_propagator<solver::cumulative_propagator>([](dice& d) {
        const auto start = vars<"v", 4>(between(0, d.roll(2, 5)));
        const auto x = var<"x">(between(0, 2));
        return model(start, x,
                     require("room", cumulative(start, terms(2, x, 3, d.roll(1, 3)),
                                                terms(1, 2, x, d.roll(0, 2)), x + d.roll(1, 2))));
    });
    check_propagator<solver::bin_packing_propagator>([](dice& d) {
        const auto bin = vars<"v", 4>(between(0, d.roll(1, 3)));
        const auto x = var<"x">(between(0, 5));
        return model(bin, x,
                     require("alike", bin_packing(bin, some_numbers<4>(d, 1, 6), d.roll(6, 10))),
                     require("listed", bin_packing(bin, terms(x, 1, 2, 2), terms(3, x, 5))));
    });
    check_propagator<solver::longest_paths>(machines);
    check_propagator<solver::lagrangian_bound>([](dice& d) {
        const auto take = vars<"v", 4>(between(0, d.roll(1, 3)));
        const auto price = sum(some_numbers<4>(d, 1, 9) * take);
        return model(take, require("covered", terms<2>([&](auto) {
                                       return sum(some_numbers<4>(d, 0, 3) * take) >= d.roll(1, 6);
                                   })),
                     require("cheap", price <= d.roll(5, 25)), minimize(price));
    });
    check_propagator<solver::lagrangian_bound>([](dice& d) {
        const auto take = vars<"v", 4>(between(0, d.roll(1, 3)));
        const auto gain = sum(some_numbers<4>(d, 1, 9) * take);
        return model(take, require("room", sum(some_numbers<4>(d, 1, 9) * take) <= d.roll(5, 30)),
                     require("enough", gain >= d.roll(5, 25)), maximize(gain));
    });
}

TEST_CASE("the propagator of a guarded search", "[kernel]") {
    check_propagator<solver::guarded_checker, manner::guarded>(lambdas);
    check_propagator<solver::guarded_checker, manner::guarded>(keyed_groups);
}

TEST_CASE("the manual's own rule", "[kernel]") {
    check_propagator<solver::ascending_propagator>([](dice& d) {
        return model(vars<"v", 4>(between(0, d.roll(2, 7))), detail::ascending<"v">{"rising"});
    });
    static constexpr auto rising =
        model(vars<"v", 4>(between(0, 9)), detail::ascending<"v">{"rising"});
    STATIC_REQUIRE(count<rising> == 210 && verify<rising, 1, 4, 5, 9>);
    STATIC_REQUIRE(first<rising>.get<"v">() == std::array{0, 1, 2, 3});
    // Beside a lambda, a search at run time is guarded.
    CHECK(count_solutions(model(
              rising, require<"v[0]">("odd", [](auto a) { return a % 2 == 1; }))) == 56 + 20 + 4);
}

TEST_CASE("distinct is as strong as all_different", "[kernel]") {
    // Value by value, each of these would take years.
    const auto v = vars<"v", 20>(between(0, 39));
    const auto last = terms<15>([=](auto i) { return v[i + 5] >= 26; });
    REQUIRE(
        !find_first(model(v, require("apart", distinct(v)), require("high", last))).has_value());
    REQUIRE(!find_first(model(v, require("apart", distinct(v + 1)), require("high", last)))
                 .has_value());

    const auto x = var<"x">(between(0, 1'000'000'000));
    const auto y = var<"y">(between(0, 1'000'000'000));
    REQUIRE(!find_first(model(x, y, require("twice", distinct(terms(x, y, x))))).has_value());
    REQUIRE(
        !find_first(model(x, y, require("twice", distinct(terms(x + y, x, y + x))))).has_value());
    REQUIRE(
        !find_first(model(x, y, require("twice", distinct(terms(x * y, x, x * y))))).has_value());
}

TEST_CASE("no denominator that has a fraction in an interval is skipped", "[kernel]") {
    dice d{1};
    int raised = 0;
    for (int round = 0; round != 2000; ++round) {
        const std::int64_t scale = 1'000'000;
        const std::int64_t low = d.roll(1, 5'000'000);
        const std::int64_t high = low + d.roll(0, 30);
        const std::int64_t least = d.roll(1, 300);
        std::int64_t wanted = least;
        while (high * wanted / scale * scale < low * wanted) ++wanted;
        int turns = 0;
        const double found = solver::inverse::least_denominator(
            solver::below(static_cast<double>(low) / scale),
            solver::above(static_cast<double>(high) / scale), static_cast<double>(least), turns);
        REQUIRE(found <= static_cast<double>(wanted));
        raised += found == static_cast<double>(wanted) ? 1 : 0;
    }
    CHECK(raised > 1950);
}

TEST_CASE("a search at run time propagates beside a lambda", "[kernel]") {
    // Value by value, each of these would take years.
    const auto psc = var<"psc">(between(1, 1 << 30));
    const auto arr = var<"arr">(between(1, 1 << 30));
    const auto timer = model(psc, arr, require("period", psc * arr == 32'749LL * 1'000'000'007),
                             require<"psc">("odd", [](auto p) { return p % 2 == 1; }));
    REQUIRE(find_first(timer).value_or(decltype(timer)::row_type{}).get<"psc">() == 32'749);

    const auto v = vars<"v", 20>(between(0, 39));
    const auto crowd = model(v, all_different("apart"),
                             require("high", min(min(v[16], v[17]), min(v[18], v[19])) >= 37),
                             require<"v[0]">("odd", [](auto a) { return a % 2 == 1; }));
    REQUIRE(!find_first(crowd).has_value());
}
