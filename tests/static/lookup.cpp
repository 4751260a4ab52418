// The manual's lookups, and the corners of keys and values.
#include <array>
#include <cstdint>
#include <foregone/formula.hpp>
#include <foregone/lookup.hpp>
#include <foregone/queens.hpp>
#include <foregone/table.hpp>
#include <limits>
#include <string_view>

using namespace foregone;

struct sensor {
    std::string_view name;
    std::uint16_t id;
    std::uint8_t bus;
    int full_scale;
};

inline constexpr sensor sensors[] = {
    {"oil", 0x1A0, 0, 700}, {"fuel", 0x2F4, 1, 100}, {"boost", 0x310, 0, 300}};

inline constexpr auto& by_id = index_by<sensors, &sensor::id>;
static_assert(by_id.find(0x2F4)->name == "fuel" && by_id.find(0x2F5) == nullptr);

static_assert(index_by<sensors, any_case<&sensor::name>>.contains("Boost"));
static_assert(group_by<sensors, &sensor::bus>.find(0).size() == 2);
static_assert(order_by<sensors, &sensor::full_scale>.at_least(250)->name == "boost");

constexpr auto page = [](const sensor& s) { return s.id >> 8; };
static_assert(index_by<sensors, page, &sensor::bus>.find(2, 1)->name == "fuel");

// A value is never narrowed.
static_assert(!by_id.contains(0x1'02F4) && !by_id.contains(756.5) && by_id.contains(756.0) &&
              !by_id.contains(0x2F4 - 0x1'0000));
static_assert(
    order_by<sensors, &sensor::full_scale>.at_most(299.9)->full_scale == 100 &&
    order_by<sensors, &sensor::full_scale>.nearest(200)->full_scale == 100 &&
    order_by<sensors, &sensor::full_scale>.nearest(200.01)->full_scale == 300 &&
    order_by<sensors, &sensor::full_scale>.nearest(1e300)->full_scale == 700 &&
    !order_by<sensors, &sensor::full_scale>.nearest(std::numeric_limits<double>::quiet_NaN()));

inline constexpr float gains[] = {4, -0.5F, 1.25F, 4};
static_assert(order_by<gains>.nearest(3) == gains && order_by<gains>.at_most(0) == gains + 1 &&
              first_by<gains> == std::array{-0.5F, 1.25F, 4.0F});

// Text in an array ends at its first 0, or fills it. Other arrays count whole.
struct part {
    char code[4];
    std::uint8_t mac[6];
    bool fitted;
};
inline constexpr part parts[] = {{{'A', 'B', 'C', 'D'}, {0, 0, 1}, true}, {"AB", {0, 0, 2}, false}};
inline constexpr std::uint8_t second_mac[6] = {0, 0, 2};
static_assert(index_by<parts, &part::code>.find("ABCD") == parts &&
              index_by<parts, &part::code>.find("AB") == parts + 1 &&
              !index_by<parts, &part::code>.contains(std::string_view{"AB\0\0", 4}) &&
              !index_by<parts, &part::code>.contains(static_cast<const char*>(nullptr)));
static_assert(index_by<parts, &part::mac>.find(second_mac) == parts + 1 &&
              index_by<parts, &part::mac>.find({0, 0, 1}) == parts &&
              index_by<parts, &part::mac>.find(std::array<std::uint8_t, 6>{0, 0, 2}) == parts + 1);
static_assert(index_by<parts, &part::fitted>.find(false) == parts + 1 &&
              !index_by<parts, &part::fitted>.contains(2));

inline constexpr char keywords[][8] = {"if", "else", "while"};
static_assert(index_by<keywords, any_case<>>.find("ELSE") == keywords + 1 &&
              group_by<keywords>.contains("if") && !group_by<keywords>.contains("i"));

enum class mode : std::uint8_t { off, slow = 7, fast = 200 };
inline constexpr std::array modes{mode::fast, mode::off};
static_assert(index_by<modes>.contains(mode::off) && !index_by<modes>.contains(mode::slow) &&
              index_by<modes>.contains(200));

// The tables of a search.
inline constexpr auto sums = [] {
    const auto a = var<"a">(between(1, 6));
    const auto b = var<"b">(between(1, 6));
    return model(a, b, output<"sum", int>(a + b));
}();
static_assert(group_by<solutions<sums>, "sum">.find(7).size() == 6 &&
              index_by<packed<sums>, "a", "b">.find(2, 5)->get<"sum">() == 7 &&
              first_by<solutions<sums>, "sum">.size() == 11 &&
              index_of<solutions<sums>>(solutions<sums>[20]) == 20U);
static_assert(index_by<solutions<queens<6>>>.find(board<6>{{1, 3, 5, 0, 2, 4}}) ==
              solutions<queens<6>>.data());
static_assert(!index_by<solutions<queens<3>>>.contains(board<3>{}));

// index_of needs no order where it hashes, and keeps to a type's own equality.
inline constexpr int unsorted[] = {30, 10, 20};
static_assert(index_of<unsorted>(20) == 2U && !index_of<unsorted>(15) &&
              packed<unsorted>[0] == 30 && sizeof packed<unsorted> == 2);

struct reading {
    int channel;
    int noise;

    friend constexpr bool operator==(reading a, reading b) { return a.channel == b.channel; }
    friend constexpr bool operator<(reading a, reading b) { return a.channel < b.channel; }
};
inline constexpr reading readings[] = {{1, 5}, {2, 5}};
inline constexpr int repeats[] = {1, 2, 2, 3};
static_assert(index_of<readings>({2, 9}) == 1U && index_of<repeats>(2) == 1U);
