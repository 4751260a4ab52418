/// `at` and `if_else`: the element that a formula chooses.
#pragma once

#include "../formulas/operators.hpp"

namespace foregone {
namespace detail {

template <class T>
concept constant_matrix = constant_list<typename array_shape<T>::item>;

/// Reading a table of more must not take a whole evaluation.
inline constexpr std::int32_t most_entries = 65'536;

template <std::int64_t Entries>
struct table_size {
    static_assert(Entries <= most_entries,
                  "foregone: a table in a formula has at most 65,536 entries. Use a lambda.");
};

template <class Table>
struct table_shape {
    using item = typename array_shape<Table>::item;
    static constexpr int rows = array_shape<Table>::size;
    static constexpr int columns = 1;
};

template <constant_matrix Table>
struct table_shape<Table> {
    using item = typename array_shape<typename array_shape<Table>::item>::item;
    static constexpr int rows = array_shape<Table>::size;
    static constexpr int columns = array_shape<typename array_shape<Table>::item>::size;
};

/// The entries of a list or matrix, and the step that reads them.
template <class Table, class Shape = table_shape<Table>>
struct constant_table {
    using item = typename Shape::item;
    static constexpr std::int64_t size = std::int64_t{Shape::rows} * Shape::columns;
    static constexpr bool boolean = std::is_same_v<item, bool>;
    static constexpr std::uint32_t kinds = on_lists | needs<solver::kind::tables>;

    static constexpr formula_step step(operation op, int operands, solver::kind kind = {}) {
        return compound_step(op, operands,
                             {1, Shape::rows, Shape::columns, kind, numeric<item>, boolean});
    }

    template <int Readers = 1>
    static constexpr auto source(const Table& table) {
        using stored = std::conditional_t<std::is_class_v<item>, literal, item>;
        table_source<stored, static_cast<int>(size), Readers> copy{};
        stored* to = copy.cells.data();
        const auto add = [&to](const item* from, int count) {
            if constexpr (std::is_class_v<item>) {
                for (int cell = 0; cell != count; ++cell) to[cell] = literal_for(from[cell]);
            } else {
                for (int cell = 0; cell != count; ++cell) to[cell] = from[cell];
            }
            to += count;
        };
        if constexpr (constant_matrix<Table>) {
            for (const auto& row : table) add(std::data(row), Shape::columns);
        } else {
            add(std::data(table), Shape::rows);
        }
        return copy;
    }
};

/// A choice among conditions may be undefined, and is then false.
template <bool Condition, class F>
constexpr auto decided(const F& chosen) {
    if constexpr (Condition) {
        return chosen > 0;
    } else {
        return chosen;
    }
}

template <class Table, class... Index>
constexpr auto entry_at([[maybe_unused]] const Table& table,
                        [[maybe_unused]] const Index&... index) {
    using own = constant_table<Table>;
    if constexpr (own::size > most_entries) {
        return refuse<table_size<own::size>>();
    } else if constexpr (!are_alike<Index...>()) {
        return refused_formula{};
    } else if constexpr (((Index::count == single) && ...)) {
        return decided<own::boolean>(gathered<false, own::kinds>(
            own::step(operation::table, sizeof...(Index)), own::source(table), index...));
    } else {
        formula_step last = own::step(operation::table, sizeof...(Index));
        last.facts.source += (0 + ... + Index::sources_type::count);
        const auto each = elementwise<false, own::kinds>(last, index...);
        using bare = std::remove_const_t<decltype(each)>;
        if constexpr (bare::size == 0) {
            return each;
        } else {
            const auto shared = own::template source<bare::count>(table);
            formula<bare::size, false, bare::count, bare::kinds,
                    joined_t<typename bare::sources_type, std::remove_const_t<decltype(shared)>>>
                all{{}, {}, joined(each.sources, shared)};
            append(all.steps, each.steps, bare::length);
            return decided<own::boolean>(all);
        }
    }
}

}  // namespace detail

/// The element that `index` chooses, from 0. Outside the list, a comparison that holds it is false.
/// A list of indices into a constant list gives a list.
template <detail::formula_operand List, detail::formula_operand Index>
constexpr auto at([[maybe_unused]] const List& list, [[maybe_unused]] const Index& index) {
    using namespace detail;
    if constexpr (constant_list<List>) {
        return entry_at(list, as_formula(index));
    } else if constexpr (!is_list<formula_for<List>>) {  // NOLINT(bugprone-branch-clone)
        return refused_formula{};
    } else if constexpr (!is_term<formula_for<Index>>) {
        return refused_formula{};
    } else {
        constexpr int count = formula_for<List>::count;
        return decided<formula_for<List>::is_condition>(gathered<false, on_lists>(
            compound_step(operation::element, count + 1, {0, count, 1, {}, false, false}),
            no_sources{}, as_formula(index), as_formula(list)));
    }
}

/// The same for a constant matrix.
template <detail::constant_matrix Matrix, detail::formula_operand Row,
          detail::formula_operand Column>
constexpr auto at(const Matrix& matrix, const Row& row, const Column& column) {
    return detail::entry_at(matrix, detail::as_formula(row), detail::as_formula(column));
}

/// `then` if the condition holds, and else `otherwise`. Only the chosen one need be defined.
template <detail::formula_operand Condition, detail::formula_operand Then,
          detail::formula_operand Otherwise>
constexpr auto if_else([[maybe_unused]] const Condition& condition,
                       [[maybe_unused]] const Then& then,
                       [[maybe_unused]] const Otherwise& otherwise) {
    using namespace detail;
    if constexpr (!is_test<formula_for<Condition>>) {
        return refused_formula{};
    } else {
        return elementwise < formula_for<Then>::is_condition &&
                   formula_for<Otherwise>::is_condition,
               on_lists > (compound_step(operation::element, 3, {0, 2, 1, {}, false, false}),
                           as_formula(condition), as_formula(otherwise), as_formula(then));
    }
}

}  // namespace foregone
