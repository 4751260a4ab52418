/// The interface that every kind of rule has.
#pragma once

#include <concepts>

#include "outline.hpp"

namespace foregone::detail::solver {

/// - `keep(model, state, part, candidates, named)` returns the candidates of the slot aimed at that
///   the part allows beside the slots with a value. `named` says that the part names that slot. All
///   its other named slots have their value.
/// - `look_ahead(model, state, part, slot)`, after `slot` has got its value and once no named slot
///   is without one, narrows the elements. It returns false if one has no candidate left.
template <class Kind, class Model, class State>
concept rule_kind = requires(const Model& m, State& s) {
    { Kind::keep(m, s, 0, bit_set{}, false) } -> std::same_as<bit_set>;
    { Kind::look_ahead(m, s, 0, 0) } -> std::same_as<bool>;
};

}  // namespace foregone::detail::solver
