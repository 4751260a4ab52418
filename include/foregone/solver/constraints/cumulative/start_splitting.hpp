/// The brancher of `cumulative`. It splits the start that has the fewest candidates for its
/// failures and its task's size, and then chooses afresh. Early starts mostly do best, so those are
/// tried first.
#pragma once

#include "../task_neighbourhood.hpp"

namespace foregone::detail::solver {

template <class Model, class Space>
struct start_splitting : brancher {
    static constexpr brancher_traits traits{.role = role::selector,
                                            .commits = true,
                                            .surveys = true,
                                            .hears_failures = true,
                                            .shapes_neighbourhoods = true};
    /// Until a start has failed this often, its earliest candidate is tried alone. After that, the
    /// first quarter is.
    static constexpr std::int64_t few_failures = 4;

    std::int64_t failures[Model::variable_count];
    /// For how long a task would fill all its resources, if it had them to itself.
    double energy[Model::variable_count];
    int last_failed;  ///< 1 more than a variable, or 0. It is chosen again until it is fixed.

    constexpr void survey(const Model& m, const Space& /*s*/) {
        const data_of<kind::cumulative, Model>& own = m;
        for (int i = 0; i != own.instance_count; ++i) {
            const view* const starts = own.views + own.instances[i].first;
            const int n = m.compounds[m.terms[own.instances[i].term].left].rows;
            const view* const lengths = starts + n;
            const view* const demands = lengths + n;
            const double capacity = size_of(demands[n]);
            for (int k = 0; k != n && capacity > 0; ++k)
                if (starts[k].variable >= 0)
                    energy[starts[k].variable] +=
                        size_of(lengths[k]) * size_of(demands[k]) / capacity;
        }
    }

    /// The choice has the variable in `low`, and the last candidate of the first side in `high`.
    constexpr bool choose(const Model& m, const Space& s, run& r,
                          branching<Model::variable_count>& at, choice& c) const {
        const data_of<kind::cumulative, Model>& own = m;
        int chosen = no_variable;
        double most = -1;
        for (int i = 0; i != s.scope_size && at.has_room; ++i) {
            const int v = s.scope[i];
            if (own.watch[v] == 0 || s.now.mask[v] == 0) continue;
            const double score = v + 1 == last_failed ? huge
                                                      : at.noise(1) * energy[v] * energy[v] *
                                                            static_cast<double>(1 + failures[v]) /
                                                            static_cast<double>(s.size(v));
            if (score > most) chosen = v, most = score;
        }
        r.cost += 2 * cost::test * s.scope_size;
        if (chosen == no_variable) return false;
        c.sides = two_sides;
        c.low = chosen;
        c.high = s.least(chosen);
        if (failures[chosen] >= few_failures && !at.is_noisy)
            c.high += (s.greatest(chosen) - c.high) / 4;
        return true;
    }

    static constexpr commitment commit(const Model& m, Space& s, run& r,
                                       const branching<Model::variable_count>& /*at*/, choice& c) {
        const auto v = static_cast<int>(c.low);
        r.cost += cost::choice;
        return narrowed_if(take_first_side(c) ? confine(m, s, v, 0, c.high)
                                              : confine(m, s, v, c.high + 1, INT64_MAX));
    }

    constexpr void fail(const choice& c) {
        ++failures[c.low];
        last_failed = static_cast<int>(c.low) + 1;
    }

    static constexpr void restrict(const Model& m, Space& s, run& r,
                                   neighbourhood<Model::variable_count>& nearby) {
        const data_of<kind::cumulative, Model>& own = m;
        keep_task_order<Model>(
            s, r, nearby, own.instance_count,
            [&m = m, &s = s](int instance_number) { return tasks_of(m, s, instance_number); });
    }

private:
    /// An operand that is no constant counts as 1.
    static constexpr double size_of(const view& v) {
        return v.factor == 0 ? static_cast<double>(v.offset) : 1;
    }

    static constexpr auto tasks_of(const Model& m, const Space& s, int i) {
        const data_of<kind::cumulative, Model>& own = m;
        placed_tasks<room_for_items<Model>(kind::cumulative, 3)> tasks{
            own.rule_of[i], 0, {}, {}, {}};
        const view* const starts = own.views + own.instances[i].first;
        const int count = m.compounds[m.terms[own.instances[i].term].left].rows;
        for (int k = 0; k != count; ++k) tasks.add(s.incumbent, starts[k], starts[count + k]);
        return tasks;
    }
};

}  // namespace foregone::detail::solver
