// The largest counts of queens, from the OEIS: A000170, A002562 and A051906.
#include <foregone/queens.hpp>

using namespace foregone;

#ifdef SMALL
static_assert(expect_count<queens<7>, 40>);
#else
static_assert(expect_count<distinct_queens<14>, 45'752> && expect_count<toroidal_queens<14>, 0>);
static_assert(expect_count<queens<15>, 2'279'184>);
#if defined(__clang__) && defined(__x86_64__) && !defined(FOREGONE_DETAIL_PORTABLE)
#if __clang_major__ >= 19
static_assert(expect_count<queens<16>, 14'772'512>);
#endif
#endif
#endif
