// Unpacking and lookup at run time. It links without memcmp, and a Cortex-M0 would fault on an
// unaligned read.
#include <foregone/queens.hpp>

#include "../support/packing_cases.hpp"
#include "print.h"

void run() {
    using foregone::solutions;
    // Through a volatile, so that the compiler cannot work the answers out.
    const volatile std::size_t row = 5;
    const bool found = foregone::index_of(solutions<arrays>, solutions<arrays>[row]) == 5U &&
                       solutions<mixed>[row] != solutions<mixed>[0] &&
                       solutions<mixed>[0] < solutions<mixed>[row];
    const bool unpacked =
        unpacks<foregone::queens<7>>() && unpacks<foregone::queens<3>>() && unpacks<extremes>() &&
        unpacks<mixed>() && unpacks<arrays>() && unpacks<misaligned>() &&
        foregone::index_of(solutions<misaligned>, solutions<misaligned>[row]) == 5U;
    print(found && unpacked ? "ok\n" : "wrong\n");
}
