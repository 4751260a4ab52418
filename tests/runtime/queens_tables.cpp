// Every table that the compiler builds, board by board, against the brute force.
#include <algorithm>
#include <cstddef>
#include <foregone/queens.hpp>
#include <foregone/table.hpp>
#include <set>
#include <utility>

#include "../support/catch.hpp"
#include "../support/collect.hpp"
#include "../support/queens_oracle.hpp"

using namespace foregone;

namespace {

// From the OEIS, with 0 for n = 0: A000170, A002562, A032522 and A051906.
constexpr std::size_t all_counts[] = {0, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712};
constexpr std::size_t class_counts[] = {0, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233};
constexpr std::size_t half_turn_counts[] = {0, 1, 0, 0, 2, 2, 4, 8, 4, 16, 12, 48, 80, 136};
constexpr std::size_t torus_counts[] = {0, 1, 0, 0, 0, 10, 0, 28, 0, 0, 0, 88, 0, 4524};

struct tables {
    oracle::boards all, classes, torus, expanded;
    std::size_t half_turns = 0;
    bool all_are_solutions = true;
};

template <std::size_t N>
tables from_compiler() {
    static_assert(count<queens<N>> == all_counts[N]);
    static_assert(count<distinct_queens<N>> == class_counts[N]);
    static_assert(count<toroidal_queens<N>> == torus_counts[N]);
    tables t{oracle::copy(solutions<queens<N>>),
             oracle::copy(solutions<distinct_queens<N>>),
             oracle::copy(solutions<toroidal_queens<N>>),
             {}};
    std::set<board<N>> images;
    for (const auto& b : solutions<distinct_queens<N>>) {
        for (const symmetry how : symmetries) images.insert(transform(b, how));
    }
    t.expanded = oracle::copy(images);
    for (const auto& b : solutions<queens<N>>) {
        if (transform(b, symmetry::rotate_180) == b) ++t.half_turns;
        t.all_are_solutions = t.all_are_solutions && is_solution(b);
    }
    return t;
}

template <std::size_t N>
tables from_run_time() {
    return {oracle::copy(collect(queens<N>)),
            oracle::copy(collect(distinct_queens<N>)),
            oracle::copy(collect(toroidal_queens<N>)),
            {}};
}

// The comparisons are in parentheses so that a failure does not print thousands of boards.
void check(std::size_t n, const tables& t) {
    CAPTURE(n);
    auto wanted = oracle::completions(oracle::empty_grid(n));
    CHECK((t.all == wanted));
    std::erase_if(wanted, [](const auto& b) { return oracle::least_image(b) != b; });
    CHECK((t.classes == wanted));
    CHECK((t.torus == oracle::completions(oracle::empty_grid(n), true)));
}

void check_compiled(std::size_t n, const tables& t) {
    check(n, t);
    CHECK((t.expanded == t.all));
    CHECK(t.half_turns == half_turn_counts[n]);
    CHECK(t.all_are_solutions);
}

}  // namespace

TEST_CASE("the compiler's tables are the brute force's", "[queens]") {
    []<std::size_t... N>(std::index_sequence<N...>) {
        (check_compiled(N, from_compiler<N>()), ...);
    }(std::make_index_sequence<LARGEST_TABLE + 1>{});
}

#ifndef FOREGONE_DETAIL_PORTABLE
TEST_CASE("the first table that GCC unpacks in vectors is the brute force's", "[queens]") {
    static_assert(all_counts[10] / 2 < detail::fewest_words_in_lanes &&
                  detail::fewest_words_in_lanes <= all_counts[11] / 2);
    CHECK((oracle::copy(solutions<queens<11>>) == oracle::completions(oracle::empty_grid(11))));
}
#endif

TEST_CASE("the sort leaves a few boards in each bucket that it uses", "[queens]") {
    for (const std::size_t n : {9U, 10U, 11U}) {
        auto leftmost = oracle::completions(oracle::empty_grid(n));
        leftmost.resize(leftmost.size() / 2);
        std::set<detail::word> used;
        for (const auto& b : leftmost) {
            detail::word w = 0;
            for (const auto column : b) w = w << 4 | static_cast<detail::word>(column);
            used.insert(w >> detail::bucket_shift(n, leftmost.size()));
        }
        CAPTURE(n, used.size());
        CHECK(leftmost.size() <= 6 * used.size());
        CHECK(2 * leftmost.size() >= 3 * used.size());
    }
}

TEST_CASE("the same problems run at run time", "[queens]") {
    check(0, from_run_time<0>());
    check(1, from_run_time<1>());
    check(7, from_run_time<7>());
    check(10, from_run_time<10>());
}

TEST_CASE("a large packed table unpacks to the original", "[table]") {
    constexpr std::size_t n = std::min(12, LARGEST_TABLE);
    const auto wanted = oracle::completions(oracle::empty_grid(n));
    CHECK((oracle::copy(packed<queens<n>>) == wanted));
    for (std::size_t i = 0; i != wanted.size(); ++i) {
        REQUIRE(index_of(solutions<queens<n>>, packed<queens<n>>[i]) == i);
    }
}

TEST_CASE("each symmetry does what its name says", "[queens]") {
    using oracle::mirrored, oracle::turned;
    for (const auto& b : solutions<queens<7>>) {
        const auto image = [&](symmetry how) { return oracle::copy_one(transform(b, how)); };
        const auto plain = oracle::copy_one(b);
        CHECK(image(symmetry::identity) == plain);
        CHECK(image(symmetry::rotate_90) == turned(plain));
        CHECK(image(symmetry::rotate_180) == turned(turned(plain)));
        CHECK(image(symmetry::rotate_270) == turned(turned(turned(plain))));
        CHECK(image(symmetry::flip_left_right) == mirrored(plain));
        CHECK(image(symmetry::flip_top_bottom) == oracle::board(plain.rbegin(), plain.rend()));
        CHECK(image(symmetry::transpose) == mirrored(turned(plain)));
        CHECK(image(symmetry::anti_transpose) == turned(mirrored(plain)));
        CHECK(oracle::copy_one(canonical(b)) == oracle::least_image(plain));
    }
}
