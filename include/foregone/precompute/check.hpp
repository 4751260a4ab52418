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
template <class Problem, class Record>
struct sample_reading {
    sampler<Problem> points{};
    std::size_t next = 0;
    bool agrees = true;

    constexpr bool step(const Problem& problem) {
        if (Record::seen[next] == not_observed) {
            points.skip();
        } else {
            agrees = abridged(points.observe(problem, {Record::routes, Record::route_count},
                                             next)) == Record::seen[next];
        }
        return agrees && ++next != sample_steps;
    }
};

template <const auto& P, std::uint64_t Hash>
using same_tree = host_and_target<P, read_all<P, tree_reading<type_of<P>>>().seen.hash == Hash>;

template <const auto& P, class Record>
using same_sample =
    host_and_target<P, read_all<P, sample_reading<type_of<P>, Record>, sample_budget>().agrees>;

}  // namespace foregone::detail

#include "../support/restore_macros.hpp"
