// Models of the stated sizes: 81 variables, as an array and singly, and 40 rules.
#include <cstddef>
#include <cstdint>
#include <foregone/model.hpp>
#include <string_view>
#include <utility>

#include "../support/names.hpp"

using namespace foregone;

constexpr std::string_view givens =
    "534678912672195348198342567"
    "8...6...34..8.3..17...2...6"
    ".6....28....419..5....8..79";

inline constexpr auto sudoku =
    model(vars<"cell", 81, std::uint8_t>(between(1, 9)),
          all_different<"cell">("rows", [](auto i) { return i / 9; }),
          all_different<"cell">("columns", [](auto i) { return i % 9; }),
          all_different<"cell">("boxes", [](auto i) { return i / 27 * 3 + i % 9 / 3; }),
          require_each<"cell">("givens", [](auto i, auto digit) {
              const char given = givens[static_cast<std::size_t>(i)];
              return given == '.' || given - '0' == digit;
          }));
static_assert(count<sudoku> == 1 && solutions<sudoku>[0].get<"cell[40]">() == 5);

template <std::size_t I>
constexpr char label[] = {'v', static_cast<char>('0' + I / 10), static_cast<char>('0' + I % 10),
                          '\0'};

/// 81 variables, of which the first 41 must rise and the rest have one value.
template <std::size_t... V, std::size_t... R>
constexpr auto staircase(int top, std::index_sequence<V...> /*variables*/,
                         std::index_sequence<R...> /*rules*/) {
    return model(
        var<label<V>, std::uint8_t>(between(V == 40  ? top
                                            : V > 40 ? 0
                                                     : int{V},
                                            V == 40  ? top
                                            : V > 40 ? 0
                                                     : int{V} + 1))...,
        require<label<R>, label<R + 1>>(label<R>, [](auto a, auto b) { return a < b; })...);
}

inline constexpr auto stairs =
    staircase(40, std::make_index_sequence<81>{}, std::make_index_sequence<40>{});
static_assert(count<stairs> == 1 && first<stairs>.get<"v39">() == 39 &&
              sizeof(first<stairs>) == 81);

inline constexpr auto steep =
    staircase(39, std::make_index_sequence<81>{}, std::make_index_sequence<40>{});
static_assert(names_are(clash<steep>, "v39"));
