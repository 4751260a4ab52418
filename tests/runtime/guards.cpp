// Guarded lambdas at run time, where a call too early would crash, and the bytes of a table.
#include <cstdint>
#include <cstring>
#include <foregone/table.hpp>

#include "../support/catch.hpp"
#include "../support/collect.hpp"
#include "../support/guards.hpp"
#include "../support/rows.hpp"

using namespace foregone;

TEST_CASE("a lambda is called only after the rules that guard it", "[model]") {
    const volatile int zero = 0;  // So that the compiler cannot run the searches.
    CHECK(count_solutions(guards::division(zero + 99)) == 16);
    CHECK(row_is(collect(guards::division(zero + 99)).back(), 5, 6));
    CHECK(count_solutions(guards::lookup(zero + 60)) == 10);
    CHECK(count_solutions(guards::declared_later(zero + 4)) == 12);
    CHECK(count_solutions(guards::objective(zero + 5)) == 5);
    CHECK(count_solutions(guards::pairs(zero + 5)) == 16);
    CHECK(count_solutions(guards::unreached(zero)) == 0);
}

inline constexpr auto dividers =
    model(var<"prescaler", std::uint8_t>(one_of(64, 8)), var<"shift", std::uint8_t>(between(1, 9)),
          require("total", [](auto p, auto s) { return p << s == 256; }));
struct divider {
    std::uint8_t prescaler, shift;
};
extern "C" const divider divider_rows[];
FOREGONE_EXPORT_AS(divider_rows, (prescaler, shift), solutions<dividers>);
FOREGONE_EXPORT(divider_bits, packed<dividers>);

TEST_CASE("a model's exported and packed bytes", "[model]") {
    const std::uint8_t rows[] = {64, 2, 8, 5};
    const std::uint8_t packed_rows[] = {0x38, 0xC0};  // 56 in 6 bits, 0 in 2; then 0 and 3.
    static_assert(sizeof divider_rows == sizeof rows && sizeof divider_bits == sizeof packed_rows);
    CHECK(std::memcmp(&divider_rows, rows, sizeof rows) == 0);
    CHECK(std::memcmp(&divider_bits, packed_rows, sizeof packed_rows) == 0);
}
