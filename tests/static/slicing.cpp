// Where the cuts fall changes nothing, and no shape of search meets a compiler's limit.
#include <cstddef>
#include <foregone/solve.hpp>

#include "../support/problems.hpp"

using namespace foregone;

/// The table, from slices of `Fuel` nodes.
template <const auto& P, std::size_t Fuel>
struct cut_every : detail::collect_job<P, detail::depth_first<detail::type_of<P>>, 10'000> {
    static constexpr auto resume(const auto& before, std::size_t /*fuel*/) {
        return cut_every::collect_job::resume(before, Fuel);
    }
};

template <class Job>
constexpr std::size_t slices = detail::sliced<Job>::length::value;

template <class Job>
constexpr auto table = detail::join_rows<Job>();

// With one node in a slice, every solution is on a cut.
constexpr multiples<3, 3> evens{2};
static_assert(slices<cut_every<evens, 1>> >= 39);
static_assert(counts_up(table<cut_every<evens, 1>>, 14, 2));
static_assert(counts_up(table<cut_every<evens, 2>>, 14, 2));
static_assert(counts_up(table<cut_every<evens, 7>>, 14, 2));

// More slices than a compiler nests templates.
constexpr multiples<10, 3> hundreds{100};
static_assert(slices<cut_every<hundreds, 1>> > 1024);
static_assert(counts_up(table<cut_every<hundreds, 1>>, 10, 100));

// Thousands of solutions close together.
constexpr multiples<16, 3> dense;
static_assert(counts_up(solutions<dense>, 4096));

// A path deeper than a compiler nests calls. Solution k branches off at depth k.
template <bool Undo>
struct comb {
    struct state {
        unsigned length;
        bool left;
    };
    static constexpr std::size_t max_depth = 700;

    constexpr state start() const { return {}; }
    constexpr auto choices(const state& s) const { return between(s.length == 699 ? 1 : 0, 1); }
    constexpr void choose(state& s, int leave) const { s = {s.length + 1, leave == 1}; }
    constexpr void undo(state& s, int /*leave*/) const
        requires Undo
    {
        s = {s.length - 1, false};
    }
    constexpr bool done(const state& s) const { return s.left; }
    constexpr unsigned solution(const state& s) const { return 700 - s.length; }
};
constexpr comb<false> copied;
constexpr comb<true> undone;
static_assert(counts_up(solutions<copied>, 700) && counts_up(solutions<undone>, 700));

// Rows beyond the share that `count` keeps come from a second search.
struct wide : multiples<6, 2> {
    struct row {
        unsigned value;
        char padding[200][200];
    };
    constexpr row solution(const state& s) const { return {s.value, {}}; }
};
constexpr wide wide_rows;
static_assert(detail::shared_rows<wide::row> < 36 && count<wide_rows> == 36);
static_assert(solutions<wide_rows>[0].value == 0 && solutions<wide_rows>[35].value == 35);
