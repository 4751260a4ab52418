// Models and tables at the limits of docs/limits.md. tests/fail has one past each.
#include <cstddef>
#include <cstdint>
#include <foregone/formula.hpp>
#include <foregone/table.hpp>
#include <tuple>
#include <utility>

#include "../support/mapped.hpp"

using namespace foregone;

#ifdef SMALL
constexpr std::size_t share = 32;
#else
constexpr std::size_t share = 1;
#endif

template <std::size_t Index>
constexpr char label[] = {'n', '0' + Index / 100, '0' + Index / 10 % 10, '0' + Index % 10, '\0'};

// 512 variables in one array, and 256 parts.
inline constexpr auto bits_of = vars<"v", 512 / share, std::uint8_t>(between(0, 1));
inline constexpr auto all_set = model(bits_of, require("all", sum(bits_of) == 512 / share));
static_assert(count<all_set> == 1 && first<all_set>.get<"v">().back() == 1);

inline constexpr auto singles = []<std::size_t... Index>(std::index_sequence<Index...>) {
    constexpr auto odd = [](auto a) { return a % 2 == 1; };
    return model(var<label<Index>, std::uint8_t>(between(0, 2))...,
                 require<label<Index>>(label<Index>, odd)...);
}(std::make_index_sequence<128 / share>{});
static_assert(count<singles> == 1 && first<singles>.get<"n003">() == 1 &&
              first<singles> == solutions<singles>[0]);

// Numbers of 512 bits.
inline constexpr auto n = var<"n">(between(INT64_MAX - 1, INT64_MAX));
inline constexpr auto fourth = n * n * (n * n);
inline constexpr auto widest = model(n, require("odd", fourth* fourth * 255 % 2 == 1));
static_assert(count<widest> == 1 && verify<widest, INT64_MAX>);

// 300 keys, and 30,000 rows that have constructors.
constexpr auto halves(std::size_t key) {
    return mapped(1, [=](int /*index*/) { return key / 2; });
}
struct costed : decltype(halves(0)){static constexpr std::size_t cost(std::size_t row){return row;
}
}
;
constexpr costed make(std::size_t key) { return {halves(key)}; }
static_assert([]<std::size_t... Key>(std::index_sequence<Key...>) {
    return *best_by<make, Key...>.find(7U) == 3;
}(std::make_index_sequence<300 / share>{}));

constexpr auto triples = mapped(30'000 / share, [](int i) { return std::tuple{i, i, i}; });
static_assert(std::get<2>(solutions<triples>.back()) == 30'000 / share - 1);
