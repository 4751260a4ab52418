// Random models over lists against plain nested loops.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <foregone/constraints.hpp>
#include <optional>
#include <tuple>

#include "../support/random_formula.hpp"
#include "../support/random_rules.hpp"

using namespace foregone;

namespace {

using number = std::int64_t;
using maybe = std::optional<number>;

template <class T, std::size_t Size>
std::optional<T> element(const std::array<T, Size>& list, number i) {
    return i >= 0 && i < number{Size} ? std::optional{list[static_cast<std::size_t>(i)]}
                                      : std::nullopt;
}

/// Three elements `v` and one more variable `x`, which may be wide.
template <bool Listed>
struct base {
    dice d;
    int low = d.roll(-1, 0);
    int high = low + d.roll(1, 4);
    std::array<int, 4> listed{2, low, d.roll(3, 5), 1};
    int step = d.roll(0, 3) == 0 ? 2 : 1;
    int top;
    std::array<stated, 4> ways{some_way(d), some_way(d), some_way(d), some_way(d)};
    std::array<int, 8> k = some_numbers<8>(d, -2, 4);

    constexpr base(std::uint64_t seed, bool wide) : d{seed}, top{wide ? 70 * step : d.roll(1, 6)} {}

    [[nodiscard]] constexpr auto v() const {
        if constexpr (Listed) {
            return vars<"v", 3>(listed);
        } else {
            return vars<"v", 3>(between(low, high));
        }
    }
    [[nodiscard]] constexpr auto x() const { return var<"x">(between(low, top, step)); }

    [[nodiscard]] oracle variables() const {
        const point each = Listed ? point{listed.begin(), listed.end()} : range(low, high);
        return {
            {{"v[0]", each}, {"v[1]", each}, {"v[2]", each}, {"x", range(low, top, step)}}, {}, {}};
    }
};

const std::vector<std::size_t> all_four{0, 1, 2, 3};

/// Sums, extremes, counts and shifts.
template <bool Listed>
struct sums : base<Listed> {
    using base<Listed>::base, base<Listed>::d, base<Listed>::k, base<Listed>::ways;

    std::array<int, 3> weight = some_numbers<3>(d, -3, 9);
    std::array<int, 3> gain = some_numbers<3>(d, -4, 9);
    std::array<int, 3> limit = some_numbers<3>(d, 0, 6);
    int room = d.roll(0, 24);

    [[nodiscard]] constexpr auto build() const {
        const auto v = this->v();
        const auto x = this->x();
        const auto other = x + v[0] + v[1] > v[2];
        return model(
            v, x, require("room", sum(weight * v) <= room), require("each", v - x <= limit),
            rule_stated("cancel", ways[0], sum(v + x) - k[0] * v[1] - 3 * x >= k[1] + v[2], other),
            rule_stated("spread", ways[1], max(v) - min(v[0], x, v[2]) <= k[2] + 1, other),
            rule_stated("count", ways[2], sum(v > k[3]) + exists(v == x) < 3, other),
            rule_stated("shift", ways[3], (x << v[0]) + (k[4] >> v[1]) + (x >> 1) >= k[5], other),
            maximize(sum(gain * v)), minimize(x - x + (x > 1)));
    }

    [[nodiscard]] oracle truth() const {
        const auto dot = [](const auto& w, const point& p) {
            return w[0] * p[0] + w[1] * p[1] + w[2] * p[2];
        };
        const auto other = [](const point& p) { return p[3] + p[0] + p[1] > p[2]; };
        const auto down = [](number a, number twos) { return a >> twos; };
        const auto rule = [&](const char* name, stated way, auto test) {
            return oracle_stated(
                name, way, false, all_four,
                [test](const point& p, const subset&) { return test(p); }, other);
        };
        oracle o = this->variables();
        o.rules = {
            {"room",
             [*this, dot](auto& p, auto& has) {
                 return !has_all(has, {0, 1, 2}) || dot(weight, p) <= room;
             }},
            {"each",
             [*this](auto& p, auto& has) {
                 for (std::size_t i = 0; i != 3; ++i)
                     if (has_all(has, {i, 3}) && p[i] - p[3] > limit[i]) return false;
                 return true;
             }},
            rule("cancel", ways[0], [*this](auto& p) { return p[0] + p[1] - k[0] * p[1] >= k[1]; }),
            rule("spread", ways[1],
                 [*this](auto& p) {
                     return std::max({p[0], p[1], p[2]}) - std::min({p[0], p[3], p[2]}) <= k[2] + 1;
                 }),
            rule("count", ways[2],
                 [*this](auto& p) {
                     return std::count_if(p.begin(), p.begin() + 3,
                                          [&](number a) { return a > k[3]; }) +
                                (std::count(p.begin(), p.begin() + 3, p[3]) != 0 ? 1 : 0) <
                            3;
                 }),
            rule("shift", ways[3], [*this, down](auto& p) {
                return p[0] >= 0 && p[1] >= 0 &&
                       p[3] * (number{1} << p[0]) + down(k[4], p[1]) + down(p[3], 1) >= k[5];
            })};
        o.better = [*this, dot](auto& p, auto& q) {
            return std::tuple{-dot(gain, p), p[3] > 1} < std::tuple{-dot(gain, q), q[3] > 1};
        };
        return o;
    }
};

/// Tables, maps and choices.
template <bool Listed>
struct look_ups : base<Listed> {
    using base<Listed>::base, base<Listed>::d, base<Listed>::k, base<Listed>::ways;

    std::array<int, 5> table = some_numbers<5>(d, -2, 6);
    std::array<std::array<int, 4>, 4> matrix{some_numbers<4>(d, 0, 6), some_numbers<4>(d, 0, 6),
                                             some_numbers<4>(d, 0, 6), some_numbers<4>(d, 0, 6)};
    std::uint64_t salt = d.next();

    static constexpr int price(std::uint64_t mixed, number i, number a) {
        return static_cast<int>(scramble(mixed + static_cast<std::uint64_t>(100 * i + a)) % 7) - 1;
    }

    [[nodiscard]] constexpr auto build() const {
        const auto v = this->v();
        const auto x = this->x();
        const auto other = x + v[0] + v[1] > v[2];
        const auto prices = v.map([own = salt](auto i, auto a) { return price(own, i, a); });
        const auto halves = x.map([own = salt](auto a) { return price(own, 9, a) / 2.0; });
        return model(
            v, x,
            rule_stated("table", ways[0], sum(at(table, v)) >= k[0] + at(table, x % 6), other),
            rule_stated("matrix", ways[1], at(matrix, v[0], v[1]) <= k[1] + 3, other),
            rule_stated(
                "choice", ways[2],
                at(terms(v[0], 6 / v[1], k[2], x + 1), v[2]) >= if_else(x != 0, v[0] / x, k[3]),
                other),
            rule_stated("map", ways[3], implies(halves + prices[1] > 3, v[2].map([](auto a) {
                            return a % 2 == 0;
                        })),
                        other),
            minimize(sum(prices) +
                     if_else(within(x, 0, 3) && within(v[0], 0, 3), at(matrix, x, v[0]), 2)),
            maximize(halves));
    }

    [[nodiscard]] oracle truth() const {
        const auto other = [](const point& p) { return p[3] + p[0] + p[1] > p[2]; };
        const auto rule = [&](const char* name, stated way, auto test) {
            return oracle_stated(
                name, way, false, all_four,
                [test](const point& p, const subset&) { return test(p); }, other);
        };
        const auto cell = [rows = matrix](number i, number j) {
            return element(rows, i) ? element(rows[static_cast<std::size_t>(i)], j) : std::nullopt;
        };
        oracle o = this->variables();
        o.rules = {
            rule("table", ways[0],
                 [*this](auto& p) {
                     number total = -k[0];
                     for (const number i : {p[0], p[1], p[2], p[3] % 6})
                         if (!element(table, i)) return false;
                     for (const number i : {p[0], p[1], p[2]})
                         total += element(table, i).value_or(0);
                     return total >= element(table, p[3] % 6).value_or(0);
                 }),
            rule("matrix", ways[1],
                 [*this, cell](auto& p) { return cell(p[0], p[1]).value_or(99) <= k[1] + 3; }),
            rule("choice", ways[2],
                 [*this](auto& p) {
                     const auto chosen =
                         element(std::array<rational, 4>{p[0], rational{6, p[1]}, k[2], p[3] + 1},
                                 p[2])
                             .value_or(rational{0, 0});
                     return chosen.bottom != 0 &&
                            !(chosen < (p[3] != 0 ? rational{p[0], p[3]} : rational{k[3]}));
                 }),
            rule("map", ways[3], [*this](auto& p) {
                return price(salt, 9, p[3]) + 2 * price(salt, 1, p[1]) <= 6 || p[2] % 2 == 0;
            })};
        const auto key = [*this, cell](const point& p) {
            return std::tuple{price(salt, 0, p[0]) + price(salt, 1, p[1]) + price(salt, 2, p[2]) +
                                  cell(p[3], p[0]).value_or(2),
                              -price(salt, 9, p[3])};
        };
        o.better = [key](auto& p, auto& q) { return key(p) < key(q); };
        return o;
    }
};

/// `distinct` and `in_rows`, of variables and of other terms.
template <bool Listed>
struct globals : base<Listed> {
    using base<Listed>::base, base<Listed>::d, base<Listed>::k, base<Listed>::ways;

    std::array<std::array<int, 3>, 24> rows = [this] {
        std::array<std::array<int, 3>, 24> all{};
        for (auto& one : all) one = some_numbers<3>(d, 0, 3);
        return all;
    }();

    [[nodiscard]] constexpr auto build() const {
        const auto v = this->v();
        const auto x = this->x();
        const auto other = x + v[0] + v[1] > v[2];
        return model(
            v, x,
            rule_stated("linear", ways[0],
                        distinct(terms(v[0] + k[0], v[1] - v[2], k[1] - x, 2 * v[2] + x, k[2])),
                        other),
            rule_stated("general", ways[1],
                        distinct(terms(v[0] * v[1], x % 3, v[2], floor(4 / v[1]))), other),
            rule_stated("rows", ways[2], in_rows(terms(v[0], x - 1, v[k[3] > 2 ? 0 : 1]), rows),
                        other),
            rule_stated("of_terms", ways[3],
                        in_rows(terms(abs(v[0] - v[1]), v[2], 2 * x % 4), rows), other),
            minimize(k[4] * x - v[1] + 2 * distinct(v / 2)));
    }

    [[nodiscard]] oracle truth() const {
        const auto other = [](const point& p) { return p[3] + p[0] + p[1] > p[2]; };
        const auto given = [](const subset& has, std::initializer_list<std::size_t> read,
                              number value) { return has_all(has, read) ? maybe{value} : maybe{}; };
        const auto differ = [](const std::vector<maybe>& all) {
            return std::all_of(all.begin(), all.end(), [&](const maybe& a) {
                return !a || std::count(all.begin(), all.end(), a) == 1;
            });
        };
        const auto listed_in = [own = rows](const std::array<maybe, 3>& all) {
            return std::any_of(own.begin(), own.end(), [&](const auto& row) {
                return std::equal(row.begin(), row.end(), all.begin(),
                                  [](int a, const maybe& b) { return b.value_or(a) == a; });
            });
        };
        oracle o = this->variables();
        o.rules = {
            oracle_stated(
                "linear", ways[0], true, all_four,
                [=, *this](auto& p, auto& has) {
                    return differ({given(has, {0}, p[0] + k[0]), given(has, {1, 2}, p[1] - p[2]),
                                   given(has, {3}, k[1] - p[3]),
                                   given(has, {2, 3}, 2 * p[2] + p[3]), k[2]});
                },
                other),
            oracle_stated(
                "general", ways[1], true, all_four,
                [=](auto& p, auto& has) {
                    return (!has[1] || p[1] != 0) &&
                           differ({given(has, {0, 1}, p[0] * p[1]), given(has, {3}, p[3] % 3),
                                   given(has, {2}, p[2]),
                                   given(has, {1}, p[1] == 0 ? 0 : rational{4, p[1]}.floor())});
                },
                other),
            oracle_stated(
                "rows", ways[2], true, all_four,
                [=, *this](auto& p, auto& has) {
                    const std::size_t last = k[3] > 2 ? 0 : 1;
                    return listed_in({given(has, {0}, p[0]), given(has, {3}, p[3] - 1),
                                      given(has, {last}, p[last])});
                },
                other),
            oracle_stated(
                "of_terms", ways[3], true, all_four,
                [=](auto& p, auto& has) {
                    return listed_in({given(has, {0, 1}, std::abs(p[0] - p[1])),
                                      given(has, {2}, p[2]), given(has, {3}, 2 * p[3] % 4)});
                },
                other)};
        const auto key = [=, *this](const point& p) {
            return k[4] * p[3] - p[1] + (differ({p[0], p[1], p[2]}) ? 2 : 0);
        };
        o.better = [key](auto& p, auto& q) { return key(p) < key(q); };
        return o;
    }
};

}  // namespace

#ifndef RUN_TIME_ONLY
TEST_CASE("random models over lists at compile time", "[lists]") {
    check_compiled_shape<sums<false>, 4>();
    check_compiled_shape<look_ups<true>, 4>();
    check_compiled_shape<globals<false>, 4>();
}
#endif

TEST_CASE("random sums, extremes, counts and shifts", "[lists]") { check_shape<sums<false>>(); }

TEST_CASE("random tables, maps and choices", "[lists]") {
    check_shape<look_ups<false>>();
    check_shape<look_ups<true>>();
}

TEST_CASE("random distinct and in_rows", "[lists]") {
    check_shape<globals<false>>();
    check_shape<globals<true>>();
}
