// Pareto fronts and nearest misses of random models, against plain nested loops.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <foregone/constraints.hpp>
#include <tuple>
#include <vector>

#include "../support/random_formula.hpp"
#include "../support/random_rules.hpp"

using namespace foregone;

namespace {

using keys = std::array<rational, 3>;

/// Three small elements and `x`, which may be wide and may be free. Ties are common.
template <int Objectives, bool ByLambda>
struct trade_off {
    dice d;
    int high = d.roll(1, 4);
    int top;
    std::array<int, 12> k = some_numbers<12>(d, -2, 3);
    int floor = d.roll(-4, 9);
    int aim = d.roll(0, 40);

    constexpr trade_off(std::uint64_t seed, bool wide) : d{seed}, top{wide ? 90 : d.roll(1, 6)} {}

    [[nodiscard]] constexpr auto build() const {
        const auto v = vars<"v", 3>(between(0, high));
        const auto x = var<"x">(between(1, top));
        const auto two = [&](const auto& second) {
            return model(v, x,
                         require("enough", k[0] * v[0] + v[1] + k[1] * v[2] + k[2] * x >= floor),
                         require("near", within((7 * v[0] + v[1]) / x, aim / 4, aim / 4 + 1)),
                         require("each", v + k[11] < x),
                         minimize(abs(k[3] * v[0] + k[4] * x / 3 - v[2])), second);
        };
        const auto most = [&] {
            if constexpr (ByLambda) {
                return two(maximize<"v">(
                    [own = k](const auto& e) { return own[5] * e[0] + own[6] * e[2]; }));
            } else {
                return two(minimize(max(k[5] * v[0] / 3, (k[6] * v[2] + k[7] * v[1]) / 2)));
            }
        }();
        if constexpr (Objectives == 2) {
            return most;
        } else {
            return model(most, maximize(k[8] * v[1] + k[9] * (x % 3) + k[10] * v[0]));
        }
    }

    [[nodiscard]] keys keys_of(const point& p) const {
        return {rational{std::abs(3 * p[0] * k[3] + k[4] * p[3] - 3 * p[2]), 3},
                ByLambda
                    ? rational{-(k[5] * p[0] + k[6] * p[2])}
                    : std::max(rational{k[5] * p[0], 3}, rational{k[6] * p[2] + k[7] * p[1], 2}),
                Objectives == 2 ? 0 : -(k[8] * p[1] + k[9] * (p[3] % 3) + k[10] * p[0])};
    }

    /// By how much a row misses each rule, where less than 0 is room, and whether it breaks it.
    [[nodiscard]] std::pair<rational, bool> miss_of(std::size_t rule, const point& p) const {
        const std::int64_t above = 7 * p[0] + p[1] - aim / 4 * p[3];
        const rational miss = rule == 0   ? floor - (k[0] * p[0] + p[1] + k[1] * p[2] + k[2] * p[3])
                              : rule == 1 ? rational{std::max(-above, above - p[3]), p[3]}
                                          : std::max({p[0], p[1], p[2]}) + k[11] - p[3];
        return {std::max(miss, rational{0}), rule == 2 ? miss.top >= 0 : miss.top > 0};
    }

    [[nodiscard]] oracle truth() const {
        oracle o{{{"v[0]", range(0, high)},
                  {"v[1]", range(0, high)},
                  {"v[2]", range(0, high)},
                  {"x", range(1, top)}},
                 {},
                 {}};
        for (std::size_t rule = 0; rule != 3; ++rule)
            o.rules.push_back({"", [*this, rule](const point& p, const subset&) {
                                   return !miss_of(rule, p).second;
                               }});
        o.better = [*this](const point& p, const point& q) {
            return is_less(keys_of(p), keys_of(q));
        };
        return o;
    }

    static bool is_less(const keys& a, const keys& b) {
        return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end());
    }

    [[nodiscard]] std::vector<point> ranked() const { return best_first(truth().rows(), truth()); }

    [[nodiscard]] std::vector<point> front() const {
        const std::vector<point> all = ranked();
        std::vector<point> kept;
        for (const point& p : all) {
            const auto beats = [&, a = keys_of(p)](const point& q) {
                const keys b = keys_of(q);
                return !(a[0] < b[0] || a[1] < b[1] || a[2] < b[2]) && (is_less(b, a) || q < p);
            };
            if (std::none_of(all.begin(), all.end(), beats)) kept.push_back(p);
        }
        return kept;
    }
};

template <class Shape, detail::solver::manner Manner>
void check_fronts() {
    std::size_t longest = 0;
    for (std::uint64_t seed = 0; seed != FOREGONE_SEEDS; ++seed) {
        CAPTURE(seed, Manner);
        const Shape shape{seed, seed % 8 == 0};
        auto m = shape.build();
        const auto found = ranked_by<detail::solver::pareto_search<decltype(m), Manner>>(m, 0);
        const std::vector<point> wanted = shape.front();
        REQUIRE(static_cast<std::size_t>(found->kept.count) == wanted.size());
        for (int k = 0; const point& next : wanted)
            REQUIRE(std::equal(next.begin(), next.end(), found->kept[k++].value));
        longest = std::max(longest, wanted.size());
    }
    CHECK(longest >= 3);
}

std::vector<point> points_of(const auto& rows) {
    std::vector<point> all(rows.size());
    std::transform(rows.begin(), rows.end(), all.begin(), flat_row);
    return all;
}

template <const auto& Model, detail::text Name>
bool check_miss(const auto& shape, std::size_t rule) {
    CAPTURE(rule);
    subset others(3, true);
    others[rule] = false;
    const oracle truth = shape.truth();
    const std::vector<point> rows = truth.rows(others, subset(4, true));
    constexpr const auto& missing =
        detail::miss_model<Model, detail::rule_named(Model, Name.view()), Model.max_nodes>;
    REQUIRE(solvable<missing> == !rows.empty());
    if constexpr (solvable<missing>) {
        const point wanted =
            *std::min_element(rows.begin(), rows.end(), [&](const point& p, const point& q) {
                const auto [a, broken] = shape.miss_of(rule, p);
                const auto [b, other_broken] = shape.miss_of(rule, q);
                return a < b ||
                       (!(b < a) && (broken != other_broken ? other_broken : truth.better(p, q)));
            });
        const rational miss = shape.miss_of(rule, wanted).first;
        CHECK(flat_row(nearest_miss<Model, Name>.row) == wanted);
        CHECK(nearest_miss<Model, Name>.miss ==
              static_cast<double>(miss.top) / static_cast<double>(miss.bottom));
        return miss.top != 0;
    }
    return false;
}

}  // namespace

TEST_CASE("random Pareto fronts", "[answers]") {
    check_fronts<trade_off<2, false>, detail::solver::manner::eager>();
    check_fronts<trade_off<3, true>, detail::solver::manner::eager>();
    check_fronts<trade_off<3, true>, detail::solver::manner::guarded>();
}

#ifndef RUN_TIME_ONLY
TEST_CASE("random answers at compile time", "[answers]") {
    using shape_type = trade_off<2, false>;
    for_constant_seeds<10>([](auto seed) {
        CAPTURE(seed.value);
        constexpr const auto& m = seeded_model<shape_type, decltype(seed)::value>;
        const shape_type shape{seed, false};
        std::vector<point> wanted = shape.ranked();
        if constexpr (solvable<m>)
            CHECK((best_found<m>.proven && flat_row(best_found<m>.row) == wanted.at(0)));
        wanted.resize(std::min<std::size_t>(wanted.size(), 4));
        CHECK((points_of(best_rows<m, 4>) == wanted));
        CHECK((points_of(pareto_rows<m>) == shape.front()));
        const bool missed[] = {check_miss<m, "enough">(shape, 0), check_miss<m, "near">(shape, 1),
                               check_miss<m, "each">(shape, 2)};
        return missed[0] || missed[1] || missed[2];
    });
}
#endif
