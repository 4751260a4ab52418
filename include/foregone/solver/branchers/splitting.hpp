/// For `cumulative`: splits the start of one task, and then chooses afresh. It takes the task with
/// the fewest starts for its failures, and the first quarter of those first, since early starts
/// mostly do best.
#pragma once

#include <cstdint>

#include "../kernel/events.hpp"
#include "../kernel/space.hpp"
#include "../propagators/cumulative.hpp"
#include "choices.hpp"

namespace foregone::detail::solver {

template <class Model, class Space>
struct splitting {
    struct split {
        int variable;
        std::int64_t last;  ///< Of the first side.
    };

    std::int64_t failures[Model::variable_count];
    split splits[Space::most_depth];  ///< By depth.

    /// Returns whether there is a start to split.
    constexpr bool choose(const Model& m, Space& s, int depth) {
        const data_of<kind::cumulative, Model>& own = m;
        int chosen = no_variable;
        double least = 0;
        for (int i = 0; i != s.scope_size; ++i) {
            const int v = s.scope[i];
            if (s.now.bits[v] == 0 || own.watch[v] == 0) continue;
            const double score =
                static_cast<double>(candidates_left(s, v)) / static_cast<double>(1 + failures[v]);
            if (chosen == no_variable || score < least) chosen = v, least = score;
        }
        s.meter.work += 2 * cost::test * s.scope_size;
        if (chosen == no_variable) return false;
        splits[depth] = {chosen, (3 * lowest(s, chosen) + highest(s, chosen)) / 4};
        return true;
    }

    constexpr bool commit(const Model& m, Space& s, int depth, bool first) const {
        const auto [variable, last] = splits[depth];
        return confine(m, s, variable, first ? 0 : last + 1, first ? last : INT64_MAX);
    }

    constexpr void note_failure(int depth) { ++failures[splits[depth].variable]; }
};

}  // namespace foregone::detail::solver
