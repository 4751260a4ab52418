// Each operation's narrowing against brute force in Boost's exact rationals, near 0 and at the ends
// of int64_t.
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <cstdint>
#include <foregone/formula.hpp>
#include <memory>
#include <optional>

#include "../support/catch.hpp"
#include "../support/random.hpp"

using namespace foregone;
namespace solver = foregone::detail::solver;

namespace {

using big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                          boost::multiprecision::et_off>;
using detail::operation;

/// The denominator is positive.
struct exact {
    big top, bottom;
};

big floor_of(const exact& x) { return x.top / x.bottom - (x.top % x.bottom < 0 ? 1 : 0); }
int order(const exact& x, const exact& y) { return (x.top * y.bottom).compare(y.top * x.bottom); }

std::optional<exact> apply(operation op, const exact& x, const exact& y) {
    switch (op) {
        case operation::negation:
            return exact{-x.top, x.bottom};
        case operation::magnitude:
            return exact{x.top * x.top.sign(), x.bottom};
        case operation::floor:
            return exact{floor_of(x), 1};
        case operation::ceiling:
            return exact{-floor_of({-x.top, x.bottom}), 1};
        case operation::sum:
            return exact{x.top * y.bottom + y.top * x.bottom, x.bottom * y.bottom};
        case operation::difference:
            return exact{x.top * y.bottom - y.top * x.bottom, x.bottom * y.bottom};
        case operation::product:
            return exact{x.top * y.top, x.bottom * y.bottom};
        case operation::least:
            return order(x, y) < 0 ? x : y;
        case operation::greatest:
            return order(x, y) < 0 ? y : x;
        default:
            break;
    }
    if (y.top == 0) return {};
    if (op == operation::remainder) return exact{x.top % y.top, 1};
    return exact{x.top * y.bottom * y.top.sign(), x.bottom * y.top * y.top.sign()};
}

/// The space that the root's propagation leaves, or null if that fails.
template <class Model>
auto at_root(const Model& m) {
    auto s = std::make_unique<solver::search<Model, solver::manner::eager>>();
    s->begin(m, solver::goal::prepare);
    s->advance(m, INT64_MAX, [] { return true; });
    if (!solver::post(m, static_cast<solver::space_for<Model, solver::manner::eager>&>(*s)) ||
        s->propagate(m, INT64_MAX) == solver::outcome::failed)
        s.reset();
    return s;
}

std::uint64_t left_in(const auto& s, int variable) {
    return s.is_fixed(variable) ? solver::one << s.least(variable) : s.mask(variable);
}

bool compares(operation op, int ordered) {
    return op == operation::at_most ? ordered <= 0
           : op == operation::less  ? ordered < 0
                                    : (ordered == 0) == (op == operation::equal);
}

constexpr int most_values = 9;

std::int64_t somewhere(dice& d) {
    constexpr std::int64_t landmarks[] = {INT64_MAX - most_values - most_values,
                                          INT64_MIN + most_values,
                                          std::int64_t{1} << 52,
                                          -(std::int64_t{1} << 53),
                                          std::int64_t{1} << 31,
                                          3'037'000'499,
                                          94'906'265};
    return (d.roll(0, 1) == 0 ? d.roll(-12, 12) : landmarks[d.roll(0, 6)]) - d.roll(0, most_values);
}

/// The rule that `op(x / k, y)` compares so with `op(u / k, v)`, or with `Denied` that it does not.
/// For `k` of 1 there is no division, so that the operands are whole.
template <bool Divided, bool Denied>
void check_narrowing(operation op, operation comparison, dice& d) {
    const std::int64_t x_low = somewhere(d);
    const std::int64_t y_low = somewhere(d);
    const std::int64_t x_high = x_low + d.roll(0, most_values);
    const std::int64_t y_high = y_low + d.roll(0, most_values);
    const std::int64_t u = x_low + d.roll(0, most_values);
    const std::int64_t v = y_low + d.roll(0, most_values);
    const int k = Divided ? d.roll(2, 7) : 1;
    const bool swapped = d.roll(0, 1) == 0;
    CAPTURE(static_cast<int>(op), static_cast<int>(comparison), Divided, Denied, swapped, x_low,
            x_high, y_low, y_high, u, v, k);

    const auto x = var<"x">(between(x_low, x_high));
    const auto y = var<"y">(between(y_low, y_high));
    // An operation on one operand takes the sum of both.
    const auto side = [&](const auto& a, const auto& b) {
        const auto first = [&] {
            if constexpr (Divided) {
                return detail::as_formula(a) / k;
            } else {
                return detail::as_formula(a);
            }
        }();
        auto result = -(first + b);
        result.steps[result.size - 1].op = op < operation::sum ? op : operation::negation;
        if (op >= operation::sum) result.steps[result.size - 2].op = op;
        return result;
    };
    const auto compared =
        swapped ? detail::elementwise<true>(detail::step_for(comparison), side(u, v), side(x, y))
                : detail::elementwise<true>(detail::step_for(comparison), side(x, y), side(u, v));
    const auto m = [&] {
        if constexpr (Denied) {
            return model(x, y, require("rule", !compared));
        } else {
            return model(x, y, require("rule", compared));
        }
    }();

    const auto value = [&](std::int64_t a, std::int64_t b) -> std::optional<exact> {
        const auto inner = apply(op < operation::sum ? operation::sum : op, {a, k}, {b, 1});
        return inner ? apply(op < operation::sum ? op : operation::negation, *inner, {}) : inner;
    };
    const auto s = at_root(m);

    std::size_t rows = 0;
    const auto target = value(u, v);
    for (std::int64_t a = x_low; a <= x_high; ++a) {
        for (std::int64_t b = y_low; b <= y_high; ++b) {
            const auto own = value(a, b);
            const bool holds = (own && target &&
                                compares(comparison, swapped ? order(*target, *own)
                                                             : order(*own, *target))) != Denied;
            const bool kept =
                s && (left_in(*s, 0) >> (a - x_low) & left_in(*s, 1) >> (b - y_low) & 1) != 0;
            rows += holds ? 1 : 0;
            if (holds && !kept) FAIL("dropped " << a << ", " << b);
            if (kept && !holds &&
                static_cast<solver::network<std::remove_const_t<decltype(m)>>&>(s->propagators)
                        .state.binding == 0)
                FAIL("took " << a << ", " << b << " for proven");
        }
    }
    REQUIRE(count_solutions(m) == rows);
}

/// What the root's bounds leave of `x`, which is 0 to 63.
template <class... Parts>
std::uint64_t left_of(const Parts&... part) {
    const auto s = at_root(model(var<"x">(between(0, 63)), part...));
    return s ? left_in(*s, 0) : 0;
}

constexpr std::uint64_t from_to(int low, int high) {
    return ~std::uint64_t{0} << low & ~std::uint64_t{0} >> (63 - high);
}

}  // namespace

TEST_CASE("narrowing never drops a row, and never takes a false one for proven", "[formula]") {
    dice d{11};
    for (auto op = static_cast<int>(operation::negation);
         op <= static_cast<int>(operation::greatest); ++op) {
        if (op == static_cast<int>(operation::opposite)) continue;
        for (int round = 0; round != 120; ++round) {
            const auto tried = static_cast<operation>(op);
            const auto comparison =
                static_cast<operation>(static_cast<int>(operation::at_most) + round % 4);
            check_narrowing<false, false>(tried, comparison, d);
            check_narrowing<false, true>(tried, comparison, d);
            if (tried == operation::remainder) continue;
            check_narrowing<true, false>(tried, comparison, d);
            check_narrowing<true, true>(tried, comparison, d);
        }
    }
}

TEST_CASE("the root of a square drops no row", "[formula]") {
    dice d{5};
    for (int round = 0; round != 2000; ++round) {
        const std::int64_t low = somewhere(d);
        const std::int64_t root = low + d.roll(0, most_values);
        const auto x = var<"x">(between(low, low + most_values));
        const int k = d.roll(1, 7);
        const auto wanted = detail::as_formula(root) / k;
        CAPTURE(low, root);
        std::size_t rows = 0;
        for (std::int64_t a = low; a <= low + most_values; ++a)
            rows += a == root || (root != INT64_MIN && a == -root) ? 1 : 0;
        REQUIRE(count_solutions(model(x, require("rule", (x / k) * (x / k) == wanted * wanted))) ==
                rows);
    }
}

TEST_CASE("each operation is solved for its variable", "[formula]") {
    const auto x = var<"x">(between(0, 63));
    const auto y = var<"y">(between(2, 9));
    const auto left = [&](const auto& holds) { return left_of(y, require("rule", holds)); };
    CHECK(left(x + y == 20) == from_to(11, 18));
    CHECK(left(y - x > -10) == from_to(0, 18));
    CHECK(left(x * y == 77) == from_to(11, 11));
    CHECK(left(x * x == 49) == from_to(7, 7));
    CHECK(left(within((x - 9) * (x - 9), 100, 400)) == from_to(19, 29));
    CHECK(left(x * x <= 0) == from_to(0, 0));
    CHECK(left(100 / x >= 7) == from_to(1, 14));
    CHECK(left(x / y < 0.4) == from_to(0, 3));
    CHECK(left(x % 25 == 7) == from_to(7, 57));
    CHECK(left(91 % x == 0 && x > 1) == from_to(7, 13));
    CHECK(left(abs(x - 30) <= 2) == from_to(28, 32));
    CHECK(left(-x >= -5) == from_to(0, 5));
    CHECK(left(min(x, y + 50) <= 40) == from_to(0, 40));
    CHECK(left(max(x, y) > 60) == from_to(61, 63));
    CHECK(left(floor(x / 7.5) == 1) ==
          from_to(8, 15));  // 15 is the open end, which a row's check drops.
    CHECK(left(ceil(x / 2.2) == 2) == from_to(3, 4));
    CHECK(left(!(x < 9 || x > 12)) == from_to(9, 12));
    CHECK(left(x != 0 && x != 63) == from_to(1, 62));
    CHECK(left(x > 70 || y > 9) == 0);
}

TEST_CASE("bounds drop no row among very small and very large numbers", "[formula]") {
    dice d{3};
    const auto power = [&d] { return d.roll(-1, 1) * 45 + d.roll(-3, 3); };
    for (int round = 0; round != 3000; ++round) {
        // Every number is a signed power of ten, so the oracle adds exponents.
        const int exponents[] = {power(), power(), power(), power(),
                                 power(), power(), power(), 2 * power()};
        const int sign = d.roll(0, 1) * 2 - 1;
        const auto at = [&](int i) { return std::pow(10.0, exponents[i]); };
        const auto x = var<"x">(one_of(at(0), at(1), at(2)));
        const auto y = var<"y">(one_of(at(3), at(4), at(5)));
        std::size_t below = 0;
        for (int i = 0; i != 3; ++i)
            for (int j = 3; j != 6; ++j)
                below += sign * (exponents[6] - exponents[i] - exponents[j] - exponents[7]) <= 0
                             ? 1U
                             : 0U;
        CAPTURE(round);
        REQUIRE(count_solutions(model(x, y, require("r", sign * at(6) / x / y <= sign * at(7)))) ==
                below);
        REQUIRE(count_solutions(model(x, y, require("r", sign * at(6) / (x * y) > sign * at(7)))) ==
                9 - below);
    }
    const auto x = var<"x">(one_of(1.0, 1e20, 1e52));
    CHECK(count_solutions(model(x, require("r", 1e-100 / x <= 1e-110))) == 2);
}
