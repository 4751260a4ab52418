// Queens by scanning: row by row, testing a square by walking its column and both upward diagonals.
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <foregone/queens.hpp>

template <int N>
struct scan {
    struct state {
        bool queen[N][N];
        foregone::board<N> columns;
        int row;
    };
    static constexpr std::size_t max_depth = N;

    constexpr state start() const { return {}; }
    constexpr auto choices(const state& /*s*/) const { return foregone::between(0, N - 1); }
    constexpr bool allows(const state& s, int column) const {
        for (int slant = -1; slant <= 1; ++slant) {
            for (int r = s.row - 1, c = column + slant; r >= 0 && c >= 0 && c < N;
                 --r, c += slant) {
                if (s.queen[r][c]) return false;
            }
        }
        return true;
    }
    constexpr void choose(state& s, int column) const {
        s.queen[s.row][column] = true;
        s.columns[static_cast<std::size_t>(s.row++)] = static_cast<std::uint8_t>(column);
    }
    constexpr bool done(const state& s) const { return s.row == N; }
    constexpr auto solution(const state& s) const { return s.columns; }
};
inline constexpr scan<8> method;
static_assert(foregone::solutions<method> == foregone::solutions<foregone::queens<8>>);

int main() { std::printf("%zu boards\n", foregone::count<method>); }
