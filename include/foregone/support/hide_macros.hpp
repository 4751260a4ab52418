/// Puts aside the user's macros whose names our headers, or those they include, use for something
/// else: capital letters such as the N of a queens program, and some of
/// tests/static/sdk_macros.txt. Each public header begins with this file and ends with
/// restore_macros.hpp, so neither has an include guard.

// After an #error the compiler would go on, for thousands of lines. A missing header stops it.
#if __cplusplus < 202002L
#include <foregone: this needs C++20. Compile with -std=c++20, and in PlatformIO put -std=gnu++17 in build_unflags>
#endif

#pragma push_macro("A")
#undef A
#pragma push_macro("B")
#undef B
#pragma push_macro("C")
#undef C
#pragma push_macro("D")
#undef D
#pragma push_macro("E")
#undef E
#pragma push_macro("F")
#undef F
#pragma push_macro("G")
#undef G
#pragma push_macro("H")
#undef H
#pragma push_macro("I")
#undef I
#pragma push_macro("J")
#undef J
#pragma push_macro("K")
#undef K
#pragma push_macro("L")
#undef L
#pragma push_macro("M")
#undef M
#pragma push_macro("N")
#undef N
#pragma push_macro("O")
#undef O
#pragma push_macro("P")
#undef P
#pragma push_macro("Q")
#undef Q
#pragma push_macro("R")
#undef R
#pragma push_macro("S")
#undef S
#pragma push_macro("T")
#undef T
#pragma push_macro("U")
#undef U
#pragma push_macro("V")
#undef V
#pragma push_macro("W")
#undef W
#pragma push_macro("X")
#undef X
#pragma push_macro("Y")
#undef Y
#pragma push_macro("Z")
#undef Z
#pragma push_macro("abs")
#undef abs
#pragma push_macro("bit")
#undef bit
#pragma push_macro("clamp")
#undef clamp
#pragma push_macro("count_of")
#undef count_of
#pragma push_macro("far")
#undef far
#pragma push_macro("huge")
#undef huge
#pragma push_macro("int_c")
#undef int_c
#pragma push_macro("likely")
#undef likely
#pragma push_macro("max")
#undef max
#pragma push_macro("min")
#undef min
#pragma push_macro("popcount")
#undef popcount
#pragma push_macro("round")
#undef round
#pragma push_macro("slots")
#undef slots
#pragma push_macro("small")
#undef small
#pragma push_macro("uint_c")
#undef uint_c
#pragma push_macro("unlikely")
#undef unlikely
#pragma push_macro("word")
#undef word
