// The worked example of docs/solver.md, as it would stand in a file of model/.
#pragma once

#include <cstddef>
#include <foregone/model.hpp>

#include "ascending/ascending_constraint.hpp"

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
        for (int v = first; v != m.shapes[number].end_element; ++v) {
            m.add_named(number, v);
            data.subscribe(instance, v);
        }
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
