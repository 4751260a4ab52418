// Each form of index, while compiling and at run time. It also compiles for 16-bit and big-endian
// targets.
#include <cstdint>
#include <foregone/lookup.hpp>

#include "../support/keys.hpp"
#include "print.h"

using namespace keys;

namespace {

template <const auto& Table>
constexpr bool finds_all(auto missing) {
    using row = typename std::remove_cvref_t<decltype(Table)>::value_type;
    for (const row& r : Table)
        if (foregone::index_by<Table, &row::key>.find(r.key) != &r ||
            &foregone::group_by<Table, &row::key>.find(r.key)[0] != &r ||
            foregone::order_by<Table, &row::key>.at_most(r.key) != &r)
            return false;
    return !foregone::index_by<Table, &row::key>.contains(missing);
}

constexpr bool all_forms() {
    return finds_all<table_of<std::int16_t, round_zero, 20>>(65'536L) &&
           finds_all<table_of<std::uint32_t, scattered, 9>>(77) &&
           finds_all<table_of<std::uint32_t, scattered, 300>>(777) &&
           finds_all<table_of<std::uint64_t, top_bits, 40>>(0x1235) &&
           finds_all<texts_of<const char*, topic<5>, 30>>("plant") &&
           finds_all<texts_of<const char*, short_text, 30>>("z");
}

static_assert(all_forms());

}  // namespace

void run() {
    bool (*volatile const at_run_time)() = all_forms;
    print(at_run_time() ? "ok\n" : "wrong\n");
}
