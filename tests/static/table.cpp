// Packing and lookup while compiling.
#include <array>
#include <cstdint>
#include <foregone/model.hpp>
#include <foregone/queens.hpp>
#include <foregone/table.hpp>
#include <iterator>

#include "../support/packing_cases.hpp"
#include "../support/problems.hpp"

using namespace foregone;

static_assert(sizeof(packed<queens<8>>) == 276 && packed<queens<8>>.size() == 92);
static_assert(std::input_iterator<decltype(packed<queens<8>>.begin())>);
static_assert(unpacks<queens<8>>() && unpacks<queens<6>>() && unpacks<queens<1>>());
static_assert(packed<queens<3>>.empty() && unpacks<queens<3>>());
static_assert(unpacks<extremes>() && unpacks<mixed>() && unpacks<arrays>());

// The documented layout: 1 3 0 2 and 2 0 3 1, less the columns' least values 1 0 0 1, in 1, 2, 2
// and 1 bits, lowest bit first.
static_assert(sizeof(packed<queens<4>>) == 2);
static_assert(packed<queens<4>>.bytes[0] == 0b01'1'00'11'0 &&
              packed<queens<4>>.bytes[1] == 0b0'11'0);

static_assert(index_of(solutions<queens<8>>, solutions<queens<8>>[57]) == 57);
static_assert(index_of<solutions<queens<8>>>(solutions<queens<8>>[91]) == 91);
static_assert(index_of<packed<queens<8>>>(solutions<queens<8>>[0]) == 0);
static_assert(!index_of(solutions<queens<8>>, {}) && !index_of(packed<queens<8>>, {}));
static_assert(!index_of(solutions<queens<2>>, {}) && !index_of<solutions<queens<2>>>({}));

// Tables that are not sorted.
static_assert(index_of(std::array{9, 1, 5}, 9) == 0 && !index_of(std::array{9, 1, 5}, 2));
static_assert(!detail::is_sorted<solutions<mixed>>);
static_assert(index_of(packed<mixed>, solutions<mixed>[0]) == 0);

constexpr auto largest_factor(std::int64_t n) {
    return model(var<"factor">(between(1, 20)),
                 require("divides", [=](auto f) { return n % f == 0; }),
                 maximize([](auto f) { return f; }));
}
constexpr auto& factors = best_by<largest_factor, 51, -14, 7>;
static_assert(factors.size() == 3 && factors[1].key == -14);
static_assert(factors.find(51)->get<"factor">() == 17 && factors.find(-14L)->get<"factor">() == 14);
static_assert(factors.find(8) == nullptr);
static_assert(factors.find(0x1'0000'0007) == nullptr && factors.find(0xFFFF'FFF2U) == nullptr);

// A lambda makes a problem that is no model.
struct nearest : multiples<10, 2> {
    constexpr unsigned cost(unsigned value) const { return 99 - value; }
};
constexpr auto make_nearest = [](unsigned divisor) { return nearest{{divisor}}; };
static_assert(*best_by<make_nearest, 7U, 10U>.find(7) == 98);
