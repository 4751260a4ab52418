/// Numbers the cases of a proof. A case is a list of decisions, such as which operand of a `min` is
/// the lesser. They are taken in order, as an odometer does.
#pragma once

namespace foregone::detail::solver {

struct case_list {
    static constexpr int most_decisions = 48;

    int length;  ///< Later decisions take their first option.
    int taken[most_decisions];
    int options[most_decisions];

    /// The option to take at a decision, which is the next or an earlier one.
    constexpr int decide(int decision, int count) {
        if (decision == length) taken[length++] = 0;
        options[decision] = count;
        return taken[decision];
    }

    /// Skips all cases that begin with the same `decisions`. Returns false if no other is left.
    constexpr bool skip(int decisions) {
        for (length = decisions; length != 0; --length)
            if (++taken[length - 1] != options[length - 1]) return true;
        return false;
    }
};

}  // namespace foregone::detail::solver
