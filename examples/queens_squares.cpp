// Queens by squares: choose any free square in any later row, and be done at N queens.
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <foregone/queens.hpp>

template <unsigned N>
struct squares {
    struct state {
        foregone::board<N> queens;
        unsigned placed, next_row, rows, columns, falling, rising;
    };
    static constexpr std::size_t max_depth = N;

    constexpr state start() const { return {}; }
    constexpr auto choices(const state& s) const {
        return foregone::between(s.next_row * N, N * N - 1);
    }
    constexpr bool allows(const state& s, unsigned square) const {
        const unsigned row = square / N;
        const unsigned col = square % N;
        return ((s.rows >> row | s.columns >> col | s.falling >> (row - col + N) |
                 s.rising >> (row + col)) &
                1) == 0;
    }
    constexpr void choose(state& s, unsigned square) const {
        const unsigned row = square / N;
        const unsigned col = square % N;
        s.queens[row] = static_cast<std::uint8_t>(col);
        s.rows |= 1U << row;
        s.columns |= 1U << col;
        s.falling |= 1U << (row - col + N);
        s.rising |= 1U << (row + col);
        s.next_row = row + 1;
        ++s.placed;
    }
    constexpr bool done(const state& s) const { return s.placed == N; }
    constexpr auto solution(const state& s) const { return s.queens; }
};
inline constexpr squares<6> method;
static_assert(foregone::solutions<method> == foregone::solutions<foregone::queens<6>>);

int main() { std::printf("%zu boards\n", foregone::count<method>); }
