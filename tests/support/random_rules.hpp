// States a condition in one of several ways, both as a formula and for the oracle.
#pragma once

#include <cstddef>
#include <cstdint>
#include <foregone/constraints.hpp>
#include <functional>
#include <initializer_list>
#include <vector>

#include "model_oracle.hpp"

enum class stated : std::uint8_t { never, alone, negated, or_other, counted };

constexpr stated some_way(dice& d) {
    const int way = d.roll(-3, 6);
    return way < 0 ? stated::never : way > 4 ? stated::alone : static_cast<stated>(way);
}

/// Constants fold away, so each way is just as if it had been written so.
constexpr auto rule_stated(const char* name, stated way, const auto& c, const auto& other) {
    return foregone::require(name, way == stated::never || (way == stated::alone && c) ||
                                       (way == stated::negated && !c) ||
                                       (way == stated::or_other && (c || other)) ||
                                       (way == stated::counted && c + other == 1));
}

using test_of_row = std::function<bool(const point&, const subset&)>;

inline bool has_all(const subset& has, std::initializer_list<std::size_t> variables) {
    for (const std::size_t v : variables)
        if (!has[v]) return false;
    return true;
}

/// The rule goes with any of the `named` variables, unless it is alone and `is_divisible`.
inline oracle::rule oracle_stated(const char* name, stated way, bool is_divisible,
                                  const std::vector<std::size_t>& named, const test_of_row& c,
                                  const std::function<bool(const point&)>& other) {
    return {name, [=](const point& x, const subset& has) {
                if (way == stated::alone && is_divisible) return c(x, has);
                for (const std::size_t v : named)
                    if (!has[v]) return true;
                return way == stated::never || (way == stated::alone      ? c(x, has)
                                                : way == stated::negated  ? !c(x, has)
                                                : way == stated::or_other ? c(x, has) || other(x)
                                                                          : c(x, has) != other(x));
            }};
}

/// For shapes of the variables `v` and `x`.
inline constexpr auto flat_row = [](const auto& row) {
    point all;
    for (const auto value : row.template get<"v">()) all.push_back(value);
    all.push_back(row.template get<"x">());
    return all;
};

template <class Shape, std::uint64_t Seed>
constexpr auto seeded_model = Shape{Seed, false}.build();

template <class Shape, std::uint64_t Count>
void check_compiled_shape() {
    for_constant_seeds<Count>([](auto seed) {
        CAPTURE(seed.value);
        return check_compiled<seeded_model<Shape, decltype(seed)::value>>(
            Shape{seed, false}.truth(), flat_row);
    });
}

template <class Shape>
void check_shape() {
    for_seeds([](std::uint64_t seed) {
        const Shape shape{seed, seed % 8 == 0};
        const auto m = shape.build();
        REQUIRE(m.mistake.kind == foregone::detail::solver::fault::none);
        const oracle truth = shape.truth();
        check_verify(m, truth, seed);
        return check_at_run_time(m, truth, flat_row, seed);
    });
}
