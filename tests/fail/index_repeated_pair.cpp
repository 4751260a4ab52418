// expect: two rows have this key
// expect-clang14: '4', ',', ' ', '-', '1'
// expect: "4, -1"
// expect: at_positions<1, 3>
#include <foregone/lookup.hpp>

struct cell {
    int x;
    int y;
};

constexpr cell cells[] = {{4, 1}, {4, -1}, {1, 4}, {4, -1}};
constexpr const auto& by_both = foregone::index_by<cells, &cell::x, &cell::y>;
