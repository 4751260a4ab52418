// Costas arrays: permutations in which no two pairs of dots are the same vector apart.
#include <array>
#include <cstddef>
#include <cstdio>
#include <foregone/solve.hpp>

template <int N>
struct costas_arrays {
    struct state {
        int column[N];
        unsigned shifts[N];  // for each distance in rows, the distances in columns that occur
        unsigned used;
        int row;
    };
    static constexpr std::size_t max_depth = N;

    constexpr state start() const { return {}; }
    constexpr auto choices(const state& s) const {
        unsigned taken = s.used;
        for (int gap = 1; gap <= s.row; ++gap)
            taken |= s.shifts[gap] >> (N - s.column[s.row - gap]);
        return foregone::bits(~taken & ((1U << N) - 1));
    }
    constexpr void choose(state& s, int column) const {
        for (int gap = 1; gap <= s.row; ++gap)
            s.shifts[gap] |= 1U << (N + column - s.column[s.row - gap]);
        s.used |= 1U << column;
        s.column[s.row++] = column;
    }
    constexpr bool done(const state& s) const { return s.row == N; }
    constexpr auto solution(const state& s) const { return std::to_array(s.column); }
};
inline constexpr costas_arrays<8> costas;
static_assert(foregone::expect_count<costas, 444>);

int main() {
    std::printf("%zu Costas arrays of order 8; the first is", foregone::count<costas>);
    for (const int column : foregone::first<costas>) std::printf(" %d", column);
    std::printf("\n");
}
