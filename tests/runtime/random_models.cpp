// Random models of lambdas against plain nested loops.
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <foregone/model.hpp>
#include <tuple>

#include "../support/model_oracle.hpp"

using namespace foregone;

namespace {

/// Rules on named variables, in one or two components, with a domain that may be wide.
struct scalars {
    int a_low, a_high, v_high;
    std::array<int, 3> b;
    std::array<relation, 6> tests;

    constexpr scalars(std::uint64_t seed, int widest) : a_low{}, a_high{}, v_high{}, b{}, tests{} {
        dice d{seed};
        a_low = d.roll(-3, 1);
        a_high = a_low + d.roll(0, widest);
        v_high = d.roll(1, 3);
        b = {d.roll(2, 4), d.roll(-2, -1), d.roll(0, 1)};
        for (relation& test : tests) test = {d, 25, 100};
    }

    [[nodiscard]] constexpr auto build() const {
        return model(var<"a", std::int16_t>(between(a_low, a_high)), var<"b">(b),
                     vars<"v", 3, std::uint8_t>(between(0, v_high)), var<"z">(between(0, 6, 3)),
                     require<"b", "a">("r0", tests[0]), require<"v[1]">("r1", tests[1]),
                     require<"a", "v[2]", "b">("r2", tests[2]), all_different<"b", "v">("apart"),
                     require_pairs<"v">("pairs", tests[3]), require<"a">("r4", tests[4]),
                     require<"z">("r5", tests[5]),
                     minimize<"a", "v[0]">([](auto a, auto v) { return fraction(a % 3, v + 1); }),
                     maximize<"b">([](auto x) { return x / 2; }));
    }

    [[nodiscard]] oracle truth() const {
        const auto t = tests;
        const point v = range(0, v_high);
        const auto each_pair = [](std::size_t first, const subset& has, const auto& holds) {
            for (std::size_t i = first; i != 5; ++i)
                for (std::size_t j = i + 1; j != 5; ++j)
                    if (has[i] && has[j] && !holds(i, j)) return false;
            return true;
        };
        // Every denominator divides 12.
        const auto key = [](const point& x) {
            return std::tuple{x[0] % 3 * 12 / (x[2] + 1), -(x[1] / 2)};
        };
        return {{{"a", range(a_low, a_high)},
                 {"b", {b[0], b[1], b[2]}},
                 {"v[0]", v},
                 {"v[1]", v},
                 {"v[2]", v},
                 {"z", {0, 3, 6}}},
                {{"r0", [=](auto& x, auto& has) { return !has[0] || !has[1] || t[0](x[1], x[0]); }},
                 {"r1", [=](auto& x, auto& has) { return !has[3] || t[1](x[3]); }},
                 {"r2",
                  [=](auto& x, auto& has) {
                      return !has[0] || !has[4] || !has[1] || t[2](x[0], x[4], x[1]);
                  }},
                 {"apart",
                  [=](auto& x, auto& has) {
                      return each_pair(1, has, [&](auto i, auto j) { return x[i] != x[j]; });
                  }},
                 {"pairs",
                  [=](auto& x, auto& has) {
                      return each_pair(
                          2, has, [&](auto i, auto j) { return t[3](i - 2, x[i], j - 2, x[j]); });
                  }},
                 {"r4", [=](auto& x, auto& has) { return !has[0] || t[4](x[0]); }},
                 {"r5", [=](auto& x, auto& has) { return !has[5] || t[5](x[5]); }}},
                [=](auto& x, auto& y) { return key(x) < key(y); }};
    }

    static constexpr auto flat = [](const auto& row) {
        const auto v = row.template get<"v">();
        return point{row.template get<"a">(), row.template get<"b">(), v[0], v[1], v[2],
                     row.template get<"z">()};
    };
};

struct item {
    int id, colour;
};

/// Elements that choose from a table, with keys, groups, and rules beside another variable.
template <std::size_t Rows, std::size_t Count>
struct tables {
    std::array<item, Rows> table{};
    std::array<relation, 5> tests;
    int groups = 1;

    constexpr tables(std::uint64_t seed, int /*widest*/) : tests{} {
        dice d{seed};
        const int colours = d.roll(static_cast<int>(Count) - 1, static_cast<int>(Rows));
        for (std::size_t i = 0; i != Rows; ++i)
            table[i] = {static_cast<int>(i), d.roll(1, colours)};
        for (relation& test : tests) test = {d, 70, 100};
        // A long table is filtered down to a few rows, or hardly at all.
        if (Rows > 64) tests[0] = d.roll(0, 2) == 0 ? relation{d, 95, 100} : relation{d, 1, 9};
        groups = d.roll(1, 2);
    }

    [[nodiscard]] constexpr auto build() const {
        return model(
            vars<"v", Count>(table), var<"mode">(one_of(2, 1)),
            require_each<"v">("offered", [t = tests[0]](auto i, item a) { return t(i, a.id); }),
            all_different_by<"v">("colours", &item::colour, [n = groups](auto i) { return i % n; }),
            all_different_by<"v">("sums", [](auto i, item a) { return i + a.id; }),
            require_pairs<"v">("pairs", [t = tests[1]](auto i, item a, auto j,
                                                       item b) { return t(i, a.id, j, b.id); }),
            require_each<"v", "mode">(
                "moded", [t = tests[2]](auto i, item a, auto mode) { return t(i, a.id, mode); }),
            require_pairs<"v", "v[1]">("beside",
                                       [t = tests[3]](auto i, item a, auto j, item b, item c) {
                                           return t(i, a.id, j, b.id, c.colour);
                                       }),
            minimize<"v[1]", "mode">([](item a, auto mode) { return (a.colour + mode) % 3; }));
    }

    [[nodiscard]] oracle truth() const {
        const auto t = tests;
        const auto colour = [rows = table](std::int64_t id) {
            return rows[static_cast<std::size_t>(id)].colour;
        };
        const auto pairwise = [](auto holds) {
            return [=](const point& x, const subset& has) {
                for (std::size_t i = 0; i != Count; ++i)
                    for (std::size_t j = i + 1; j != Count; ++j)
                        if (has[i] && has[j] && !holds(x, has, i, j)) return false;
                return true;
            };
        };
        const auto elementwise = [](auto holds) {
            return [=](const point& x, const subset& has) {
                for (std::size_t i = 0; i != Count; ++i)
                    if (has[i] && !holds(x, has, i)) return false;
                return true;
            };
        };
        const auto n = static_cast<std::size_t>(groups);
        oracle o{{},
                 {{"offered", elementwise([=](auto& x, auto&, auto i) { return t[0](i, x[i]); })},
                  {"colours", pairwise([=](auto& x, auto&, auto i, auto j) {
                       return i % n != j % n || colour(x[i]) != colour(x[j]);
                   })},
                  {"sums", pairwise([](auto& x, auto&, auto i, auto j) {
                       return x[i] - x[j] != static_cast<std::int64_t>(j - i);
                   })},
                  {"pairs", pairwise([=](auto& x, auto&, auto i, auto j) {
                       return t[1](i, x[i], j, x[j]);
                   })},
                  {"moded", elementwise([=](auto& x, auto& has, auto i) {
                       return !has[Count] || t[2](i, x[i], x[Count]);
                   })},
                  {"beside", pairwise([=](auto& x, auto& has, auto i, auto j) {
                       return !has[1] || t[3](i, x[i], j, x[j], colour(x[1]));
                   })}},
                 [=](auto& x, auto& y) {
                     return (colour(x[1]) + x[Count]) % 3 < (colour(y[1]) + y[Count]) % 3;
                 }};
        for (std::size_t i = 0; i != Count; ++i)
            o.variables.push_back({"v[" + std::to_string(i) + "]", range(0, Rows - 1)});
        o.variables.push_back({"mode", {2, 1}});
        return o;
    }

    static constexpr auto flat = [](const auto& row) {
        point x;
        for (const item& chosen : row.template get<"v">()) x.push_back(chosen.id);
        x.push_back(row.template get<"mode">());
        return x;
    };
};

/// More members than are checked only by search, with few values each, and a part on its own.
struct crowds {
    static constexpr std::size_t count = 8;
    std::array<unsigned, count> allowed{};
    relation test;
    int groups = 1;

    constexpr crowds(std::uint64_t seed, int /*widest*/) {
        dice d{seed};
        const int top = d.roll(7, 8);
        for (unsigned& mask : allowed)
            mask = 1U << d.roll(0, top) | 1U << d.roll(0, top) | 1U << d.roll(0, top);
        test = {d, 30, 90};
        groups = d.roll(0, 3) == 0 ? 2 : 1;
    }

    [[nodiscard]] constexpr auto build() const {
        return model(
            var<"x">(between(0, 1)), vars<"v", count>(between(0, 8)), var<"y">(between(0, 1)),
            require_each<"v">("allowed",
                              [masks = allowed](auto i, auto a) {
                                  return (masks[static_cast<std::size_t>(i)] >> a & 1) != 0;
                              }),
            all_different<"v">("apart", [n = groups](auto i) { return i % n; }),
            require<"x", "y">("aside", test), maximize<"v[7]">([](auto a) { return a / 3; }));
    }

    /// Its domains are what "allowed" leaves, so it cannot answer for a model without that rule.
    [[nodiscard]] std::vector<point> rows() const {
        oracle o{{{"x", {0, 1}}}, {}, {}};
        for (const unsigned mask : allowed) {
            o.variables.emplace_back();
            for (int a = 0; a != 9; ++a)
                if ((mask >> a & 1) != 0) o.variables.back().domain.push_back(a);
        }
        o.variables.push_back({"y", {0, 1}});
        o.rules.push_back({"", [this](const point& x, const subset& /*has*/) {
                               const auto n = static_cast<std::size_t>(groups);
                               for (std::size_t i = 1; i <= count; ++i)
                                   for (std::size_t j = i + n; j <= count; j += n)
                                       if (x[i] == x[j]) return false;
                               return test(x[0], x[count + 1]);
                           }});
        return o.rows();
    }
};

template <class Shape, std::uint64_t Seed>
constexpr auto seeded = Shape{Seed, 2}.build();

template <class Shape, std::uint64_t Count>
void check_compiled_seeds() {
    for_constant_seeds<Count>([](auto seed) {
        CAPTURE(seed.value);
        return check_compiled<seeded<Shape, decltype(seed)::value>>(Shape{seed, 2}.truth(),
                                                                    Shape::flat);
    });
}

template <class Shape>
void check_seeds(int widest) {
    for_seeds([=](std::uint64_t seed) {
        const Shape shape{seed, seed % 4 == 0 ? widest : 6};
        return check_at_run_time(shape.build(), shape.truth(), Shape::flat, seed);
    });
}

}  // namespace

#ifndef RUN_TIME_ONLY
TEST_CASE("random lambda models at compile time: rows, first, best and clashes", "[model]") {
    check_compiled_seeds<scalars, 10>();
    check_compiled_seeds<tables<4, 4>, 10>();
}
#endif

TEST_CASE("random lambda models at run time, in both manners of search", "[model]") {
    check_seeds<scalars>(150);
    check_seeds<tables<5, 4>>(0);
    check_seeds<tables<70, 2>>(0);
}

TEST_CASE("a lambda sees each value of a run, however long or near the end of int64", "[model]") {
    const int shortest = std::popcount(detail::shortest_kept_run);
    for (const int size : {shortest - 1, shortest, shortest + 1, 63, 64, 65, 64 + shortest})
        for (const std::int64_t low : {INT64_MIN + 1, std::int64_t{-5}, INT64_MAX - 64 - size}) {
            const auto fits = [](std::int64_t a, std::int64_t b) { return (b % 7 + a) % 3 == 0; };
            std::uint64_t wanted = 0;
            for (int a = 0; a != 4; ++a)
                for (int i = 0; i != size; ++i) wanted += fits(a, low + i) ? 1U : 0U;
            CAPTURE(size, low);
            CHECK(count_solutions(model(var<"a">(between(0, 3)),
                                        var<"b">(between(low, low + size - 1)),
                                        require<"a", "b">("fits", fits))) == wanted);
        }
}

TEST_CASE("all_different keeps every row of a large group", "[model]") {
    for_seeds([](std::uint64_t seed) {
        CAPTURE(seed);
        const crowds shape{seed, 0};
        const auto m = shape.build();
        const auto flat = [](const auto& row) {
            point x{row.template get<"x">()};
            for (const int a : row.template get<"v">()) x.push_back(a);
            x.push_back(row.template get<"y">());
            return x;
        };
        using type = std::remove_const_t<decltype(m)>;
        using run = solver_run<eager_search<type>, type>;
        const std::vector<point> wanted = shape.rows();
        REQUIRE((std::make_unique<run>(m, run::goal::all, flat)->rows == wanted));
        const auto counted = std::make_unique<run>(m, run::goal::count, flat);
        REQUIRE((counted->s.found ? counted->s.total : 0) == wanted.size());
        if (wanted.empty()) return false;
        const auto higher = [](auto& x, auto& y) { return x[8] / 3 > y[8] / 3; };
        REQUIRE(std::make_unique<run>(m, run::goal::first, flat)->rows.at(0) == wanted[0]);
        REQUIRE(std::make_unique<run>(m, run::goal::best, flat)->rows.at(0) ==
                *std::min_element(wanted.begin(), wanted.end(), higher));
        return true;
    });
}

TEST_CASE("fractions order as their cross products do", "[model]") {
    dice d{7};
    for (int round = 0; round != 20'000; ++round) {
        const int limit = round % 2 == 0 ? 6 : 1'000'000'000;
        const std::int64_t a = d.roll(-limit, limit);
        const std::int64_t b = d.roll(1, limit);
        const std::int64_t c = d.roll(-limit, limit);
        const std::int64_t e = d.roll(1, limit);
        REQUIRE(((fraction(a, b) <=> fraction(-c, -e)) == (a * e <=> c * b)));
    }
}
