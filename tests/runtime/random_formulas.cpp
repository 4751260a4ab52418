// Random models of formulas against exact nested loops.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <foregone/formula.hpp>

#include "../support/model_oracle.hpp"
#include "../support/random_formula.hpp"

using namespace foregone;

namespace {

oracle::rule rule_of(const char* name, const auto& f) {
    return {name, [f](const point& x, const subset& has) {
                return !f.reads_only(has) || f.at(x).top != 0;
            }};
}

/// The formulas of one model. `Long` makes them more than 64 terms.
template <bool Long>
struct formulas {
    random_formula<5, true> small;
    random_formula<9, true> medium;
    random_formula<Long ? 150 : 14, true> large;
    random_formula<7, false> goal;
    random_formula<3, false> tie_break;

    constexpr void roll(dice& d, const auto& leaves, bool safe) {
        small = {d, leaves};
        medium = {d, leaves};
        large = {d, leaves};
        goal = {d, leaves, safe};
        tie_break = {d, leaves, safe};
    }

    [[nodiscard]] constexpr auto with(const auto&... part) const {
        return model(require("small", small.written), require("medium", medium.written),
                     require("large", large.written), minimize(goal.written), part...,
                     maximize(tie_break.written));
    }

    /// `between` ranks the rows that tie by `goal`.
    [[nodiscard]] oracle truth(std::vector<oracle::unknown> variables,
                               const std::function<std::int64_t(const point&)>& between) const {
        return {std::move(variables),
                {rule_of("small", small), rule_of("medium", medium), rule_of("large", large)},
                [*this, between](const point& x, const point& y) {
                    const auto less = [](const auto& f, const point& a, const point& b,
                                         bool falling) {
                        if (f.at(a).bottom == 0 || f.at(b).bottom == 0) return f.at(b).bottom != 0;
                        return falling ? f.at(b) < f.at(a) : f.at(a) < f.at(b);
                    };
                    if (less(goal, x, y, false) || less(goal, y, x, false))
                        return less(goal, x, y, false);
                    return between(x) != between(y) ? between(x) < between(y)
                                                    : less(tie_break, x, y, true);
                },
                [*this](const point& x) {
                    return goal.at(x).bottom != 0 && tie_break.at(x).bottom != 0;
                }};
    }
};

/// A range that may be wide and hold 0, an unsorted list, a range with a step, and decimals.
template <bool Long>
struct ranges {
    int low = 0, high = 0, step = 1;
    std::array<int, 4> listed{};
    std::array<int, 2> tenths{};
    formulas<Long> f;

    constexpr ranges(std::uint64_t seed, int widest, bool safe) {
        dice d{seed};
        low = d.roll(-widest / 2, 3);
        high = low + d.roll(0, widest);
        step = d.roll(1, 3);
        for (int& value : listed) value = d.roll(-6, 9);
        for (int& value : tenths) value = d.roll(-20, 30);
        f.roll(d, std::array{leaf_of(a()), leaf_of(b()), leaf_of(c()), leaf_of(r(), false)}, safe);
    }

    [[nodiscard]] constexpr auto a() const -> decltype(var<"a">(between(0, 0))) {
        return var<"a">(between(low, high));
    }
    [[nodiscard]] constexpr auto b() const -> decltype(var<"b">(listed)) {
        return var<"b">(listed);
    }
    [[nodiscard]] constexpr auto c() const -> decltype(var<"c">(between(0, 0, 1))) {
        return var<"c">(between(-2, 4, step));
    }
    [[nodiscard]] constexpr auto r() const -> decltype(var<"r">(one_of(0.0, 0.0))) {
        return var<"r">(one_of(tenths[0] / 10.0, tenths[1] / 10.0));
    }

    [[nodiscard]] constexpr auto build() const { return f.with(a(), b(), c(), r()); }

    [[nodiscard]] oracle truth() const {
        return f.truth({{"a", range(low, high)},
                        {"b", {listed.begin(), listed.end()}},
                        {"c", range(-2, 4, step)},
                        {"r", {tenths[0], tenths[1]}}},
                       [](const point& /*x*/) { return 0; });
    }

    static constexpr auto flat = [](const auto& row) {
        const double ten_times = 10 * row.template get<"r">();
        return point{row.template get<"a">(), row.template get<"b">(), row.template get<"c">(),
                     static_cast<std::int64_t>(ten_times + (ten_times < 0 ? -0.5 : 0.5))};
    };
};

/// A list that rises, falls or does neither, and an array, with lambdas mixed in.
template <std::size_t Size>
struct mixed {
    std::array<int, Size> listed{};
    int top = 0;
    std::array<relation, 2> tests;
    formulas<false> f;

    constexpr mixed(std::uint64_t seed, int /*widest*/, bool safe) {
        dice d{seed};
        const int way = d.roll(-1, 1);
        int value = -20 * way;
        for (int& entry : listed)
            entry = value = way == 0 ? d.roll(-30, 30) : value + way * d.roll(0, 2);
        top = d.roll(2, 5);
        tests = {relation{d, Size > 64 ? 5 : 70, 100}, relation{d, 50, 100}};
        const auto v = vars<"v", 2>(between(0, top));
        f.roll(d, std::array{leaf_of(v[0]), leaf_of(v[1]), leaf_of(var<"n">(listed))}, safe);
    }

    [[nodiscard]] constexpr auto build() const {
        return f.with(vars<"v", 2>(between(0, top)), var<"n">(listed),
                      require<"n">("own", tests[0]), require<"n", "v[1]">("shared", tests[1]),
                      all_different<"v", "n">("apart"),
                      minimize<"n">([](auto n) { return n % 4; }));
    }

    [[nodiscard]] oracle truth() const {
        oracle o = f.truth({{"v[0]", range(0, top)},
                            {"v[1]", range(0, top)},
                            {"n", {listed.begin(), listed.end()}}},
                           [](const point& x) { return x[2] % 4; });
        const auto t = tests;
        o.rules.push_back({"own", [=](auto& x, auto& has) { return !has[2] || t[0](x[2]); }});
        o.rules.push_back(
            {"shared", [=](auto& x, auto& has) { return !has[2] || !has[1] || t[1](x[2], x[1]); }});
        o.rules.push_back({"apart", [](auto& x, auto& has) {
                               const auto differ = [&](std::size_t i, std::size_t j) {
                                   return !has[i] || !has[j] || x[i] != x[j];
                               };
                               return differ(0, 1) && differ(0, 2) && differ(1, 2);
                           }});
        return o;
    }

    static constexpr auto flat = [](const auto& row) {
        return point{row.template get<"v[0]">(), row.template get<"v[1]">(),
                     row.template get<"n">()};
    };
};

template <class Shape, std::uint64_t Seed>
constexpr auto seeded = Shape{Seed, 4, true}.build();

template <class Shape, std::uint64_t Count>
void check_compiled_seeds() {
    for_constant_seeds<Count>([](auto seed) {
        CAPTURE(seed.value);
        return check_compiled<seeded<Shape, decltype(seed)::value>>(Shape{seed, 4, true}.truth(),
                                                                    Shape::flat);
    });
}

template <class Shape>
void check_seeds(int widest) {
    for_seeds([=](std::uint64_t seed) {
        const Shape shape{seed, seed % 3 == 0 ? widest : 10, seed % 2 == 0};
        const auto m = shape.build();
        const oracle truth = shape.truth();
        check_verify(m, truth, seed);
        return check_at_run_time(m, truth, Shape::flat, seed);
    });
}

}  // namespace

#ifndef RUN_TIME_ONLY
TEST_CASE("random formula models at compile time: rows, first, best and clashes", "[formula]") {
    check_compiled_seeds<ranges<false>, 10>();
    check_compiled_seeds<mixed<5>, 9>();
}
#endif

TEST_CASE("random formula models at run time, in both manners of search", "[formula]") {
    check_seeds<ranges<false>>(150);
    check_seeds<ranges<true>>(12);
    check_seeds<mixed<80>>(0);
}
