#include "../../../examples/whole_board.hpp"

inline constexpr auto search = whole_board(8000000, 921600, 115200, 460800, 44100, 50);
constexpr auto row = foregone::best<search>;
static_assert(row.get<"m">() == 4);
static_assert(row.get<"n">() == 168);
static_assert(row.get<"p">() == 2);
static_assert(row.get<"q">() == 7);
static_assert(row.get<"ahb">() == 1);
static_assert(row.get<"apb1">() == 4);
static_assert(row.get<"apb2">() == 2);
static_assert(row.get<"brr[0]">() == 91);
static_assert(row.get<"brr[1]">() == 364);
static_assert(row.get<"brr[2]">() == 91);
static_assert(row.get<"brp">() == 6);
static_assert(row.get<"ts1">() == 11);
static_assert(row.get<"ts2">() == 2);
static_assert(row.get<"adc">() == 4);
static_assert(row.get<"psc[0]">() == 1);
static_assert(row.get<"psc[1]">() == 52);
static_assert(row.get<"arr[0]">() == 1902);
static_assert(row.get<"arr[1]">() == 64512);
