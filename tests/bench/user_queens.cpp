// The usual bitmask search as a user's problem, so on the general engine. Build with -DSIZE=12.
// With -DPLAIN_ARRAY the path is a C array, which spares GCC the garbage of std::array's [].
#include <array>
#include <cstddef>
#include <cstdint>
#include <foregone/solve.hpp>

struct bitmask_queens {
    struct state {
#ifdef PLAIN_ARRAY
        std::uint8_t queens[SIZE];
#else
        std::array<std::uint8_t, SIZE> queens;
#endif
        unsigned row, columns, left, right;
    };
    static constexpr std::size_t max_depth = SIZE;

    constexpr state start() const { return {}; }
    constexpr auto choices(const state& s) const {
        return foregone::bits(~(s.columns | s.left | s.right) & ((1U << SIZE) - 1));
    }
    constexpr void choose(state& s, int column) const {
        const unsigned bit = 1U << column;
        s.queens[s.row++] = static_cast<std::uint8_t>(column);
        s.columns |= bit;
        s.left = (s.left | bit) << 1;
        s.right = (s.right | bit) >> 1;
    }
    constexpr bool done(const state& s) const { return s.row == SIZE; }
    constexpr std::array<std::uint8_t, SIZE> solution(const state& s) const {
#ifdef PLAIN_ARRAY
        return std::to_array(s.queens);
#else
        return s.queens;
#endif
    }
};
inline constexpr bitmask_queens problem;

extern constexpr std::size_t total = foregone::count<problem>;
extern constexpr const auto* table = &foregone::solutions<problem>;
