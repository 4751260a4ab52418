// Queens under every query. tests/runtime compares whole tables with a brute force.
#include <array>
#include <cstddef>
#include <foregone/queens.hpp>
#include <type_traits>

using namespace foregone;

static_assert(sizeof(board<8>) == 8 && alignof(board<8>) == 1);
static_assert(std::is_standard_layout_v<board<8>> && std::is_trivially_copyable_v<board<8>>);
static_assert(board<3>{{0, 2, 1}} < board<3>{{1, 0, 0}} && board<2>{{0, 1}} != board<2>{{0, 0}});

static_assert(is_solution(board<4>{{1, 3, 0, 2}}) && is_solution(board<1>{}));
static_assert(!is_solution(board<0>{}));
static_assert(!is_solution(board<4>{{1, 3, 1, 2}}), "one column");
static_assert(!is_solution(board<4>{{0, 2, 3, 1}}), "a falling diagonal");
static_assert(!is_solution(board<4>{{3, 1, 0, 2}}), "a rising diagonal");
static_assert(!is_solution(board<4>{{1, 3, 0, 9}}), "off the board");

static_assert(problem<decltype(queens<8>)> && problem<decltype(queens_puzzle<1>("."))>);
static_assert(!solvable<queens<0>> && !solvable<queens<3>> && solvable<queens<1>>);
static_assert(first<queens<8>> == board<8>{{0, 4, 7, 5, 2, 6, 1, 3}});
static_assert(first<queens<8>> == solutions<queens<8>>[0] && count<queens<8>> == 92);
static_assert(first<distinct_queens<9>> == solutions<distinct_queens<9>>[0]);
static_assert(first<toroidal_queens<7>> == solutions<toroidal_queens<7>>[0]);
static_assert(!solvable<toroidal_queens<8>> && solutions<toroidal_queens<8>>.empty());
static_assert(solvable<queens<32>> && solvable<distinct_queens<32>> &&
              solvable<toroidal_queens<17>>);
static_assert(count_solutions(queens<6>) == 4 && count_solutions(distinct_queens<5>) == 2);

// GCC unpacks this table in pieces from both ends, and its middle byte by byte.
static_assert([] {
    const auto& table = solutions<queens<11>>;
    for (std::size_t i = 1; i != table.size(); ++i)
        if ((i % 67 == 0 || (i > 1320 && i < 1360)) &&
            !(is_solution(table[i]) && table[i - 1] < table[i]))
            return false;
    return table.size() == 2680 && table[0] == first<queens<11>> && is_solution(table.back());
}());

// A derived problem gets its own rules, and not the tuned table.
struct corner_first : std::remove_const_t<decltype(queens<8>)> {
    constexpr bool allows(const state& s, int column) const { return s.row != 0 || column == 0; }
    constexpr int cost(const board<8>& b) const { return -b[1]; }
};
constexpr corner_first corner;
static_assert(count<corner> == 4 && best<corner>[1] == 6);

// Nauck's puzzle of 1850 has queens on b4 and d5.
constexpr auto nauck = queens_puzzle<8>(R"(
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . Q . . . .
    . Q . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
)");
static_assert(foregone::count<nauck> == 2);

// The longest text, in a form that is tried late.
constexpr auto padded = [] {
    std::array<char, foregone::max_board_text> text{};
    for (char& c : text) c = ' ';
    text[0] = 'b', text[1] = '4', text[text.size() - 2] = 'd', text.back() = '5';
    return text;
}();
constexpr auto far_apart = queens_puzzle<8>(padded);
static_assert(foregone::count<far_apart> == 2);
static_assert(first<nauck> == solutions<nauck>[0] && solutions<nauck>[0] < solutions<nauck>[1]);
static_assert(is_solution(solutions<nauck>[1]) && solutions<nauck>[1][3] == 3 &&
              solutions<nauck>[1][4] == 1);

// More solutions than one batch holds.
constexpr auto open =
    queens_puzzle<8>("......../......../......../......../......../......../......../........");
static_assert(solutions<open> == solutions<queens<8>>);

// Given queens that attack each other are no error.
constexpr auto one_row = queens_puzzle<4>("Q.Q./..../..../....");
constexpr auto one_column = queens_puzzle<4>(".Q../..../..../.Q..");
constexpr auto one_diagonal = queens_puzzle<4>(".Q../..../...Q/....");
static_assert(count<one_row> == 0 && !solvable<one_column> && solutions<one_diagonal>.empty());

static_assert(parse_board("q,x\r\n.,.").blocked[0] == 0b10);
static_assert(parse_board("../.").error == board_error{board_fault::row_too_short, 2, 2});

// The longest text fits in one evaluation.
static_assert([] {
    char text[max_board_text + 1]{};
    for (std::size_t i = 0; i != max_board_text; ++i) text[i] = i % 2 == 0 ? '\t' : '\n';
    text[max_board_text - 1] = 'Q';
    return parse_board(text).size;
}() == 1);
