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

#define FOREGONE_DETAIL_8_NAMES a0, a1, a2, a3, a4, a5, a6, a7
#define FOREGONE_DETAIL_16_NAMES FOREGONE_DETAIL_8_NAMES, b0, b1, b2, b3, b4, b5, b6, b7
#define FOREGONE_DETAIL_24_NAMES FOREGONE_DETAIL_16_NAMES, c0, c1, c2, c3, c4, c5, c6, c7
#define FOREGONE_DETAIL_32_NAMES FOREGONE_DETAIL_24_NAMES, d0, d1, d2, d3, d4, d5, d6, d7
#define FOREGONE_DETAIL_FROM_9_TO_32(RUNG)                         \
    RUNG(9, FOREGONE_DETAIL_8_NAMES, b0)                           \
    RUNG(10, FOREGONE_DETAIL_8_NAMES, b0, b1)                      \
    RUNG(11, FOREGONE_DETAIL_8_NAMES, b0, b1, b2)                  \
    RUNG(12, FOREGONE_DETAIL_8_NAMES, b0, b1, b2, b3)              \
    RUNG(13, FOREGONE_DETAIL_8_NAMES, b0, b1, b2, b3, b4)          \
    RUNG(14, FOREGONE_DETAIL_8_NAMES, b0, b1, b2, b3, b4, b5)      \
    RUNG(15, FOREGONE_DETAIL_8_NAMES, b0, b1, b2, b3, b4, b5, b6)  \
    RUNG(16, FOREGONE_DETAIL_16_NAMES)                             \
    RUNG(17, FOREGONE_DETAIL_16_NAMES, c0)                         \
    RUNG(18, FOREGONE_DETAIL_16_NAMES, c0, c1)                     \
    RUNG(19, FOREGONE_DETAIL_16_NAMES, c0, c1, c2)                 \
    RUNG(20, FOREGONE_DETAIL_16_NAMES, c0, c1, c2, c3)             \
    RUNG(21, FOREGONE_DETAIL_16_NAMES, c0, c1, c2, c3, c4)         \
    RUNG(22, FOREGONE_DETAIL_16_NAMES, c0, c1, c2, c3, c4, c5)     \
    RUNG(23, FOREGONE_DETAIL_16_NAMES, c0, c1, c2, c3, c4, c5, c6) \
    RUNG(24, FOREGONE_DETAIL_24_NAMES)                             \
    RUNG(25, FOREGONE_DETAIL_24_NAMES, d0)                         \
    RUNG(26, FOREGONE_DETAIL_24_NAMES, d0, d1)                     \
    RUNG(27, FOREGONE_DETAIL_24_NAMES, d0, d1, d2)                 \
    RUNG(28, FOREGONE_DETAIL_24_NAMES, d0, d1, d2, d3)             \
    RUNG(29, FOREGONE_DETAIL_24_NAMES, d0, d1, d2, d3, d4)         \
    RUNG(30, FOREGONE_DETAIL_24_NAMES, d0, d1, d2, d3, d4, d5)     \
    RUNG(31, FOREGONE_DETAIL_24_NAMES, d0, d1, d2, d3, d4, d5, d6) \
    RUNG(32, FOREGONE_DETAIL_32_NAMES)
