// The firmware searches as hand-written nested loops with hoisted checks: -DLOOPS=... gives the
// table and the best row, or with -DCOUNT only the count. One search counts and one fills; the best
// row is then read from the table.
#include <array>
#include <cstddef>
#include <cstdint>

using i64 = std::int64_t;

constexpr i64 distance(i64 a, i64 b) { return a > b ? a - b : b - a; }

struct pll {
    using row = std::array<i64, 4>;
    i64 crystal, wanted, ppm;

    constexpr void search(auto visit) const {
        for (i64 ref = 1; ref <= 63 && crystal >= 5'000'000 * ref; ++ref)
            for (i64 fb = 16; fb <= 320; ++fb) {
                const i64 vco = crystal * fb;
                if (vco < 750'000'000 * ref || vco > 1'600'000'000 * ref) continue;
                for (i64 pd1 = 1; pd1 <= 7; ++pd1)
                    for (i64 pd2 = 1; pd2 <= pd1; ++pd2)
                        if (const i64 d = ref * pd1 * pd2;
                            vco % (1000 * d) == 0 &&
                            distance(vco, wanted * d) * 1'000'000 <= ppm * wanted * d)
                            visit(row{ref, fb, pd1, pd2});
            }
    }

    /// Orders `a` against `b`, with fractions multiplied out.
    constexpr std::array<i64, 4> key(const row& a, const row& b) const {
        return {distance(crystal * a[1], wanted * a[0] * a[2] * a[3]) * b[0] * b[2] * b[3],
                -a[1] * b[0], a[0], a[3]};
    }
};

struct can {
    using row = std::array<i64, 4>;
    i64 clock, rate, ppm, low, preferred;

    constexpr void search(auto visit) const {
        for (i64 brp = 1; brp <= 1024; ++brp)
            for (i64 t1 = 1; t1 <= 16; ++t1)
                for (i64 t2 = 1; t2 <= 8; ++t2)
                    if (const i64 q = 1 + t1 + t2, needed = rate * brp * q;
                        (clock > needed ? clock - needed : needed - clock) * 1'000'000 <=
                            ppm * needed &&
                        q >= 8 && 1000 * (1 + t1) >= low * q && 1000 * (1 + t1) <= 900 * q)
                        for (i64 sjw = 1; sjw <= 4 && sjw <= t2; ++sjw)
                            visit(row{brp, t1, t2, sjw});
    }

    constexpr std::array<i64, 5> key(const row& a, const row& b) const {
        const i64 q = 1 + a[1] + a[2];
        const i64 other = 1 + b[1] + b[2];
        return {distance(clock, rate * a[0] * q) * b[0] * other,
                distance(1000 * (1 + a[1]), preferred * q) * other, a[0], -a[1], -a[3]};
    }
};

constexpr auto problem = LOOPS;

extern constexpr std::size_t total = [] {
    std::size_t found = 0;
    problem.search([&](const auto& /*row*/) { ++found; });
    return found;
}();

#ifndef COUNT
extern constexpr auto table = [] {
    std::array<decltype(problem)::row, total> rows{};
    std::size_t next = 0;
    problem.search([&](const auto& row) { rows[next++] = row; });
    return rows;
}();

extern constexpr auto chosen = [] {
    auto least = table[0];
    for (const auto& row : table) {
        if (problem.key(row, least) < problem.key(least, row)) least = row;
    }
    return least;
}();
#endif
