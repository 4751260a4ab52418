// The worked example of docs/solver.md, as it would stand in a folder of solver/constraints/.
#pragma once

#include <foregone/solver/kernel/brancher.hpp>

namespace foregone::detail::solver {

/// Within the library, this is one more name in `kind`.
inline constexpr kind ascending{most_kinds - 1};

template <class Size>
struct constant_data<ascending, Size>
    : subscriptions<event::bounds, Size::parts_of(ascending), Size::variable_count> {};

template <class Model, class Store>
struct ascending_propagator : propagator<> {
    static constexpr propagator_traits traits{.urgency = priority::deferred, .serves = ascending};

    static constexpr status propagate(const Model& m, Store& s, run& r) {
        const int first = m.shapes[r.rule].first_element;
        const int last = m.shapes[r.rule].end_element - 1;
        r.cost = 2 * cost::call * (last - first);
        for (int v = first; v != last; ++v)
            if (!confine(m, s, v + 1, s.least(v) + 1, INT64_MAX)) return status::failed;
        for (int v = last; v != first; --v)
            if (!confine(m, s, v - 1, 0, s.greatest(v) - 1)) return status::failed;
        return status::fixed_point;
    }
};

/// Halves the middle element, which bounds all those on either side.
template <class Model, class Space>
struct middle_first : brancher {
    static constexpr brancher_traits traits{.role = role::selector, .commits = true};

    static constexpr bool choose(const Model& m, const Space& s, run& r,
                                 const branching<Model::variable_count>& at, choice& c) {
        const data_of<ascending, Model>& own = m;
        for (int i = 0; i != own.instance_count && at.has_room; ++i) {
            const int rule = own.rule_of[i];
            const int middle = (m.shapes[rule].first_element + m.shapes[rule].end_element) / 2;
            r.cost += cost::call;
            if (!contains(s.scope_parts, rule) || s.is_fixed(middle)) continue;
            c.sides = two_sides;
            c.low = middle;
            c.high = (s.least(middle) + s.greatest(middle)) / 2;
            return true;
        }
        return false;
    }

    static constexpr commitment commit(const Model& m, Space& s, run& r,
                                       const branching<Model::variable_count>& /*at*/, choice& c) {
        const auto middle = static_cast<int>(c.low);
        r.cost += cost::choice;
        return narrowed_if(take_first_side(c) ? confine(m, s, middle, 0, c.high)
                                              : confine(m, s, middle, c.high + 1, INT64_MAX));
    }
};

template <>
struct constraint<ascending> : constraint_defaults {
    using propagators = templates<ascending_propagator>;
    using branchers = templates<middle_first>;
    static constexpr int choices_per_variable = 1;

    static constexpr bit_set keep(const any_model auto& m, any_store auto& s, const run& r,
                                  const value_run& values, bit_set kept) {
        return keep_where(s, values, kept, [&s = s, &shape = m.shapes[r.rule]] {
            int v = shape.first_element + 1;
            while (v != shape.end_element && s.value[v - 1] < s.value[v]) ++v;
            return v == shape.end_element;
        });
    }
};

}  // namespace foregone::detail::solver
