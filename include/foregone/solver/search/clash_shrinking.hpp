/// Shrinks an unsolvable model to a minimal set of rules, or of variables. It only says which part
/// to search next, so that the compiler and the host take the very same steps.
///
/// It drops a run of members all at once if it can, and otherwise by halves. Later members go
/// first, because guards come before what they guard.
#pragma once

#include "../kernel/root.hpp"

namespace foregone::detail::solver {

enum class solvability : std::uint8_t {
    no_row,
    has_row,
    faults,  ///< It has lost a rule that guards another.
    unknown,
};

template <int Rules, int Variables>
struct clash {
    selection<Rules, Variables> part;
    bool minimal = true;  ///< False if a search ran out of budget.

    bool of_rules = true;
    int first = 0;  ///< The run to try next.
    int count = Rules;
    bool guarding = false;  ///< In this pass, a rule was kept because another faulted without it,
    bool shrunk = false;    ///< and one has gone.

    /// Goes on from the rules to the variables.
    [[nodiscard]] constexpr clash among_variables() const {
        return {part, minimal, false, Rules, Variables};
    }

    [[nodiscard]] constexpr bool is_done() const { return count == 0 || !minimal; }

    [[nodiscard]] constexpr selection<Rules, Variables> to_try() const {
        selection<Rules, Variables> rest = part;
        for (int i = first; i != first + count; ++i) rest.dropped[i] = true;
        return rest;
    }

    [[nodiscard]] constexpr clash after(solvability found) const {
        clash next = *this;
        if (found == solvability::unknown) {
            next.minimal = false;
        } else if (found == solvability::no_row) {
            for (int i = first; i != first + count; ++i)
                if (!part.dropped[i]) next.part.dropped[i] = next.shrunk = true;
            next.move_on();
        } else if (count == 1) {
            next.guarding = guarding || found == solvability::faults;
            next.move_on();
        } else {
            next.first += count / 2;
            next.count -= count / 2;
        }
        return next;
    }

private:
    /// To the longest run that ends where this one begins.
    constexpr void move_on() {
        const int end = first;
        first = of_rules ? 0 : Rules;
        count = of_rules ? Rules : Variables;
        if (end == first) {
            // A guard can go once the rule that it guards has gone, which takes another pass.
            if (!(of_rules && guarding && shrunk)) count = 0;
            guarding = shrunk = false;
            return;
        }
        while (first + count != end)
            if (const int half = count / 2; end > first + half) {
                first += half, count -= half;
            } else {
                count = half;
            }
    }
};

}  // namespace foregone::detail::solver
