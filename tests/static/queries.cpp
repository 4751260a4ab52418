// The queries on the general engine.
#include <array>
#include <climits>
#include <cstdint>
#include <foregone/solve.hpp>
#include <optional>
#include <string_view>
#include <tuple>

#include "../support/problems.hpp"

using namespace foregone;

constexpr multiples<10, 3> sevens{7};
static_assert(count<sevens> == 143 && expect_count<sevens, 143>);
static_assert(counts_up(solutions<sevens>, 143, 7));
static_assert(solvable<sevens> && first<sevens> == 0);
static_assert(count_solutions(multiples<10, 2>{7}) == 15);

// A visitor that returns false stops the search.
static_assert([] {
    unsigned last = 0;
    for_each_solution(sevens, [&](unsigned value) { return (last = value) < 20; });
    return last;
}() == 21);

// A root that is already done is the one solution.
constexpr multiples<2, 0> root;
static_assert(count<root> == 1 && first<root> == 0 && counts_up(solutions<root>, 1));

struct fruitless : multiples<3, 4> {
    constexpr bool done(const state& /*s*/) const { return false; }
};
constexpr fruitless none;
static_assert(count<none> == 0 && solutions<none>.empty() && !solvable<none>);

// `first` and `solvable` stop early: this tree has 2^31 nodes.
constexpr multiples<2, 30> vast;
static_assert(solvable<vast> && first<vast> == 0);

// The least cost wins and the earliest breaks a tie. A cost need not be a template argument.
struct priced : multiples<10, 3> {
    constexpr auto cost(unsigned value) const { return std::tuple{value % 100 != 99, value < 500}; }
};
constexpr priced prices;
static_assert(best<prices> == 599);

// The budget is exact: 3 + 9 nodes.
struct budgeted : multiples<3, 2> {
    std::uint64_t max_nodes = 12;
};
constexpr budgeted just_enough;
static_assert(count<just_enough> == 9);

// Rejected choices at max_depth do not make a path too deep.
struct filtered : multiples<3, 2> {
    constexpr auto choices(const state& /*s*/) const { return between(0, 2); }
    constexpr bool allows(const state& s, int /*digit*/) const { return s.digits != 2; }
};
constexpr filtered evens{{2}};
static_assert(counts_up(solutions<evens>, 5, 2));

/// Its solutions are the values of one set of choices.
template <class Choices>
struct pick {
    using value = detail::element_t<Choices>;
    using state = std::optional<value>;  // Not usable as a template argument.
    static constexpr std::size_t max_depth = 1;

    Choices values;

    constexpr state start() const { return {}; }
    constexpr Choices choices(const state& /*s*/) const { return values; }
    constexpr void choose(state& s, value v) const { s = state{v}; }
    constexpr bool done(const state& s) const { return s.has_value(); }
    constexpr value solution(const state& s) const { return s.value_or(value{}); }
};

template <class Choices, class... Values>
constexpr bool yields(Choices choices, Values... values) {
    const std::array<detail::element_t<Choices>, sizeof...(Values)> wanted{values...};
    std::size_t next = 0;
    for_each_solution(pick<Choices>{choices},
                      [&](auto value) { return value == wanted.at(next) && ++next != 0; });
    return next == wanted.size();
}

static_assert(yields(between(-1, 1), -1, 0, 1));
static_assert(yields(between(1, 0)) && yields(bits(0)) && yields(std::array<int, 0>{}));
static_assert(yields(between(-1, 1U), -1, 0, 1));
static_assert(yields(between(INT_MAX - 1, INT_MAX), INT_MAX - 1, INT_MAX));
static_assert(yields(between(INT64_MIN, INT64_MIN + 1), INT64_MIN, INT64_MIN + 1));
static_assert(yields(between(UINT64_MAX - 1, UINT64_MAX), UINT64_MAX - 1, UINT64_MAX));
static_assert(yields(between(-3, 4, 3), -3, 0, 3) && yields(between(2, 2, 9), 2) &&
              yields(between(3, 2, 1)));
static_assert(yields(between(INT64_MIN, INT64_MAX, UINT64_MAX), INT64_MIN, INT64_MAX));
static_assert(yields(one_of(5, -3, 4U), 5, -3, 4));
static_assert(yields(bits(0x8000'0000'0000'0005U), 0, 2, 63));
static_assert(yields(bits(std::int8_t{-128}), 7));

/// Its choices are a C array.
struct listed : pick<std::array<int, 3>> {
    int primes[3] = {5, 2, 3};

    constexpr const auto& choices(const state& /*s*/) const { return primes; }
    static constexpr int cost(int prime) { return prime % 3; }
};
constexpr listed from_array{};
static_assert(solutions<from_array> == std::array{5, 2, 3} && best<from_array> == 3);
static_assert(find_first(from_array) == 5 && find_best(from_array) == 3);
static_assert(!find_first(pick<decltype(bits(0))>{}));

constexpr pick<decltype(between(INT64_MIN, INT64_MAX))> everything{between(INT64_MIN, INT64_MAX)};
static_assert(first<everything> == INT64_MIN);

// Solutions that point at literals cannot be template arguments either.
struct named : multiples<2, 1> {
    constexpr const char* solution(const state& s) const { return s.value == 0 ? "off" : "on"; }
};
constexpr named names;
static_assert(std::string_view{solutions<names>[1]} == "on" && count<names> == 2);

// What the concept rejects.
struct no_done : multiples<2, 1> {
    void done() = delete;
};
struct wrong_choices : multiples<2, 1> {
    constexpr int choices(const state& /*s*/) const { return 1; }
};
struct mutable_allows : multiples<2, 1> {
    constexpr bool allows(const state& /*s*/, int /*digit*/) { return true; }
};
static_assert(problem<multiples<2, 1>> && problem<filtered>);
static_assert(!problem<int> && !problem<no_done> && !problem<wrong_choices> &&
              !problem<mutable_allows>);
