/// `in_rows`: a list is one row of a constant table.
#pragma once

#include "../../solver/constraints/in_rows/in_rows_propagator.hpp"
#include "../evaluation/plain_value.hpp"
#include "look_ups.hpp"

namespace foregone {
namespace detail {

template <>
struct plain_rule<solver::kind::in_rows> {
    static constexpr bool holds(const compound_facts& f, const plain_number* x, int count,
                                const auto& entry) {
        for (int row = 0; row != f.rows; ++row) {
            int k = 0;
            while (k != count && entry(row * count + k).bottom != 0 &&
                   are_same(x[k], entry(row * count + k)))
                ++k;
            if (k == count) return true;
        }
        return false;
    }
};

}  // namespace detail

/// The condition that the list equals one of the rows.
template <detail::formula_operand List, detail::constant_matrix Rows>
constexpr auto in_rows([[maybe_unused]] const List& list, [[maybe_unused]] const Rows& rows) {
    using namespace detail;
    using own = constant_table<Rows>;
    constexpr solver::kind kind = solver::kind::in_rows;
    constexpr int count = formula_for<List>::count;
    if constexpr (!is_list<formula_for<List>>) {
        return refused_formula{};
    } else if constexpr (count != table_shape<Rows>::columns) {
        return refuse<list_lengths<count, table_shape<Rows>::columns>>();
    } else if constexpr (own::size > most_entries) {
        return refuse<table_size<own::size>>();
    } else {
        return gathered < true,
               own::kinds | needs < kind >> (own::step(operation::global, count, kind),
                                             own::source(rows), as_formula(list));
    }
}

}  // namespace foregone
