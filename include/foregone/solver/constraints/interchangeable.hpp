/// Whether a rule alone decides which bin or core each item gets. Their numbers are then only
/// names, and a search for one row need not try two that are alike.
#pragma once

#include "tasks.hpp"

namespace foregone::detail::solver {

/// Whether `count` views from `places` are different variables with one kind of domain, which no
/// other of the rule's views, from `all` to `end`, reads.
template <any_model Model>
constexpr bool are_plain_places(const Model& m, const any_store auto& s, int rule, const view* all,
                                const view* end, const view* places, int count) {
    if (m.shapes[rule].conjuncts != 1) return false;
    int uses[Model::variable_count]{};
    for (const view* v = all; v != end; ++v)
        if (v->variable >= 0) ++uses[v->variable];
    for (const view* v = places; v != places + count; ++v)
        if (v->variable < 0 || uses[v->variable] != 1 || v->offset != places->offset ||
            s.domain[v->variable].step <= 0 ||
            s.domain[v->variable].step != s.domain[places->variable].step ||
            s.domain[v->variable].first != s.domain[places->variable].first)
            return false;
    return true;
}

/// Whether an active part that is not among the `known` reads one of those that are open.
template <any_model Model>
constexpr bool has_other_reader(const Model& m, const any_store auto& s, const bit_set* known,
                                const view* places, int count) {
    for (int set = 0; set != Model::part_sets; ++set)
        if (const bit_set others = s.now.active[set] & ~known[set]; others != 0)
            for (const view* v = places; v != places + count; ++v)
                if ((m.reading[v->variable][set] & others) != 0 && !s.is_fixed(v->variable))
                    return true;
    return false;
}

}  // namespace foregone::detail::solver
