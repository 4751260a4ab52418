// The shortest Golomb ruler: marks of which no two pairs are the same distance apart.
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <foregone/solve.hpp>

/// Rulers no longer than `longest`, which is at most 63.
template <std::size_t Marks>
struct golomb_rulers {
    using ruler = std::array<int, Marks>;
    struct state {
        ruler marks{};
        std::size_t placed = 1;
        std::uint64_t distances = 0;
        std::uint64_t behind = 1;  // bit d: a mark lies d before the last one
    };
    static constexpr std::size_t max_depth = Marks - 1;

    int longest;

    constexpr state start() const { return {}; }
    constexpr auto choices(const state& s) const {
        return foregone::between(1, longest - s.marks[s.placed - 1]);
    }
    constexpr bool allows(const state& s, int step) const {
        return (s.behind << step & s.distances) == 0;
    }
    constexpr void choose(state& s, int step) const {
        s.marks[s.placed] = s.marks[s.placed - 1] + step;
        ++s.placed;
        s.distances |= s.behind << step;
        s.behind = s.behind << step | 1;
    }
    constexpr bool done(const state& s) const { return s.placed == Marks; }
    constexpr ruler solution(const state& s) const { return s.marks; }
    constexpr int cost(const ruler& marks) const { return marks.back(); }
};
inline constexpr golomb_rulers<6> rulers{.longest = 20};
static_assert(foregone::best<rulers>.back() == 17);

int main() {
    for (const int mark : foregone::best<rulers>) std::printf("%d ", mark);
    std::printf("\n");
}
