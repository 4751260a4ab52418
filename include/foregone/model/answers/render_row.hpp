/// A row as text.
#pragma once

#include "../../support/sink.hpp"
#include "../../support/value_text.hpp"
#include "../assembly/lowered.hpp"

namespace foregone {
namespace detail {

template <class Context>
struct not_a_row {
    static_assert(never<Context>,
                  "foregone: this is no row of a model. Take .row of best_found and nearest_miss, "
                  "and one element of a table.");
};

/// Stands for the model of a row that has no labels.
struct no_labels {};

/// A column, or one element of it. `number` is the variable's in the model, and -1 for an output.
template <class Labeller>
struct value_name {
    static constexpr bool is_labelled = !std::same_as<Labeller, unlabelled>;

    std::string_view column;
    int number;
    int element;  ///< -1 if the column is no array.
    const Labeller& labeller;

    /// Or else, if that is empty, its index.
    constexpr void write_label(auto& put) const {
        bool any = false;
        [[maybe_unused]] auto noting = [&put = put, &any](char letter) {
            any = true, put(char{letter});
        };
        if constexpr (is_labelled) {
            if constexpr (const auto& given = labeller(std::int64_t{element});
                          is_std_array<std::remove_cvref_t<decltype(given)>>) {
                for (const auto& one : given)
                    write_text(put, any ? " " : ""), write_text(noting, one);
            } else {
                write_text(noting, given);
            }
        }
        if (!any) write_digits(put, static_cast<std::uint64_t>(element));
    }

    constexpr void write(auto& put) const {
        write_text(put, column);
        if (element >= 0) put('['), write_label(put), put(']');
    }
};

template <std::size_t Column, class Field, class Model>
constexpr bool use_column([[maybe_unused]] const Model& m, const auto& value, int& variable,
                          const auto& use) {
    const auto use_all = [&, &value = value, &variable = variable, &use = use]<class Labeller>(
                             const Labeller& labeller, [[maybe_unused]] bool is_output) {
        if constexpr (Field::declared.is_array) {
            for (int i = 0; const auto& element : value)
                use(value_name<Labeller>{Field::label.view(), variable++, i++, labeller}, element);
        } else {
            use(value_name<Labeller>{Field::label.view(), is_output ? -1 : variable++, -1,
                                     labeller},
                value);
        }
    };
    if constexpr (std::same_as<Model, no_labels>) {
        use_all(unlabelled{}, false);
    } else if constexpr (const auto& part =
                             hana::at_c<Model::layout_type::template column_position<Column>>(
                                 m.parts);
                         requires { part.labeller; }) {
        use_all(part.labeller, false);
    } else {
        use_all(unlabelled{}, true);
    }
    return true;
}

/// Calls `use(name, value)` with each variable and output, in the order of declaration.
template <class... Fields>
constexpr void for_each_value(const auto& m, const row<Fields...>& values, const auto& use) {
    [&m = m, &values = values,
     &use = use]<std::size_t... Column>(std::index_sequence<Column...> /*all*/) {
        int variable = 0;
        [[maybe_unused]] const bool used[] = {use_column<Column, Fields>(
            m, row<Fields...>::tree::template at<Column>(values.values), variable, use)...};
    }(std::index_sequence_for<Fields...>{});
}

constexpr void write_row(const auto& m, const auto& values, auto& put) {
    for_each_value(m, values, [&put = put](const auto& name, const auto& value) {
        name.write(put), write_text(put, " = "), write_value(put, value), put('\n');
    });
}

}  // namespace detail

/// Writes a line `name = value` for each variable and output, and `name[label] = value` for each
/// element of a `vars`.
template <detail::is_model Model, detail::char_sink Put>
constexpr void render_row(const Model& from, const typename Model::row_type& values, Put&& put) {
    detail::write_row(from, values, put);
}

/// The same with indices in place of labels, which belong to the model and not to the row.
template <class... Fields, detail::char_sink Put>
constexpr void render_row(const detail::row<Fields...>& values, Put&& put) {
    detail::write_row(detail::no_labels{}, values, put);
}

/// Only raises the error.
template <class Other, detail::char_sink Put>
constexpr void render_row(const Other& /*values*/, Put&& /*put*/) {
    using error [[maybe_unused]] = detail::raised<sizeof(detail::not_a_row<Put>)>;
}

}  // namespace foregone
