// Small tables where int and size_t have 16 bits. It passes by compiling.
#include <cstddef>
#include <foregone/model.hpp>
#include <foregone/queens.hpp>
#include <foregone/table.hpp>

#include "../../examples/update.hpp"
#include "../support/mapped.hpp"
#include "../support/rows.hpp"

using namespace foregone;

static_assert(count<queens<8>> == 92 && solutions<queens<8>>[91][0] == 7 &&
              first<queens<10>>[1] == 2);
static_assert(packed<queens<8>>[91] == solutions<queens<8>>[91] && sizeof packed<queens<8>> == 276);
static_assert(count<distinct_queens<8>> == 12 &&
              index_of<solutions<queens<6>>>({{1, 3, 5, 0, 2, 4}}) == 0U);

constexpr auto nauck = queens_puzzle<8>("b4 d5");
static_assert(count<nauck> == 2);

constexpr auto squares = mapped(3000, [](long i) { return i * i; });
static_assert(solutions<squares>[2999] == 8'994'001 && packed<squares>[2999] == 8'994'001);

constexpr auto divider(long clock) {
    return model(var<"prescaler">(one_of(1, 8, 64)), var<"reload">(between(1, 40'000)),
                 vars<"spare", 2>(between(0, 1)),
                 require<"prescaler", "reload">(
                     "on_target", [=](auto p, auto reload) { return p * reload * 50 == clock; }),
                 all_different<"spare">("apart"),
                 maximize<"reload">([](auto reload) { return reload; }));
}
static_assert(row_is(*best_by<divider, 16'000'000>.find(16'000'000), 8, 40'000, 0, 1));

static_assert(state_count<in_haste> == 170 && always<careful, alive> &&
              next_move<careful, settled>.find({})->distance == 1);

FOREGONE_EXPORT(six_queens, solutions<queens<6>>);
