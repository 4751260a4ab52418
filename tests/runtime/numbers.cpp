// Wide integers against Boost's, and decimals against the C library's.
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <foregone/formula.hpp>
#include <string>

#include "../support/catch.hpp"
#include "../support/random.hpp"

using foregone::detail::wide;

namespace {

using big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                          boost::multiprecision::et_off>;

big big_of(wide x) {
    big value = 0;
    for (big unit = 1; x.sign() != 0; unit *= 1'000'000'000) {
        const wide above = x.divide(1'000'000'000);
        value += unit * x.magnitude() * x.sign();
        x = above;
    }
    return value;
}

/// Limbs of all ones and all zeros carry the furthest.
std::pair<wide, big> some_number(dice& d) {
    std::pair<wide, big> both{0, 0};
    for (int limbs = d.roll(0, 16); limbs != 0; --limbs) {
        const auto limb = static_cast<std::int64_t>(
            d.roll(0, 1) == 0 ? d.next() >> 32 : 0xFFFF'FFFF * (d.next() & 1));
        both = {both.first.shifted(32) + limb, both.second * 0x1'0000'0000 + limb};
    }
    return d.roll(0, 1) == 0 ? both : std::pair{-both.first, -both.second};
}

/// The text that the C library prints with so many digits after the point, as a fraction.
std::pair<big, big> printed_as(double value, int decimals) {
    char text[900];
    std::snprintf(text, sizeof text, "%.*e", decimals, std::abs(value));
    const std::string printed = text;
    const big mantissa{printed.substr(0, 1) + printed.substr(2, printed.find('e') - 2)};
    const int tens = std::stoi(printed.substr(printed.find('e') + 1)) - decimals;
    const big power = pow(big{10}, static_cast<unsigned>(std::abs(tens)));
    return {(value < 0 ? -mantissa : mantissa) * (tens < 0 ? 1 : power), tens < 0 ? power : 1};
}

bool is_read_as(auto value, int digits) {
    const auto [top, bottom] = printed_as(static_cast<double>(value), digits - 1);
    const auto read = foregone::detail::literal_of(value);
    return big_of(read.numerator()) * bottom == top * big_of(read.denominator());
}

/// No double has more.
constexpr int all_digits = 800;

/// A value that is whole or short may be exact.
void check_decimal(auto value, int digits) {
    int twos = 0;
    const auto short_part = std::ldexp(std::frexp(value, &twos), digits == 6 ? 16 : 40);
    CAPTURE(value);
    if (value != std::floor(value) && short_part != std::floor(short_part)) {
        REQUIRE(is_read_as(value, digits));
    } else {
        REQUIRE((is_read_as(value, digits) || is_read_as(value, all_digits)));
    }
}

}  // namespace

TEST_CASE("wide integers", "[formula]") {
    dice d{3};
    for (int round = 0; round != 1500; ++round) {
        const auto [a, big_a] = some_number(d);
        const auto [b, big_b] = some_number(d);
        REQUIRE((big_of(a) == big_a && big_of(a + b) == big_a + big_b &&
                 big_of(a - b) == big_a - big_b));
        REQUIRE((big_of(a * b) == big_a * big_b && (a < b) == (big_a < big_b) &&
                 (a == b) == (big_a == big_b)));
        if (big_b != 0) REQUIRE((big_of(a / b) == big_a / big_b && big_of(a % b) == big_a % big_b));
    }
}

TEST_CASE("a floating-point number is the decimal that it prints as", "[formula]") {
    dice d{5};
    for (int round = 0; round != 4000; ++round) {
        const double typed =
            std::stod(std::to_string(d.next() % 1'000'000'000'000'000 >> d.roll(0, 48)) + "e" +
                      std::to_string(d.roll(-120, 120) / (round % 8 + 1)));
        check_decimal(typed, 15);
        check_decimal(-typed / 7, 15);
        if (typed > 1e-30 && typed < 1e30) check_decimal(static_cast<float>(typed / 7), 6);
    }
    for (int tens = -130; tens <= 140; ++tens) {
        double value = std::stod("1e" + std::to_string(tens)) * (1 - 0x1p-47);
        for (int step = 0; step != 40; ++step) check_decimal(value *= 1 + 0x1p-52, 15);
    }
    check_decimal(1'000'000.0F + 5, 6);
    check_decimal(0.5000005F, 6);
}

TEST_CASE("a whole number or a short binary fraction is exact", "[formula]") {
    dice d{7};
    for (int round = 0; round != 2000; ++round) {
        const auto whole = static_cast<double>(d.next() >> d.roll(11, 63) | 1);
        const double scaled = std::ldexp(d.roll(1, 1 << 24), d.roll(-400, 400));
        const auto small = static_cast<float>(std::ldexp(d.roll(1, 31), d.roll(-60, 60)));
        CAPTURE(whole, scaled, small);
        REQUIRE((is_read_as(-whole, all_digits) && is_read_as(scaled, all_digits) &&
                 is_read_as(small, all_digits)));
        REQUIRE(is_read_as(static_cast<float>(d.roll(1, 1 << 24)), all_digits));
    }
}

TEST_CASE("a short decimal stays as it was typed, however large", "[formula]") {
    for (int digits = 1; digits != 1000; ++digits)
        for (const char* tens : {"e-9", "e-3", "e-1", "e6", "e9", "e20"}) {
            const std::string typed = std::to_string(digits) + tens;
            CAPTURE(typed);
            REQUIRE((is_read_as(std::stof(typed), 6) && is_read_as(std::stod(typed), 15)));
        }
}

TEST_CASE("a floating-point output is the nearest that its type has", "[formula]") {
    using namespace foregone;
    dice d{9};
    for (int round = 0; round != 2000; ++round) {
        const auto digits = static_cast<std::int64_t>(d.next() >> d.roll(1, 60));
        const int tens = d.roll(-30, 15);
        const std::string decimal = std::to_string(digits) + "e" + std::to_string(tens);
        const auto x = var<"x">(one_of(digits));
        const auto scaled = x * std::stod("1e" + std::to_string(tens));
        const auto m = model(x, output<"double", double>(scaled), output<"float", float>(-scaled));
        CAPTURE(decimal);
        for_each_solution(m, [&](const auto& row) {
            REQUIRE(row.template get<"double">() == std::strtod(decimal.c_str(), nullptr));
            REQUIRE(row.template get<"float">() == -std::strtof(decimal.c_str(), nullptr));
        });
    }
}
