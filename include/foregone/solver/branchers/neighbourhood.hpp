/// Confines a node to the rows near the incumbent. Some variables are set free: in turn a random
/// choice, and a run of those that are next to each other.
#pragma once

#include <cstdint>

#include "../kernel/domains.hpp"
#include "../kernel/events.hpp"
#include "../kernel/meter.hpp"
#include "../propagators/kinds.hpp"

namespace foregone::detail::solver {

/// In task_order.hpp, with which alone a model can have tasks.
template <class Model, class Space>
struct task_order;

template <class Model, class Space>
struct neighbourhood {
    static constexpr int variables = Model::variable_count;

    std::uint64_t seed;
    bool by_run;

    /// Frees about `share` of the variables. Returns false if the rest leave no row.
    constexpr bool confine_to(const Model& m, Space& s, double share) {
        bool is_free[variables]{};
        by_run = !by_run;
        const double from = random();
        // Whether a place from 0 to 1 is in the run, which goes round.
        const auto in_run = [from, share](double place) {
            return (place < from ? place + 1 : place) - from < share;
        };
        for (int i = 0; i != s.scope_size; ++i)
            is_free[s.scope[i]] =
                by_run ? in_run(static_cast<double>(i) / s.scope_size) : random() < share;
        if constexpr (Model::has(kind::no_overlap) || Model::has(kind::cumulative)) {
            task_order<Model, Space> tasks{m, s, is_free};
            if (by_run) tasks.free_by_time(in_run);
            tasks.keep_order();
        }
        s.meter.work += 2 * cost::choice * s.scope_size;
        for (int i = 0; i != s.scope_size; ++i)
            // A variable that must change for a better row has lost its candidate already.
            if (const int v = s.scope[i];
                !is_free[v] && has_candidate(s, v, s.incumbent_pick[v]) &&
                !confine(m, s, v, s.incumbent_pick[v], s.incumbent_pick[v]))
                return false;
        return true;
    }

private:
    /// From 0 to below 1, by Knuth's MMIX generator.
    constexpr double random() {
        seed = seed * 6'364'136'223'846'793'005U + 1'442'695'040'888'963'407U;
        return static_cast<double>(seed >> 44) / (std::int32_t{1} << 20);
    }

    static constexpr bool has_candidate(const Space& s, int variable, std::int64_t candidate) {
        return s.now.bits[variable] != 0 && lowest(s, variable) <= candidate &&
               candidate <= highest(s, variable) &&
               (s.now.end[variable] != 0 ||
                (s.now.bits[variable] >> (candidate - s.now.low[variable]) & 1) != 0);
    }
};

}  // namespace foregone::detail::solver
