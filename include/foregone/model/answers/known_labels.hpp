/// Finds the labels of a row. They belong to its model, and two models with the same columns have
/// the same type of row, which programs count on. So a query notes a labelled model under that
/// type, by defining a friend of the next free slot.
#pragma once

#include <cstddef>
#include <type_traits>

namespace foregone::detail {

/// With more labelled models than this for one type of row, `render_row` must be told which.
inline constexpr int label_slots = 8;

#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wnon-template-friend"
#pragma GCC diagnostic ignored "-Wsfinae-incomplete"
#endif
#pragma GCC diagnostic ignored "-Wunused-function"

template <class Row, int Index>
struct label_slot {
    friend constexpr auto model_in(label_slot);
};

template <const auto& P, class Row, int Index>
struct noted_model {
    static constexpr const auto& get() { return P; }
    friend constexpr auto model_in(label_slot<Row, Index> /*slot*/) { return noted_model{}; }
};

#pragma GCC diagnostic pop

/// How many slots are taken. Each `Asker` gets a fresh answer.
template <class Row, class Asker, int Index = 0>
constexpr auto noted_models() {
    if constexpr (requires { model_in(label_slot<Row, Index>{}); }) {
        return noted_models<Row, Asker, Index + 1>();
    } else {
        return std::integral_constant<int, Index>{};
    }
}

template <const auto& P, class Row>
constexpr auto note_labels() {
    if constexpr (constexpr int taken = noted_models<Row, noted_model<P, Row, -1>*>();
                  taken <= label_slots) {
        return noted_model<P, Row, taken>{};
    }
}

}  // namespace foregone::detail
