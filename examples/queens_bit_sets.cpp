// Queens with bit sets: row by row, with one set each for columns, row - col + n and row + col.
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <foregone/queens.hpp>

template <unsigned N>
struct bit_sets {
    struct state {
        foregone::board<N> queens;
        unsigned row, columns, falling, rising;
    };
    static constexpr std::size_t max_depth = N;

    constexpr state start() const { return {}; }
    constexpr auto choices(const state& /*s*/) const { return foregone::between(0U, N - 1); }
    constexpr bool allows(const state& s, unsigned col) const {
        return ((s.columns >> col | s.falling >> (s.row - col + N) | s.rising >> (s.row + col)) &
                1) == 0;
    }
    constexpr void choose(state& s, unsigned col) const {
        toggle(s, col);
        s.queens[s.row++] = static_cast<std::uint8_t>(col);
    }
    constexpr void undo(state& s, unsigned col) const {
        --s.row;
        toggle(s, col);
    }
    constexpr bool done(const state& s) const { return s.row == N; }
    constexpr auto solution(const state& s) const { return s.queens; }

    static constexpr void toggle(state& s, unsigned col) {
        s.columns ^= 1U << col;
        s.falling ^= 1U << (s.row - col + N);
        s.rising ^= 1U << (s.row + col);
    }
};
inline constexpr bit_sets<8> method;
static_assert(foregone::solutions<method> == foregone::solutions<foregone::queens<8>>);

int main() { std::printf("%zu boards\n", foregone::count<method>); }
