// The build has searched on the host, and the answers are constants like any others.
#include "lfsr_answers.hpp"
#include "parts.h"
#include "print.h"

static_assert(foregone::count<lfsr> == 756);

void print_noise_taps() {
    print_field("taps of the noise source: ", foregone::best<lfsr>.get<"taps">());
    print("\n");
}
