// The example's 88 notes, against the brute force.
#include "../../examples/piano.hpp"

#include "../support/piano_answers.hpp"

static_assert([] {
    for (int note = 21; const auto& wanted : piano_answers) {
        const auto& row = *piano.find(note);
        if (millihertz(note++) != wanted.millihertz || row.get<"psc">() != wanted.psc ||
            row.get<"arr">() != wanted.arr)
            return false;
    }
    return piano.find(20) == nullptr && piano.find(109) == nullptr;
}());
