// A user's macros break no header, and are still there after it.
#define A 1
#define B 2
#define C 3
#define D 4
#define E 5
#define F 6
#define G 7
#define H 8
#define I 9
#define J 10
#define K 11
#define L 12
#define M 13
#define N 14
#define O 15
#define P 16
#define Q 17
#define R 18
#define S 19
#define T 20
#define U 21
#define V 22
#define W 23
#define X 24
#define Y 25
#define Z 26
#if __has_include("sdk_macros.h")
#include "sdk_macros.h"
#undef min
#undef small
#endif
#define min(a, b) ((a) < (b) ? (a) : (b))
#define small char

#include <foregone/formula.hpp>
#include <foregone/queens.hpp>
#include <foregone/table.hpp>

static_assert(N == 14 && min(A, Z) == 1 && sizeof(small) == 1);
static_assert(foregone::count<foregone::queens<H>> == 92 &&
              foregone::packed<foregone::queens<F>>.size() == 4);

inline constexpr auto x = foregone::var<"x">(foregone::between(A, Z));
inline constexpr auto halves = foregone::model(x, foregone::require("even", x % B == 0));
FOREGONE_EXPORT(even_letters, foregone::packed<halves>);
static_assert(foregone::count<halves> == M);
