// The permutations of five things that leave none in its place.
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <foregone/solve.hpp>

struct derangements_of_five {
    struct state {  // the path: the choices made so far
        std::array<std::uint8_t, 5> image{};
        unsigned used = 0;
        unsigned placed = 0;
    };
    static constexpr std::size_t max_depth = 5;

    constexpr state start() const { return {}; }
    constexpr auto choices(const state& s) const {
        return foregone::bits(0b11111U & ~s.used & ~(1U << s.placed));
    }
    constexpr void choose(state& s, int value) const {
        s.image[s.placed++] = static_cast<std::uint8_t>(value);
        s.used |= 1U << value;
    }
    constexpr bool done(const state& s) const { return s.placed == 5; }
    constexpr auto solution(const state& s) const { return s.image; }
};
inline constexpr derangements_of_five derangements;
static_assert(foregone::count<derangements> == 44);

int main() {
    for (const auto& image : foregone::solutions<derangements>) {
        for (const int value : image) std::printf("%d ", value);
        std::printf("\n");
    }
}
