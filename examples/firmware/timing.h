/* What C code knows of the CAN timing that timing.cpp finds. */
#pragma once

#include <stdint.h>

struct can_bits {
    unsigned sjw : 3;
    unsigned tseg1 : 5;
    unsigned tseg2 : 4;
    uint16_t brp;
};

extern const struct can_bits can_at_250k;
