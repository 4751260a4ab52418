// Random schedules and packings against nested loops that look at each point in time.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <foregone/constraints.hpp>
#include <map>
#include <set>
#include <tuple>
#include <vector>

#include "../support/random_rules.hpp"

using namespace foregone;

namespace {

using number = std::int64_t;

struct job {
    bool present;
    number start, length;
    number other = 0;  ///< Its resource or demand.
    number period = 0;
};

/// Every period divides 24.
bool are_apart(const std::vector<job>& all) {
    std::set<std::pair<number, number>> busy;
    for (const job& j : all) {
        if (j.present && j.length < 0) return false;
        for (number repeat = 0; j.present && repeat < 24; repeat += j.period != 0 ? j.period : 24)
            for (number t = j.start + repeat; t != j.start + repeat + j.length; ++t)
                if (!busy.insert({j.other, j.period != 0 ? (t + 240) % 24 : t}).second)
                    return false;
    }
    return true;
}

bool stay_within(const std::vector<job>& all, number capacity) {
    std::map<number, number> load;
    for (const job& j : all) {
        if (j.present && (j.length < 0 || j.other < 0)) return false;
        for (number t = j.start; j.present && t != j.start + j.length; ++t)
            if ((load[t] += j.other) > capacity) return false;
    }
    return capacity >= 0;
}

/// Each job is an item of size `other`, in the bin `start`.
bool fit_bins(const std::vector<job>& all, const std::vector<number>& capacities) {
    std::map<number, number> load;
    for (const job& j : all)
        if (j.present &&
            (j.other < 0 || (capacities.size() > 1 && (j.start < 0 || j.start > 2)) ||
             (load[j.start] += j.other) >
                 capacities[capacities.size() > 1 ? static_cast<std::size_t>(j.start) : 0]))
            return false;
    return *std::min_element(capacities.begin(), capacities.end()) >= 0;
}

const std::vector<std::size_t> all_five{0, 1, 2, 3, 4};

/// Four starts or bins `v`, and `x` for a length, a resource, a demand or a capacity.
struct base {
    dice d;
    int step = d.roll(0, 4) == 0 ? 2 : 1;
    int low = d.roll(-1, 0) * step;
    int high = low + step * d.roll(2, 5);
    int least = d.roll(-1, 1);
    std::array<stated, 3> ways{some_way(d), some_way(d), some_way(d)};
    std::array<int, 4> length = some_numbers<4>(d, 0, 2);
    std::array<int, 4> extra = some_numbers<4>(d, 0, 2);
    std::array<int, 4> k = some_numbers<4>(d, 0, 3);
    int aim = d.roll(0, 2);

    constexpr base(std::uint64_t seed, bool /*wide*/) : d{seed} {}

    [[nodiscard]] constexpr auto v() const { return vars<"v", 4>(between(low, high, step)); }
    [[nodiscard]] constexpr auto x() const { return var<"x">(between(least, 2)); }
    [[nodiscard]] constexpr auto other() const { return x() + sum(v()) > 4; }

    /// The last end, a latency, or a sum.
    [[nodiscard]] constexpr auto with(const auto&... rule) const {
        const auto start = v();
        return model(start, x(), rule...,
                     minimize((aim == 0) * max(start) + (aim == 1) * (start[2] - start[1]) +
                              (aim == 2) * (x() - start[0])));
    }

    [[nodiscard]] oracle truth_with(std::vector<oracle::rule> rules) const {
        const point each = range(low, high, step);
        const auto key = [way = aim](const point& p) {
            return way == 0   ? std::max({p[0], p[1], p[2], p[3]})
                   : way == 1 ? p[2] - p[1]
                              : p[4] - p[0];
        };
        return {{{"v[0]", each},
                 {"v[1]", each},
                 {"v[2]", each},
                 {"v[3]", each},
                 {"x", range(least, 2)}},
                std::move(rules),
                [key](auto& p, auto& q) { return key(p) < key(q); }};
    }

    [[nodiscard]] oracle::rule rule(const char* name, std::size_t index,
                                    const test_of_row& test) const {
        return oracle_stated(name, ways[index], true, all_five, test,
                             [](const point& p) { return p[0] + p[1] + p[2] + p[3] + p[4] > 4; });
    }
};

struct machines : base {
    using base::base;

    std::array<int, 4> period{2 << d.roll(0, 2), 3 << d.roll(0, 2), 4 * d.roll(1, 3), 12};

    [[nodiscard]] constexpr auto build() const {
        const auto start = v();
        return with(require("order",
                            terms(start[0] + k[0] - 3 <= start[1], start[3] < start[2] + k[1] + 2)),
                    rule_stated("plain", ways[0], no_overlap(start, length).on(extra), other()),
                    rule_stated("varied", ways[1],
                                no_overlap(terms(start[0], start[1] + 1,
                                                 (k[2] > 1 ? 2 : 1) * start[2], k[3]),
                                           terms(x(), 1, length[2], 1))
                                    .on(terms(0, start[3] % 2, 0, x())),
                                other()),
                    rule_stated("periodic", ways[2],
                                no_overlap(start, terms(1, length[1], x(), 1))
                                    .every(period)
                                    .on(terms(extra[0], 1, 1, x())),
                                other()));
    }

    [[nodiscard]] oracle truth() const {
        return truth_with({{"order",
                            [*this](auto& p, auto& has) {
                                return (!has_all(has, {0, 1}) || p[0] + k[0] - 3 <= p[1]) &&
                                       (!has_all(has, {2, 3}) || p[3] < p[2] + k[1] + 2);
                            }},
                           rule("plain", 0,
                                [*this](auto& p, auto& has) {
                                    std::vector<job> all;
                                    for (std::size_t i = 0; i != 4; ++i)
                                        all.push_back({has[i], p[i], length[i], extra[i]});
                                    return are_apart(all);
                                }),
                           rule("varied", 1,
                                [*this](auto& p, auto& has) {
                                    return are_apart(
                                        {{has_all(has, {0, 4}), p[0], p[4], 0},
                                         {has_all(has, {1, 3}), p[1] + 1, 1, p[3] % 2},
                                         {has[2], (k[2] > 1 ? 2 : 1) * p[2], length[2], 0},
                                         {has[4], k[3], 1, p[4]}});
                                }),
                           rule("periodic", 2, [*this](auto& p, auto& has) {
                               return are_apart({{has[0], p[0], 1, extra[0], period[0]},
                                                 {has[1], p[1], length[1], 1, period[1]},
                                                 {has_all(has, {2, 4}), p[2], p[4], 1, period[2]},
                                                 {has_all(has, {3, 4}), p[3], 1, p[4], period[3]}});
                           })});
    }
};

struct shared_resources : base {
    using base::base;

    [[nodiscard]] constexpr auto build() const {
        const auto start = v();
        return with(
            rule_stated("plain", ways[0],
                        cumulative(start, terms(2, length[1], 3, 2), extra, 2 + k[0] / 3), other()),
            rule_stated("varied", ways[1],
                        cumulative(terms(start[0], start[1], abs(start[2])),
                                   terms(x(), 2, length[0]), terms(1, start[3] % 3, 2), k[1] + x()),
                        other()),
            rule_stated("bins", ways[2],
                        bin_packing(terms(start[0], start[1] % 3, start[2], 1),
                                    terms(2, extra[0], x(), k[2]), terms(3, start[3], 4)),
                        other()));
    }

    [[nodiscard]] oracle truth() const {
        return truth_with({rule("plain", 0,
                                [*this](auto& p, auto& has) {
                                    return stay_within({{has[0], p[0], 2, extra[0]},
                                                        {has[1], p[1], length[1], extra[1]},
                                                        {has[2], p[2], 3, extra[2]},
                                                        {has[3], p[3], 2, extra[3]}},
                                                       2 + k[0] / 3);
                                }),
                           rule("varied", 1,
                                [*this](auto& p, auto& has) {
                                    return !has[4] ||
                                           stay_within({{has[0], p[0], p[4], 1},
                                                        {has_all(has, {1, 3}), p[1], 2, p[3] % 3},
                                                        {has[2], std::abs(p[2]), length[0], 2}},
                                                       k[1] + p[4]);
                                }),
                           rule("bins", 2, [*this](auto& p, auto& has) {
                               return fit_bins({{has[0], p[0], 0, 2},
                                                {has[1], p[1] % 3, 0, extra[0]},
                                                {has_all(has, {2, 4}), p[2], 0, p[4]},
                                                {true, 1, 0, k[2]}},
                                               {3, has[3] ? p[3] : 99, 4});
                           })});
    }
};

/// Bins that are alike, unless another rule or the objective tells them apart.
struct frames : base {
    using base::base;

    std::array<int, 4> size = some_numbers<4>(d, 1, 7);
    int capacity = d.roll(5, 10);

    [[nodiscard]] constexpr auto build() const {
        const auto bin = v();
        return model(bin, x(), require("room", bin_packing(bin, size, capacity)),
                     require("pinned", k[0] != 0 || bin[1] == k[1]),
                     require("apart", k[2] != 0 || bin[0] > bin[3] + k[3]), minimize(max(bin)),
                     maximize(x() + (aim == 0) * bin[2]));
    }

    [[nodiscard]] oracle truth() const {
        oracle o = truth_with(
            {{"room",
              [*this](auto& p, auto& has) {
                  std::vector<job> all;
                  for (std::size_t i = 0; i != 4; ++i) all.push_back({has[i], p[i], 0, size[i]});
                  return fit_bins(all, {capacity});
              }},
             {"pinned",
              [*this](auto& p, auto& has) { return !has[1] || k[0] != 0 || p[1] == k[1]; }},
             {"apart", [*this](auto& p, auto& has) {
                  return !has_all(has, {0, 3}) || k[2] != 0 || p[0] > p[3] + k[3];
              }}});
        const auto key = [way = aim](const point& p) {
            return std::tuple{std::max({p[0], p[1], p[2], p[3]}), -p[4] - (way == 0 ? p[2] : 0)};
        };
        o.better = [key](auto& p, auto& q) { return key(p) < key(q); };
        return o;
    }
};

/// Jobs of two steps on two machines, over more times than a mask holds.
struct shops {
    dice d;
    std::array<int, 6> length = some_numbers<6>(d, 1, 40);
    int horizon = d.roll(70, 150);

    constexpr explicit shops(std::uint64_t seed) : d{seed} {}

    /// Tries each order on each machine. Its least starts are a row, and the earliest of the best
    /// is one of them.
    [[nodiscard]] std::vector<std::array<int, 7>> best_row() const {
        std::set<std::array<int, 7>> found;
        std::array<std::array<std::size_t, 3>, 2> order{{{0, 2, 5}, {1, 3, 4}}};
        do {
            do {
                std::array<int, 7> row{};
                const auto after = [&](std::size_t i, std::size_t j) {
                    row[1 + j] = std::max(row[1 + j], row[1 + i] + length[i]);
                };
                for (int round = 0; round != 200; ++round) {
                    for (std::size_t i = 0; i != 6; i += 2) after(i, i + 1);
                    for (const auto& machine : order)
                        after(machine[0], machine[1]), after(machine[1], machine[2]);
                }
                for (std::size_t i = 0; i != 6; ++i)
                    row[0] = std::max(row[0], row[1 + i] + length[i]);
                if (*std::max_element(row.begin() + 1, row.end()) <= horizon) found.insert(row);
            } while (std::next_permutation(order[1].begin(), order[1].end()));
        } while (std::next_permutation(order[0].begin(), order[0].end()));
        return {found.begin(), found.end()};
    }
};

}  // namespace

#ifndef RUN_TIME_ONLY
TEST_CASE("random schedules at compile time", "[lists]") {
    check_compiled_shape<machines, 3>();
    check_compiled_shape<frames, 3>();
}
#endif

TEST_CASE("random no_overlap, with resources and periods", "[lists]") { check_shape<machines>(); }
TEST_CASE("random cumulative and bin_packing", "[lists]") { check_shape<shared_resources>(); }
TEST_CASE("random bins that are alike", "[lists]") { check_shape<frames>(); }

TEST_CASE("random job shops, by no_overlap and by cumulative", "[lists]") {
    for (std::uint64_t seed = 0; seed != FOREGONE_SEEDS; ++seed) {
        CAPTURE(seed);
        const shops shop{seed};
        constexpr std::array machine{0, 1, 0, 1, 1, 0};
        const auto start = vars<"v", 6>(between(0, shop.horizon));
        const auto end = start + shop.length;
        const auto jobs = model(
            start,
            require("order", terms<3>([=](auto j) { return end[2 * j] <= start[2 * j + 1]; })),
            minimize(max(end)));
        const auto check = [wanted = shop.best_row()](const auto& found) {
            REQUIRE(found.has_value() == !wanted.empty());
            if (found)
                REQUIRE(std::equal(wanted[0].begin() + 1, wanted[0].end(),
                                   found->template get<"v">().begin()));
        };
        check(find_best(
            model(jobs, require("machines", no_overlap(start, shop.length).on(machine)))));
        check(find_best(model(jobs, require("machines", terms<2>([&](auto k) {
                                                return cumulative(
                                                    start, shop.length, terms<6>([&](auto i) {
                                                        return machine[i] == static_cast<int>(k)
                                                                   ? 2
                                                                   : 0;
                                                    }),
                                                    3);
                                            })))));
    }
}
