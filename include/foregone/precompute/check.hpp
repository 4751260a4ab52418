/// What the target's compiler runs, once for a build, to check that the host has solved its
/// problem. The host writes the calls. See docs/precompute.md.
#pragma once

#include "../support/hide_macros.hpp"

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../solve.hpp"

#include "check/model_digest.hpp"
#include "check/reading.hpp"
#include "check/sample.hpp"

namespace foregone::detail {

/// A `Record` has the host's `routes`, their `route_count`, and what each step has `seen`.
template <class Problem, class Record, bool HeedsGuards = false>
struct sample_reading {
    sampler<Problem, HeedsGuards> points{};
    std::size_t next = 0;
    bool agrees = true;

    constexpr bool step(const Problem& problem) {
        if (Record::seen[next] == not_observed) {
            points.skip();
        } else {
            const digest seen =
                points.observe(problem, {Record::routes, Record::route_count}, next);
            agrees =
                abridged(seen) == Record::seen[next] || (HeedsGuards && seen.hash == digest{}.hash);
        }
        return agrees && ++next != sample_steps;
    }
};

template <const auto& P, std::uint64_t Hash>
using same_tree = host_and_target<P, read_all<P, tree_reading<type_of<P>>>().seen.hash == Hash>;

/// The host does not trap every fault. So if the compiler meets one, the sample is taken again
/// without the calls that a model's rules would have prevented.
template <const auto& P, class Record>
constexpr bool sample_agrees() {
    using every_call = reading_job<P, sample_reading<type_of<P>, Record>, sample_budget>;
    constexpr bool heeds_guards =
        solved_as_model<type_of<P>> && sliced<every_call>::outcome() == verdict::faulty;
    return read_all<P, sample_reading<type_of<P>, Record, heeds_guards>, sample_budget>().agrees;
}

template <const auto& P, class Record>
using same_sample = host_and_target<P, sample_agrees<P, Record>()>;

}  // namespace foregone::detail

#include "../support/restore_macros.hpp"
