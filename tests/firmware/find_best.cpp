// A model of formulas, searched on the target for a frequency that the compiler does not know.
#include "../../examples/timer.hpp"
#include "print.h"

void run() {
    const volatile int wanted = 440;
    const auto row = foregone::find_best(timer(168'000'000, wanted));
    print(row && row->get<"PSC">() == 136 && row->get<"arr">() == 2787 ? "ok\n" : "wrong\n");
}
