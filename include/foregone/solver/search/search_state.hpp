/// What every search of the solver starts with: a space, an engine, and the way to the first
/// choice.
#pragma once

#include "../constraints/assembly.hpp"
#include "../kernel/root.hpp"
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
        [&m = m, &s = s](auto& b) { b.survey(m, s); });
    return post(m, s) ? stage::rooting : stage::finished;
}

/// Where the next calls of the user's code begin in a guarded search: returns a variable, and sets
/// `from` to a candidate. The variables before it get their codes in `row`.
template <any_model Model>
constexpr int next_tested(const Model& m, const any_store auto& s, const auto& tree,
                          std::int64_t* row, std::int64_t& from) {
    int variable = s.now.checked - (s.now.checked == Model::variable_count ? 1 : 0);
    from = s.least(variable);
    if (!tree.propagating && tree.depth != 0) {
        variable = tree.path[tree.depth - 1].variable;
        from = tree.path[tree.depth - 1].low;
    }
    for (int v = 0; v != variable; ++v) row[v] = s.code(m, v, s.least(v));
    return variable;
}

}  // namespace foregone::detail::solver
