/// A structured binding needs a name for each member, so code that takes any aggregate apart has a
/// rung for each size. These call `RUNG(count, names...)` for each.
#pragma once

#define FOREGONE_DETAIL_UP_TO_8(RUNG)   \
    RUNG(1, a0)                         \
    RUNG(2, a0, a1)                     \
    RUNG(3, a0, a1, a2)                 \
    RUNG(4, a0, a1, a2, a3)             \
    RUNG(5, a0, a1, a2, a3, a4)         \
    RUNG(6, a0, a1, a2, a3, a4, a5)     \
    RUNG(7, a0, a1, a2, a3, a4, a5, a6) \
    RUNG(8, a0, a1, a2, a3, a4, a5, a6, a7)

#define FOREGONE_DETAIL_FROM_9_TO_32(RUNG)                                                       \
    RUNG(9, a0, a1, a2, a3, a4, a5, a6, a7, b0)                                                  \
    RUNG(10, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1)                                             \
    RUNG(11, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2)                                         \
    RUNG(12, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3)                                     \
    RUNG(13, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4)                                 \
    RUNG(14, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5)                             \
    RUNG(15, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6)                         \
    RUNG(16, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7)                     \
    RUNG(17, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0)                 \
    RUNG(18, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0, c1)             \
    RUNG(19, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0, c1, c2)         \
    RUNG(20, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0, c1, c2, c3)     \
    RUNG(21, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0, c1, c2, c3, c4) \
    RUNG(22, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0, c1, c2, c3, c4, \
         c5)                                                                                     \
    RUNG(23, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0, c1, c2, c3, c4, \
         c5, c6)                                                                                 \
    RUNG(24, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0, c1, c2, c3, c4, \
         c5, c6, c7)                                                                             \
    RUNG(25, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0, c1, c2, c3, c4, \
         c5, c6, c7, d0)                                                                         \
    RUNG(26, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0, c1, c2, c3, c4, \
         c5, c6, c7, d0, d1)                                                                     \
    RUNG(27, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0, c1, c2, c3, c4, \
         c5, c6, c7, d0, d1, d2)                                                                 \
    RUNG(28, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0, c1, c2, c3, c4, \
         c5, c6, c7, d0, d1, d2, d3)                                                             \
    RUNG(29, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0, c1, c2, c3, c4, \
         c5, c6, c7, d0, d1, d2, d3, d4)                                                         \
    RUNG(30, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0, c1, c2, c3, c4, \
         c5, c6, c7, d0, d1, d2, d3, d4, d5)                                                     \
    RUNG(31, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0, c1, c2, c3, c4, \
         c5, c6, c7, d0, d1, d2, d3, d4, d5, d6)                                                 \
    RUNG(32, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0, c1, c2, c3, c4, \
         c5, c6, c7, d0, d1, d2, d3, d4, d5, d6, d7)
