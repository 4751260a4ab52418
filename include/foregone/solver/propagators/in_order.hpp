/// Calls the user's code in a guarded search. A rule is due at a variable that it reads once all
/// its named ones have their values. It is asked only about candidates that have passed the rules
/// due at earlier variables, and the earlier rules due at this one.
#pragma once

#include <type_traits>

#include "../../support/intrinsics.hpp"
#include "../kernel/domains.hpp"
#include "../kernel/propagator.hpp"
#include "distinct.hpp"
#include "each.hpp"
#include "kinds.hpp"
#include "lambda.hpp"
#include "pairs.hpp"
#include "user_code.hpp"

namespace foregone::detail::solver {

template <kind Kind>
concept has_value_test = requires { sizeof(value_test<Kind>); };

/// The candidates that pass the run's rule, which is due. A rule that calls no code of the user's
/// is asked too, since it may guard one that does.
template <kind Kind, class Space>
constexpr bit_set keep_due(const auto& m, Space& s, run& r, const value_run& values, bit_set kept) {
    if constexpr (has_value_test<Kind>) {
        return value_test<Kind>::keep(m, s, r, values, kept);
    } else if constexpr (part_of<Kind, Space>::urgency == priority::never) {
        return kept;
    } else {
        for (bit_set rest = kept; rest != 0; rest &= rest - 1) {
            s.value[values.variable] = values.code_at(rest);
            if (!static_cast<part_of<Kind, Space>&>(s).holds(m, s, r)) kept ^= rest & (0 - rest);
        }
        return kept;
    }
}

/// The candidates that pass all the `active` rules that are due at their variable. It states
/// `weight` for each candidate if there is such a rule, and names the first.
template <class Model, kind... Kind>
constexpr bit_set keep_in_order(const Model& m, auto& s, run& whole, const bit_set* active,
                                const value_run& values, bit_set kept, std::int64_t weight,
                                kinds<Kind...> /*all*/) {
    for (int set = 0; set != Model::part_sets; ++set)
        for (bit_set parts = m.touching[values.variable][set] & active[set];
             parts != 0 && kept != 0; parts &= parts - 1) {
            run r{64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts), 0, 0, 0, 0};
            const part_shape& shape = m.shapes[r.rule];
            if (shape.last_named > values.variable || r.rule >= Model::rule_count) continue;
            if (whole.rule == Model::part_count)
                whole.rule = r.rule, whole.cost += weight * FOREGONE_DETAIL_BIT_COUNT(kept);
            if (shape.kind == kind::lambda) {
                // The inner loop of most guarded searches, so it is spared two calls.
                kept = Model::tests[r.rule](m.parts, s, values, kept, 0, 0);
                continue;
            }
            static_cast<void>(
                ((shape.kind == Kind && (kept = keep_due<Kind>(m, s, r, values, kept),
                                         whole.cost += has_value_test<Kind> ? 0 : r.cost, true)) ||
                 ...));
        }
    return kept;
}

template <class Model>
struct propagator<kind::in_order, Model, manner::guarded> : propagator_defaults<kind::in_order> {
    static constexpr priority urgency = priority::closing;

    struct node_data {
        int checked;  ///< How many of the first variables have passed the rules due at them.
    };

    /// For the first variable that is not checked.
    static constexpr bit_set keep(const Model& m, auto& s, run& r, const value_run& values,
                                  bit_set candidates) {
        return keep_in_order(m, s, r, s.now.active, values, candidates, cost::test,
                             typename Model::kind_list{});
    }

    static constexpr status propagate(const Model& m, auto& s, run& r) {
        for (int& v = s.now.checked; v != Model::variable_count && s.now.bits[v] == 0; ++v)
            if (!s.absent[v] && keep(m, s, r, own_value(s, v), one) == 0) return status::failed;
        return status::fixed_point;
    }

    static constexpr bool holds(const Model& m, auto& s, run& r) {
        for (int v = 0; v != Model::variable_count; ++v)
            if (keep(m, s, r, own_value(s, v), one) == 0) return false;
        return true;
    }
};

}  // namespace foregone::detail::solver
