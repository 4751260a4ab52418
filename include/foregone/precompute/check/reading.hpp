/// Reads a problem or an answer in slices, to compare its digest with the host's.
#pragma once

#include "../../slicing/slices.hpp"
#include "../../support/digest.hpp"

namespace foregone::detail {

template <const auto& Subject, class Reading, std::uint64_t Budget>
struct reading_job {
    struct checkpoint {
        Reading reading{};
        progress made{};
    };

    /// A step may call expensive code of the user's.
    static constexpr pace opening() { return {.rules = {.first_fuel = 8}}; }
    static constexpr std::uint64_t budget() { return Budget; }

    static constexpr checkpoint resume(const checkpoint& before, std::size_t fuel) {
        checkpoint next{before.reading};
        for (; next.made.nodes != fuel && next.made.status != walk_status::finished;
             ++next.made.nodes)
            if (!next.reading.step(Subject)) next.made.status = walk_status::finished;
        return next;
    }
};

/// The reading at its end, or where its budget ran out. A step that the compiler cannot evaluate
/// runs again unguarded, for the compiler's own error.
template <const auto& Subject, class Reading, std::uint64_t Budget = UINT64_MAX>
constexpr Reading read_all() {
    using job = reading_job<Subject, Reading, Budget>;
    if constexpr (sliced<job>::outcome() == verdict::faulty) {
        return stored<step<job, sliced<job>::length::value>>::get().reading;
    } else {
        return sliced<job>::checkpoint().reading;
    }
}

/// Reads a table row by row, with the result of `digest::add`.
struct answer_reading {
    digest seen;
    std::size_t next = 0;

    template <class Answer>
    constexpr bool step(const Answer& answer) {
        if constexpr (is_std_array<Answer>) {
            if (next != answer.size()) return seen.add(answer[next++]), true;
            seen.add(answer.size());
        } else {
            seen.add(answer);
        }
        return false;
    }
};

/// The build looks for this text.
template <const auto& Problem, bool Agrees>
struct host_and_target {
    static_assert(Agrees, "foregone: the problem gives other results on the host.");
};

template <const auto& P, const auto& Answer, std::uint64_t Hash>
using same_answer = host_and_target<P, read_all<Answer, answer_reading>().seen.hash == Hash>;

/// Expensive code ends the sample early, after about three evaluations that are full.
inline constexpr std::uint64_t sample_budget = 3 * full_slice_charge;

}  // namespace foregone::detail
