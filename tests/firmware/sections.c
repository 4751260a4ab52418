/* Tables from two files that share a section: of odd size, empty, word-aligned, and packed. */
#include <stddef.h>
#include <stdint.h>

#include "print.h"

extern const uint8_t five[][5], three[][3], four[];
extern const unsigned words[];
extern const size_t five_count, three_count, four_count, words_count;

void run(void) {
    const int counts = five_count == 10 && three_count == 0 && four_count == 2 && words_count == 4;
    const int values = five[0][1] == 2 && five[9][0] == 4 && three[0][0] == 0 && words[3] == 90 &&
                       four[0] == 0x66 && four[1] == 0x06;
    print(counts && values ? "ok\n" : "wrong\n");
}
