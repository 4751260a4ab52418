/// The brancher of `cumulative`. It splits the start that has the fewest candidates for its
/// failures, and then chooses afresh. The first quarter is tried first, since early starts mostly
/// do best.
#pragma once

#include "../task_neighbourhood.hpp"

namespace foregone::detail::solver {

template <class Model, class Space>
struct start_splitting : brancher {
    static constexpr brancher_traits traits{.role = role::selector,
                                            .commits = true,
                                            .hears_failures = true,
                                            .shapes_neighbourhoods = true};

    std::int64_t failures[Model::variable_count];

    /// The choice has the variable in `low`, and the last candidate of the first side in `high`.
    constexpr bool choose(const Model& m, const Space& s, run& r,
                          const branching<Model::variable_count>& at, choice& c) const {
        const data_of<kind::cumulative, Model>& own = m;
        int chosen = no_variable;
        double least = 0;
        for (int i = 0; i != s.scope_size && at.has_room; ++i) {
            const int v = s.scope[i];
            if (own.watch[v] == 0 || s.is_fixed(v)) continue;
            const double score =
                static_cast<double>(s.size(v)) / static_cast<double>(1 + failures[v]);
            if (chosen == no_variable || score < least) chosen = v, least = score;
        }
        r.cost += 2 * cost::test * s.scope_size;
        if (chosen == no_variable) return false;
        c.sides = two_sides;
        c.low = chosen;
        c.high = (3 * s.least(chosen) + s.greatest(chosen)) / 4;
        return true;
    }

    static constexpr commitment commit(const Model& m, Space& s, run& r,
                                       const branching<Model::variable_count>& /*at*/, choice& c) {
        const auto v = static_cast<int>(c.low);
        r.cost += cost::choice;
        return narrowed_if(take_first_side(c) ? confine(m, s, v, 0, c.high)
                                              : confine(m, s, v, c.high + 1, INT64_MAX));
    }

    constexpr void fail(const choice& c) { ++failures[c.low]; }

    static constexpr void restrict(const Model& m, Space& s, run& r,
                                   neighbourhood<Model::variable_count>& nearby) {
        const data_of<kind::cumulative, Model>& own = m;
        keep_task_order<Model>(
            s, r, nearby, own.instance_count, [&m = m, &s = s, &own = own](int i) {
                placed_tasks<room_for_items<Model>(kind::cumulative, 3)> tasks{
                    own.rule_of[i], 0, {}, {}, {}};
                const view* const starts = own.views + own.instances[i].first;
                const int count = m.compounds[m.terms[own.instances[i].term].left].rows;
                for (int k = 0; k != count; ++k)
                    tasks.add(s.incumbent, starts[k], starts[count + k]);
                return tasks;
            });
    }
};

}  // namespace foregone::detail::solver
