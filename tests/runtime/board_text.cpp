// The board parser, and the renderers whose output it reads.
#include <array>
#include <cctype>
#include <cstddef>
#include <foregone/queens.hpp>
#include <string>

#include "../support/board_texts.hpp"
#include "../support/catch.hpp"
#include "../support/grids.hpp"

using namespace foregone;

namespace {

/// The grid as somebody might have typed or saved it.
std::string typed(dice& d, const oracle::grid& squares) {
    const std::string line_end = any_of(d, {"\n", "\r\n", "\r"});
    const std::string row_end = d.roll(0, 3) == 0 ? any_of(d, {"/", " / "}) : line_end;
    const std::string gap = any_of(d, {"", " ", "\t", ",", ", ", ";", "\xC2\xA0"});
    const std::string quote = gap == "," ? any_of(d, {"", "\""}) : "";

    std::string text = any_of(d, {"", "\xEF\xBB\xBF"});
    if (d.roll(0, 3) == 0)
        text += any_of(d, {"Nauck's puzzle", "Queens, 25/12", "a b c d"}) + line_end;
    for (const auto& row : squares) {
        if (&row != squares.data()) text += row_end;
        if (row_end == line_end && d.roll(0, 5) == 0)
            text += any_of(d, {"", "  ", ",,,", " # Q/X ?"}) + line_end;
        text += any_of(d, {"", "  ", "\t"});
        for (const char& square : row) {
            if (&square != row.data()) text += gap;
            text.append(quote)
                .append(1, d.roll(0, 1) == 0 ? square : static_cast<char>(std::tolower(square)))
                .append(quote);
        }
    }
    return text + any_of(d, {"", "\n", "\r\n\r\n", " # the end"});
}

}  // namespace

TEST_CASE("a board reads the same however it was typed", "[parser]") {
    dice d{1};
    for (int round = 0; round != 2000; ++round) {
        const auto squares = random_grid(d, static_cast<std::size_t>(d.roll(1, 32)), 30, 3);
        const std::string text = typed(d, squares);
        CAPTURE(text);
        REQUIRE(read(text) == squares);
    }
}

TEST_CASE("a damaged board names the square and the cause", "[parser]") {
    dice d{2};
    for (int round = 0; round != 500; ++round) {
        const auto n = static_cast<std::size_t>(d.roll(3, 32));
        const std::size_t row = 1 + d.next() % (n - 1);
        const std::size_t column = d.next() % n;
        const auto squares = random_grid(d, n, 30, 3);
        const auto error_after = [&](auto damage) {
            auto copy = squares;
            damage(copy);
            return parse_board(typed(d, copy)).error;
        };
        CAPTURE(round);
        CHECK(error_after([&](auto& g) { g[row][column] = '?'; }) ==
              board_error{board_fault::unknown_character, row + 1, column + 1});
        CHECK(error_after([&](auto& g) { g[0][column] = 'o'; }) ==
              board_error{board_fault::unknown_character, 1, column + 1});
        CHECK(error_after([&](auto& g) { g[row].pop_back(); }) ==
              board_error{board_fault::row_too_short, row + 1, n});
        CHECK(error_after([&](auto& g) { g[row] += '.'; }) ==
              board_error{board_fault::row_too_long, row + 1, n + 1});
        CHECK(error_after([&](auto& g) { g.pop_back(); }) ==
              board_error{board_fault::too_few_rows, n, 1});
        CHECK(error_after([&](auto& g) { g.push_back(g[0]); }) ==
              board_error{board_fault::too_many_rows, n + 1, 1});
    }
}

TEST_CASE("other wrong texts", "[parser]") {
    CHECK(parse_board(join(oracle::empty_grid(33))).error ==
          board_error{board_fault::larger_than_32, 1, 33});
    CHECK(parse_board("").error.fault == board_fault::no_squares);
    CHECK(parse_board("[]\n").error.fault == board_fault::no_squares);
    CHECK(parse_board("%Q%%/%%%Q/Q%%%/%%Q%").error ==
          board_error{board_fault::unknown_character, 1, 1});
    CHECK(parse_board("..\n.#").error == board_error{board_fault::unknown_character, 2, 2});
    CHECK(parse_board(",Q\n,\n").error == board_error{board_fault::empty_cell, 1, 1});
    CHECK(parse_board("..\n.\xE2\x99\x9C").error == board_error{board_fault::not_ascii, 2, 2});
    CHECK(parse_board(std::string{"\xFF\xFEQ\0", 4}).error.fault == board_fault::not_ascii);
}

TEST_CASE("a text past the limit is refused unread", "[parser]") {
    std::string text(max_board_text - 1, ' ');
    CHECK(parse_board(text + "Q").size == 1);
    CHECK(parse_board(text + "Q ").error.fault == board_fault::text_too_long);
    text.assign(20'000'000, '.');
    CHECK(parse_board(text).error.fault == board_fault::text_too_long);
    CHECK(parse_board(text.c_str()).error.fault == board_fault::text_too_long);
}

TEST_CASE("any bytes give a board or an error", "[parser]") {
    dice d{3};
    for (int round = 0; round != 20'000; ++round) {
        std::string text;
        for (int i = d.roll(0, 12); i != 0; --i) {
            text += any_of(d, {".", "..", "Q", "x", "\n", "/", ",", "\"", "[", "]", "#", " ", "ab",
                               "\xC2", "\xEF\xBB"});
        }
        const parsed_board parsed = parse_board(text);
        REQUIRE(
            (parsed.error ? parsed.error.row >= 1 && parsed.error.column >= 1 : parsed.size >= 1));
    }
}

TEST_CASE("rendered boards have the documented text, and read back", "[parser]") {
    std::string text;
    const auto put = [&text](char c) { text += c; };
    const board<4> b{{1, 3, 0, 2}};
    const oracle::grid squares{".Q..", "...Q", "Q...", "..Q."};

    render(b, put);
    CHECK(text == join(squares));
    text.clear();
    render_json(std::array{b}, put);
    CHECK(text == "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]\n");
    CHECK(read(text) == squares);
    CHECK(read("[\n  \".Q..\",\n  \"...Q\", \"Q...\"\n , \"..Q.\"\n]") == squares);
    CHECK(read(R"([[".","Q"],["X","."]])") == oracle::grid{".Q", "X."});
    CHECK(read("```text\n" + join(squares) + "```\n") == squares);
    CHECK(read(R"([["Q"]])") == oracle::grid{"Q"});
    text.clear();
    render_columns(board<3>{{0, 10, 31}}, put);
    CHECK(text == "0 10 31\n");
}
