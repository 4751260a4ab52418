// Exported tables have the bytes that the documented C declarations expect.
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <foregone/queens.hpp>

#include "../support/catch.hpp"
#include "../support/packing_cases.hpp"

using namespace foregone;

namespace {

// Nested pairs in any simple order would pad this differently from the C struct.
constexpr auto uneven(int wanted) {
    return model(var<"a", std::uint16_t>(one_of(0x1234)), var<"b", std::uint8_t>(one_of(wanted)),
                 vars<"c", 2, std::uint8_t>(one_of(3)), var<"d", std::uint16_t>(one_of(4)),
                 var<"e", std::uint8_t>(one_of(5)), var<"f", std::uint32_t>(one_of(6)),
                 var<"g", std::uint8_t>(one_of(7)), var<"h", std::uint8_t>(one_of(8)),
                 minimize<"a">([](auto a) { return a; }));
}

struct c_row {
    std::uint16_t a;
    std::uint8_t b, c[2];
    std::uint16_t d;
    std::uint8_t e;
    std::uint32_t f;
    std::uint8_t g, h;
};

struct c_entry {
    int key;
    c_row row;
};

}  // namespace

FOREGONE_EXPORT(four_queens, solutions<queens<4>>);
FOREGONE_EXPORT(no_queens, solutions<queens<3>>);
FOREGONE_EXPORT(packed_queens, packed<queens<4>>);
constexpr auto& keyed_rows = best_by<uneven, 20, 10>;

/// The upgrade from FOREGONE_EXPORT: one flat struct, with the key first.
struct flat_entry {
    int key;
    std::uint16_t a;
    std::uint8_t b, c[2];
    std::uint16_t d;
    std::uint8_t e;
    std::uint32_t f;
    std::uint8_t g, h;
};
extern "C" const flat_entry flat_rows[];
FOREGONE_EXPORT_AS(flat_rows, (key, a, b, c, d, e, f, g, h), keyed_rows);

TEST_CASE("boards are exported as bytes", "[table]") {
    const std::uint8_t wanted[2][4] = {{1, 3, 0, 2}, {2, 0, 3, 1}};
    static_assert(sizeof four_queens == sizeof wanted && sizeof no_queens == 3);
    CHECK(std::memcmp(&four_queens, wanted, sizeof wanted) == 0);
    CHECK(four_queens_count == 2);
    CHECK(no_queens_count == 0);
    CHECK(packed_queens_count == 2);
    CHECK(packed_queens[1] == board<4>{{2, 0, 3, 1}});
}

TEST_CASE("model rows, and their checked export, have the layout of format version 1", "[table]") {
    c_entry entries[2];
    static_assert(sizeof entries == sizeof keyed_rows && sizeof entries == sizeof flat_rows);
    CHECK(flat_rows_count == 2);
    for (const void* bytes :
         {static_cast<const void*>(&keyed_rows), static_cast<const void*>(flat_rows)}) {
        std::memcpy(entries, bytes, sizeof entries);
        CHECK(entries[1].key == 10);
        const c_row& r = entries[1].row;
        CHECK((r.a == 0x1234 && r.b == 10 && r.c[0] == 3 && r.c[1] == 3 && r.d == 4));
        CHECK((r.e == 5 && r.f == 6 && r.g == 7 && r.h == 8));
    }
}

TEST_CASE("tables unpack and answer lookups at run time", "[table]") {
    CHECK(unpacks<extremes>());
    CHECK(unpacks<mixed>());
    CHECK(unpacks<arrays>());
    CHECK(unpacks<misaligned>());
    for (std::size_t i = 0; i != count<mixed>; ++i)
        CHECK(index_of(solutions<mixed>, solutions<mixed>[i]) == i);
    for (int key = 0; key != 30; ++key)
        CHECK((keyed_rows.find(key) != nullptr) == (key == 10 || key == 20));
}
