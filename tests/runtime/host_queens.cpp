// Queens and puzzles as foregone_precompute searches them, against the brute force.
#include <algorithm>
#include <cstddef>
#include <foregone/queens.hpp>

#include "../support/catch.hpp"
#include "../support/grids.hpp"
#include "../support/on_host.hpp"

using namespace foregone;

namespace {

constexpr auto to_oracle = [](const auto& b) { return oracle::copy_one(b); };

template <std::size_t N>
void check_variants() {
    CAPTURE(N);
    const oracle::boards all = oracle::completions(oracle::empty_grid(N));
    oracle::boards distinct;
    std::copy_if(all.begin(), all.end(), std::back_inserter(distinct),
                 [](const oracle::board& b) { return oracle::least_image(b) == b; });
    CHECK(host_finds(all, queens<N>, N % 3 + 1, to_oracle));
    CHECK(host_finds(distinct, distinct_queens<N>, 2, to_oracle));
    CHECK(host_finds(oracle::completions(oracle::empty_grid(N), true), toroidal_queens<N>, 3,
                     to_oracle));
}

}  // namespace

TEST_CASE("the host finds every variant of queens, in order", "[precompute]") {
    check_variants<4>();
    check_variants<10>();
    check_variants<11>();
    CHECK(host_finds(oracle::boards{{0}}, queens<1>, 2, to_oracle));
    CHECK(host_finds(oracle::completions(oracle::empty_grid(13), true), toroidal_queens<13>, 2,
                     to_oracle));
}

TEST_CASE("the host completes random puzzles, in order", "[precompute]") {
    dice d{12};
    for (std::size_t round = 0; round != 60; ++round) {
        const int blocked = d.roll(0, 30);
        const auto squares = random_grid(d, 9, blocked, d.roll(0, 2));
        CAPTURE(join(squares));
        REQUIRE(host_finds(oracle::completions(squares), queens_puzzle<9>(join(squares)),
                           round % 3 + 1, to_oracle));
    }
}
