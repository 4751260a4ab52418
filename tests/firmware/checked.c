/* Link-time optimisation compares these declarations with the definitions. */
#include "checked.h"

#include "print.h"

void run(void) {
    volatile size_t last = four_queens_count - 1;
    print(four_queens[last].columns[2] == 3 && six_queens[last + 2][0] == 4 ? "ok\n" : "wrong\n");
}
