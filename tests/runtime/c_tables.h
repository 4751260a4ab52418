/* A user's C header. The members are in another order than the rows', and of other types. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum c_edge { C_FALLING = 1, C_RISING = 2 }; /* NOLINT(performance-enum-size): it is C. */

struct c_divider {
    float ratio;
    unsigned by : 4;
    enum c_edge edge;
    int16_t taps[2];
};

#pragma pack(push, 1)
struct c_note {
    uint8_t by;
    uint32_t key;
    uint16_t taps[2];
};
#pragma pack(pop)

struct c_point {
    int64_t y;
    int8_t x;
};

extern const struct c_divider c_dividers[];
extern const size_t c_dividers_count;
extern const struct c_divider c_best_divider;
extern const struct c_divider c_no_dividers[];
extern const size_t c_no_dividers_count;
extern const struct c_note c_notes[2];
extern const struct c_point c_points[];
extern const uint8_t c_boards[][4];

#ifdef __cplusplus
}
#endif
