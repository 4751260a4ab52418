/// Makes a row from the codes of the variables, and computes its outputs.
#pragma once

#include "layout.hpp"

namespace foregone::detail {

/// Defined in formula.hpp, with which alone a model can have formulas.
template <class Model>
struct formula_lowering;

template <std::size_t Column, class Model, class Layout = typename Model::layout_type>
constexpr void store_column(const Model& m, auto& to, const typename Layout::codes& value,
                            [[maybe_unused]] solver::mistake& flaw) {
    constexpr std::size_t position = Layout::template column_position<Column>;
    using part = typename Layout::template part_at<position>;
    using stored = typename part::stored;
    constexpr std::size_t variable = Layout::template whole<position>.variable;
    if constexpr (part::facts.kind == part_kind::output) {
        constexpr int number = Model::part_count + census_of(Layout::facts, position).outputs;
        if constexpr (part::facts.form == solver::kind::lambda) {
            to = binding<Layout, position>::value(m.parts, value, number, flaw);
        } else {
            to = formula_lowering<Model>::template output<stored>(m, number, value, flaw);
        }
    } else if constexpr (part::is_array) {
        stored* const elements = to.data();
        for (std::size_t i = 0; i != part::count; ++i)
            elements[i] = static_cast<stored>(
                Layout::template element<position>(m.parts, value[variable + i]));
    } else {
        to = static_cast<stored>(Layout::template element<position>(m.parts, value[variable]));
    }
}

template <class Model, std::size_t... Column>
constexpr auto build_row(const Model& m, const typename Model::layout_type::codes& value,
                         solver::mistake& flaw, std::index_sequence<Column...> /*all*/) {
    typename Model::row_type result{};
    [[maybe_unused]] const bool stored[] = {
        (store_column<Column>(m, decltype(result)::tree::template at<Column>(result.values), value,
                              flaw),
         true)...};
    return result;
}

}  // namespace foregone::detail
