// A UART and a timer: the least worst error. Every row with the same UART divisor ties.
#include <cstdint>
#include <foregone/formula.hpp>

constexpr auto two_errors(std::int64_t bus, std::int64_t baud, std::int64_t timer,
                          std::int64_t hertz) {
    using namespace foregone;
    const auto brr = var<"brr">(between(16, 65535));
    const auto psc = var<"psc">(between(1, 65536));
    const auto arr = var<"arr">(between(1, 65536));
    return model(brr, psc, arr,
                 minimize(max(abs(bus / brr / baud - 1), abs(timer / (psc * arr) / hertz - 1))));
}

inline constexpr auto search = two_errors(84000000, 921600, 168000000, 50);
constexpr auto row = foregone::best<search>;
static_assert(row.get<"brr">() == 91);
static_assert(row.get<"psc">() == 52);
static_assert(row.get<"arr">() == 64512);
