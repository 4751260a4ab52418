// The worked example of docs/solver.md: a rule that is added from outside the library.
#pragma once

#include <cstddef>
#include <cstdint>
#include <foregone/model.hpp>

namespace foregone::detail::solver {

/// Within the library, this is one more name in `kind`.
inline constexpr kind ascending{most_kinds - 1};

template <class Size>
struct constant_data<ascending, Size>
    : subscriptions<Size::parts_of(ascending), Size::variable_count> {};

template <class Model, manner Manner>
    requires(Model::has(ascending))
struct propagator<ascending, Model, Manner> : propagator_defaults<ascending> {
    static constexpr priority urgency = priority::cheap;
    static constexpr event wakes_on = event::bounds;

    static constexpr status propagate(const Model& m, auto& s, run& r) {
        const int first = m.shapes[r.rule].first_element;
        const int last = m.shapes[r.rule].end_element - 1;
        r.cost = 2 * cost::call * (last - first);
        for (int v = first; v != last; ++v)
            if (!confine(m, s, v + 1, lowest(s, v) + 1, INT64_MAX)) return status::failed;
        for (int v = last; v != first; --v)
            if (!confine(m, s, v - 1, 0, highest(s, v) - 1)) return status::failed;
        return status::fixed_point;
    }

    static constexpr bool holds(const Model& m, auto& s, run& r) {
        for (int v = m.shapes[r.rule].first_element + 1; v != m.shapes[r.rule].end_element; ++v)
            if (s.value[v - 1] >= s.value[v]) return false;
        return true;
    }
};

}  // namespace foregone::detail::solver

namespace foregone::detail {

template <class Layout, reference Array>
struct ascending_binding : plain_binding<Layout> {
    static constexpr bool well_formed = Array.is_array;
    static constexpr bool calls_user_code = false;
    static constexpr int first = Array.variable;

    static constexpr void describe(auto& m, int number, const auto& /*part*/) {
        solver::constant_data<solver::ascending, Layout>& data = m;
        const int instance = data.add_instance(number);
        m.shapes[number].first_element = first;
        m.shapes[number].end_element = first + int{Array.count};
        for (int v = first; v != m.shapes[number].end_element; ++v)
            m.add_named(number, v), data.subscribe(instance, v);
    }

    static constexpr bool holds_at(const auto& /*m*/, const auto& value, int /*number*/, int v) {
        return v == first || value[v - 1] < value[v];
    }
};

template <text Name>
struct ascending {
    static constexpr part_facts facts{part_kind::rule, solver::ascending};
    using names = name_list<Name>;

    const char* name;

    template <class Layout, std::size_t Position, reference Array>
    static ascending_binding<Layout, Array> bind(references<Array>);
};

}  // namespace foregone::detail
