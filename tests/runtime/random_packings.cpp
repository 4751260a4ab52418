// The symmetries, bounds and restarts of larger searches, on models that are just large enough to
// need them, against nested loops.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <foregone/constraints.hpp>
#include <memory>
#include <numeric>
#include <vector>

#include "../support/model_oracle.hpp"

using namespace foregone;

namespace {

namespace solver = detail::solver;

/// Each seed takes thousands of rows.
constexpr std::uint64_t seeds = FOREGONE_SEEDS / 3;

using cost_of_row = std::function<std::int64_t(const point&)>;

/// `cost` is negative for a row that breaks a rule.
template <class Model>
void check_against(const Model& m, const std::vector<point>& domains, const cost_of_row& cost,
                   std::uint64_t seed) {
    CAPTURE(seed);
    REQUIRE(m.mistake.kind == solver::fault::none);
    oracle truth{{},
                 {{"all", [&](const point& x, const subset&) { return cost(x) >= 0; }}},
                 [&](const point& a, const point& b) { return cost(a) < cost(b); }};
    for (const point& domain : domains) truth.variables.push_back({"", domain});
    const std::vector<point> rows = truth.rows();
    check_one_row(m, truth, rows,
                  [](const auto& codes) { return point(std::begin(codes), std::end(codes)); });

    const std::vector<point> ranked = best_first(rows, truth);
    const auto few =
        ranked_by<solver::best_rows_search<Model, solver::manner::eager>>(m, 1 + seed % 5);
    REQUIRE(static_cast<std::size_t>(few->kept.count) ==
            std::min<std::size_t>(rows.size(), 1 + seed % 5));
    for (int k = 0; k != few->kept.count; ++k)
        REQUIRE(std::equal(std::begin(few->kept[k].value), std::end(few->kept[k].value),
                           ranked[static_cast<std::size_t>(k)].begin()));
}

}  // namespace

TEST_CASE("random bins, with items that are alike or large", "[lists]") {
    for (std::uint64_t seed = 0; seed != seeds; ++seed) {
        dice d{seed};
        constexpr std::size_t items = 7;
        const auto size = some_numbers<items>(d, d.roll(0, 3), d.roll(4, 9));
        const int capacity =
            std::accumulate(size.begin(), size.end(), 0) / d.roll(2, 3) + d.roll(0, 2);
        const int pinned = d.roll(-4, 2);
        const auto bin = vars<"v", items>(between(0, 2));
        check_against(
            model(bin, require("room", bin_packing(bin, size, capacity)),
                  require("pinned", pinned < 0 || bin[3] != pinned), minimize(max(bin))),
            std::vector(items, range(0, 2)),
            [&](const point& x) {
                int load[3]{};
                for (std::size_t i = 0; i != items; ++i)
                    if ((load[x[i]] += size[i]) > capacity) return std::int64_t{-1};
                return x[3] == pinned ? -1 : *std::max_element(x.begin(), x.end());
            },
            seed);
    }
}

TEST_CASE("random periodic tasks on cores that are alike, with a sum of latencies", "[lists]") {
    for (std::uint64_t seed = 0; seed != seeds; ++seed) {
        dice d{seed};
        const auto length = some_numbers<4>(d, 1, 2);
        const std::array period{2 << d.roll(0, 1), 2 * d.roll(1, 3), 2 + d.roll(0, 2), 6};
        const int banned = d.roll(-3, 2);
        const int weight = d.roll(1, 3);
        const auto start = vars<"v", 4>(between(0, 3));
        const auto core = vars<"core", 4>(between(0, d.roll(0, 3) == 0 ? 2 : 1));
        const auto end = start + length;
        const auto m =
            model(start, core, require("apart", no_overlap(start, length).on(core).every(period)),
                  require("banned", banned < 0 || core[1] != banned),
                  require("chains", terms(end[0] <= start[1], end[2] - 1 <= start[3])),
                  minimize(20 + end[1] + weight * end[3] - start[2] - start[0]));
        std::vector domains(4, range(0, 3));
        domains.resize(8, range(0, m.domains[4].size - 1));
        check_against(
            m, domains,
            [&](const point& x) {
                if (x[5] == banned || x[0] + length[0] > x[1] || x[2] + length[2] - 1 > x[3])
                    return std::int64_t{-1};
                bool busy[3][12]{};
                for (std::size_t i = 0; i != 4; ++i)
                    for (std::int64_t t = x[i]; t != x[i] + 12; ++t)
                        if ((t - x[i]) % period[i] < length[i] &&
                            std::exchange(busy[x[4 + i]][t % 12], true))
                            return std::int64_t{-1};
                return 20 + x[1] + length[1] + weight * (x[3] + length[3]) - x[2] - x[0];
            },
            seed);
    }
}

TEST_CASE("random capacities, covers and exact sums", "[lists]") {
    for (std::uint64_t seed = 0; seed != seeds; ++seed) {
        dice d{seed};
        constexpr std::size_t items = 7;
        const auto price = some_numbers<items>(d, d.roll(0, 1) * -9, 9);
        const std::array weight{some_numbers<items>(d, -1, 9), some_numbers<items>(d, 0, 1),
                                some_numbers<items>(d, 0, 5)};
        const std::array limit{d.roll(10, 40), d.roll(1, 3), d.roll(4, 14), d.roll(0, 4)};
        const int low = d.roll(0, 3) == 0 ? -1 : 0;
        const int high = low + d.roll(1, 2);
        const auto take = vars<"v", items>(between(low, high));
        const auto third = sum(weight[2] * take);
        check_against(
            model(take, require("room", sum(weight[0] * take) <= limit[0]),
                  require("covered", sum(weight[1] * take) >= limit[1] + 3 * low),
                  require("about", third >= limit[2] && third <= limit[2] + limit[3]),
                  maximize(-sum(price * take))),
            std::vector(items, range(low, high)),
            [&](const point& x) {
                const auto total = [&](const auto& by) {
                    return std::inner_product(x.begin(), x.end(), by.begin(), std::int64_t{0});
                };
                return total(weight[0]) > limit[0] || total(weight[1]) < limit[1] + 3 * low ||
                               total(weight[2]) < limit[2] || total(weight[2]) > limit[2] + limit[3]
                           ? -1
                           : 1000 + total(price);
            },
            seed);
    }
}

TEST_CASE("random tours, whose legs are never on the diagonal", "[lists]") {
    for (std::uint64_t seed = 0; seed != seeds; ++seed) {
        dice d{seed};
        std::array<std::array<int, 5>, 5> leg{};
        for (auto& from : leg) from = some_numbers<5>(d, 0, 9);
        const int longest = d.roll(3, 9);
        const auto stop = vars<"v", 4>(between(0, 4));
        const auto legs = terms<4>([=](auto i) { return at(leg, stop[i], stop[(i + 1) % 4]); });
        check_against(
            model(stop, require("once", distinct(terms(stop[0], stop[1], stop[2]))),
                  require("short", legs <= longest), minimize(sum(legs))),
            std::vector(4, range(0, 4)),
            [&](const point& x) {
                std::int64_t total = x[0] == x[1] || x[1] == x[2] || x[0] == x[2] ? -100 : 0;
                for (std::size_t i = 0; i != 4; ++i) {
                    const int own = leg[static_cast<std::size_t>(x[i])]
                                       [static_cast<std::size_t>(x[(i + 1) % 4])];
                    total += own > longest ? -100 : own;
                }
                return total;
            },
            seed);
    }
}

namespace {

/// The nodes that `first` takes for regions that are aligned to their sizes.
template <std::size_t Count>
std::int64_t nodes_to_place(dice d) {
    auto size = some_numbers<Count>(d, 5, 13);
    for (int& own : size) own = 1 << own;
    const auto start = vars<"start", Count>(between(0, int{Count} << 14));
    auto m = model(start, require("aligned", start % size == 0),
                   require("apart", no_overlap(start, size)));
    const auto s = std::make_unique<eager_search<decltype(m)>>();
    s->begin(m, solver::goal::first);
    while (!s->advance(m, s->meter.after(100'000), detail::no_visit{})) continue;

    point row(Count);
    for (std::size_t own = 0; own != Count; ++own)
        for (std::size_t k = 0; k != own;)
            if (row[k] < row[own] + size[own] && row[own] < row[k] + size[k]) {
                row[own] += size[own], k = 0;
            } else {
                ++k;
            }
    REQUIRE(s->found);
    REQUIRE(point(std::begin(s->incumbent), std::end(s->incumbent)) == row);
    return s->meter.nodes();
}

}  // namespace

TEST_CASE("first fit takes nodes in the square of the regions, where they fill gaps", "[lists]") {
    REQUIRE(nodes_to_place<200>(dice{1}) <= 100 * nodes_to_place<20>(dice{1}));
}
