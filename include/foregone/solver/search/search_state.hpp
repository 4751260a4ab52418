/// What every search of the solver starts with: a space, an engine, and the way to the first
/// choice.
#pragma once

#include "../constraints/assembly.hpp"
#include "components.hpp"
#include "engine.hpp"
#include "goal.hpp"

namespace foregone::detail::solver {

enum class stage : std::uint8_t {
    fresh,
    preparing,
    prepared,
    rooting,      ///< Propagating, before any choice.
    searching,    ///< Within one component.
    showing,      ///< The rows of a solved node.
    moving_base,  ///< Propagating the values that are known to be the earliest.
    probing,      ///< Looking for an earlier row than the incumbent.
    finished,
};

template <class Model, manner Manner>
using space_for = typename assembly<Model, Manner>::space_type;

template <class Model, manner Manner>
using engine_for = typename engine_of_list<Model, space_for<Model, Manner>,
                                           typename assembly<Model, Manner>::branchers>::type;

/// Takes one step from `fresh` towards `rooting`, and returns the next stage.
template <any_model Model, any_space Space>
constexpr stage approach_root(const Model& m, Space& s, auto& tree, stage now) {
    if (now == stage::fresh) return open_domains(m, s) ? stage::preparing : stage::finished;
    if (now == stage::preparing) return prepare_some(m, s) ? now : stage::prepared;
    tree.template call_hooks<&brancher_traits::surveys>(
        [&m = m, &s = s](auto& hooked) { hooked.survey(m, s); });
    return post(m, s) ? stage::rooting : stage::finished;
}

}  // namespace foregone::detail::solver
