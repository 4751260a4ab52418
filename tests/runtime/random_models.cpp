// Random small models against plain nested loops.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <foregone/model.hpp>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "../support/catch.hpp"
#include "../support/collect.hpp"
#include "../support/random.hpp"

using namespace foregone;

namespace {

constexpr std::array<std::string_view, 5> rule_names{"r0", "r1", "r2", "apart", "pairs"};
constexpr std::array<std::string_view, 5> variable_names{"a", "b", "v[0]", "v[1]", "v[2]"};

using values = std::array<std::int64_t, 5>;
using subset = std::array<bool, 5>;
constexpr subset everything{true, true, true, true, true};

/// A random relation: about `percent` of all arguments are in it.
struct relation {
    std::uint64_t salt;
    std::uint64_t percent;

    constexpr bool operator()(auto... x) const {
        std::uint64_t hash = salt;
        ((hash = scramble(hash + static_cast<std::uint64_t>(x))), ...);
        return hash % 100 < percent;
    }
};

struct recipe {
    int a_low, a_high, v_high;
    std::array<int, 3> b;
    std::array<relation, 4> tests;

    constexpr recipe(std::uint64_t seed, int widest) : a_low{}, a_high{}, v_high{}, b{}, tests{} {
        dice d{seed};
        a_low = d.roll(-3, 1);
        a_high = a_low + d.roll(0, widest);
        v_high = d.roll(1, 3);
        b = {d.roll(2, 4), d.roll(-2, -1), d.roll(0, 1)};
        for (relation& test : tests) test = {d.next(), static_cast<std::uint64_t>(d.roll(25, 95))};
    }
};

constexpr auto build(const recipe& r) {
    return model(var<"a", std::int16_t>(between(r.a_low, r.a_high)), var<"b">(r.b),
                 vars<"v", 3, std::uint8_t>(between(0, r.v_high)),
                 require<"b", "a">("r0", r.tests[0]), require<"v[1]">("r1", r.tests[1]),
                 require<"a", "v[2]", "b">("r2", r.tests[2]), all_different<"b", "v">("apart"),
                 require_pairs<"v">("pairs", r.tests[3]),
                 minimize<"a", "v[0]">([](auto a, auto v) { return fraction(a % 3, v + 1); }),
                 maximize<"b">([](auto b) { return b / 2; }));
}

bool passes(const recipe& r, const values& x, const subset& rule, const subset& has) {
    if (rule[0] && has[0] && has[1] && !r.tests[0](x[1], x[0])) return false;
    if (rule[1] && has[3] && !r.tests[1](x[3])) return false;
    if (rule[2] && has[0] && has[4] && has[1] && !r.tests[2](x[0], x[4], x[1])) return false;
    for (std::size_t i = 1; i != 5; ++i) {
        for (std::size_t j = i + 1; j != 5; ++j) {
            if (!has[i] || !has[j]) continue;
            if (rule[3] && x[i] == x[j]) return false;
            if (rule[4] && i >= 2 && !r.tests[3](i - 2, x[i], j - 2, x[j])) return false;
        }
    }
    return true;
}

std::vector<values> loops(const recipe& r, const subset& rule = everything,
                          const subset& has = everything) {
    std::vector<values> found;
    for (int a = r.a_low; a <= r.a_high; ++a)
        for (const int b : r.b)
            for (int v0 = 0; v0 <= r.v_high; ++v0)
                for (int v1 = 0; v1 <= r.v_high; ++v1)
                    for (int v2 = 0; v2 <= r.v_high; ++v2)
                        if (const values x{a, b, v0, v1, v2}; passes(r, x, rule, has))
                            found.push_back(x);
    return found;
}

values best_of(const std::vector<values>& rows) {
    // Every denominator divides 12.
    const auto key = [](const values& x) {
        return std::tuple{x[0] % 3 * 12 / (x[2] + 1), -(x[1] / 2)};
    };
    return *std::min_element(rows.begin(), rows.end(),
                             [&](auto& x, auto& y) { return key(x) < key(y); });
}

values flat(const auto& row) {
    const auto v = row.template get<"v">();
    return {row.template get<"a">(), row.template get<"b">(), v[0], v[1], v[2]};
}

std::vector<values> flat_all(const auto& table) {
    std::vector<values> rows;
    rows.reserve(table.size());
    for (const auto& row : table) rows.push_back(flat(row));
    return rows;
}

subset among(const std::array<std::string_view, 5>& all, const auto& names) {
    subset found{};
    std::size_t next = 0;
    for (std::size_t i = 0; i != 5 && next != names.size(); ++i) {
        found[i] = all[i] == names[next];
        if (found[i]) ++next;
    }
    REQUIRE(next == names.size());  // All are known, and in the order of declaration.
    return found;
}

void check_clash(const recipe& r, const subset& rules, const subset& variables) {
    CHECK(loops(r, rules, variables).empty());
    for (std::size_t i = 0; i != 5; ++i) {
        subset fewer = rules;
        if (std::exchange(fewer[i], false)) CHECK(!loops(r, fewer).empty());
        fewer = variables;
        if (std::exchange(fewer[i], false)) CHECK(!loops(r, rules, fewer).empty());
    }
}

template <std::uint64_t Seed>
constexpr auto seeded = build({Seed, 2});

/// Returns whether the model was solvable.
template <std::uint64_t Seed>
bool check_compiled() {
    CAPTURE(Seed);
    const recipe r{Seed, 2};
    const auto wanted = loops(r);
    CHECK(flat_all(solutions<seeded<Seed>>) == wanted);
    if constexpr (solvable<seeded<Seed>>) {
        CHECK(flat(best<seeded<Seed>>) == best_of(wanted));
        CHECK(clash<seeded<Seed>>.empty());
    } else {
        check_clash(r, among(rule_names, clash<seeded<Seed>>),
                    among(variable_names, clash_variables<seeded<Seed>>));
    }
    return !wanted.empty();
}

}  // namespace

TEST_CASE("random models at compile time: rows, best row and clashes", "[model]") {
    const int solved = []<std::uint64_t... Seed>(std::integer_sequence<std::uint64_t, Seed...>) {
        return ((check_compiled<Seed>() ? 1 : 0) + ...);
    }(std::make_integer_sequence<std::uint64_t, 24>{});
    CHECK(solved >= 6);
    CHECK(24 - solved >= 6);
}

TEST_CASE("random models at run time: rows and best row", "[model]") {
    for (std::uint64_t seed = 100; seed != 500; ++seed) {
        CAPTURE(seed);
        const recipe r{seed, 200};
        const auto problem = build(r);
        const auto rows = collect(problem);
        const auto wanted = loops(r);
        REQUIRE((flat_all(rows) == wanted));
        if (rows.empty()) continue;
        const auto cheaper = [&](auto& x, auto& y) { return problem.cost(x) < problem.cost(y); };
        REQUIRE(flat(*std::min_element(rows.begin(), rows.end(), cheaper)) == best_of(wanted));
    }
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
