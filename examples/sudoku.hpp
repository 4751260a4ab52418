// Sudoku. The givens are 81 characters, row by row, with '.' for an empty cell.
#pragma once

#include <cstdint>
#include <foregone/model.hpp>
#include <string_view>

// clang-format off
constexpr auto sudoku(std::string_view givens) {
    using namespace foregone;
    return model(
        vars<"cell", 81, std::uint8_t>(between(1, 9)),
        require_each<"cell">("givens", [text = givens.data()](auto i, auto digit) {
            return text[i] == '.' || text[i] - '0' == digit; }),
        all_different<"cell">("rows", [](auto i) { return i / 9; }),
        all_different<"cell">("columns", [](auto i) { return i % 9; }),
        all_different<"cell">("boxes", [](auto i) { return i / 27 * 3 + i % 9 / 3; }));
}
// clang-format on
