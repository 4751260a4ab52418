/// For each claim, the model whose rows are its counterexamples: it has the variables and the
/// rules, and a last rule that the claim is broken.
#pragma once

#include "../../solver/constraints/claims/affine_refuter.hpp"
#include "../assembly/assemble.hpp"
#include "claim_builder.hpp"
#include "claim_parts.hpp"

namespace foregone::detail {

/// A sweep that cannot end within its budget gets only this many nodes, to find an early
/// counterexample.
inline constexpr std::uint64_t short_sweep_nodes = 16'384;

/// Claims are numbered from 0.
template <const auto& P, int Claim>
struct claim_of {
    using layout = layout_of<P>;
    static constexpr std::size_t position =
        position_of(layout::facts, Claim, part_kind::claim, part_kind::claim);
    static constexpr bool is_sweep = layout::facts[position].form == solver::kind::lambda;
    using bound = binding<layout, position>;

    static constexpr const auto& part() { return hana::at_c<position>(P.parts); }

    static constexpr auto refute(bool waits_for_row, std::uint64_t nodes) {
        constexpr auto inputs =
            std::size_t{layout::all.declarations} + std::size_t{layout::all.rules};
        return [=]<std::size_t... Index>(std::index_sequence<Index...> /*all*/) {
            return model(
                hana::at_c<position_of(layout::facts, Index, part_kind::variable, part_kind::rule)>(
                    P.parts)...,
                broken(waits_for_row), node_budget{nodes});
        }(std::make_index_sequence<inputs>{});
    }

    /// The model's, unless that is sure to run out.
    static constexpr std::uint64_t budget() {
        if constexpr (is_sweep && layout::all.rules == 0)
            if (P.max_nodes > short_sweep_nodes &&
                named_inputs(
                    resolve<layout>(typename std::remove_cvref_t<decltype(part())>::names{},
                                    typename layout::declaration_indices{})) /
                        (solver::cost::per_node / solver::cost::test_in_range) >
                    P.max_nodes)
                return short_sweep_nodes;
        return P.max_nodes;
    }

    /// Whether the codes are a row that breaks the claim, by the evaluator of `verify`.
    static constexpr bool is_counterexample(const typename layout::codes& value) {
        if (first_broken_rule(P, value) != no_rule) return false;
        if constexpr (is_sweep) {
            return bound::result(P.parts, value, 0, 0);
        } else {
            return bound::first_broken(P, value, strictness::of_claims) >= 0;
        }
    }

    /// Such as "exact: 0 == 4294967 is false, for ms = 4194304".
    static constexpr void describe(const typename layout::codes& value, auto& put) {
        bool is_read[layout::variable_count]{};
        write_text(put, part().name), write_text(put, ": ");
        if constexpr (is_sweep) {
            write_text(put, "it returns false");
        } else {
            bound::write_failure(P, value, is_read, put);
        }
        write_row(value, is_read, put);
    }

    static constexpr void describe_fault(const typename layout::codes& value, auto& put) {
        bool is_read[layout::variable_count]{};
        write_text(put, part().name), write_text(put, ": a lambda faults");
        write_row(value, is_read, put);
    }

private:
    /// Of many variables, it leaves out those that have their first value, unless they are marked.
    static constexpr void write_row(const typename layout::codes& value, bool* is_shown,
                                    auto& put) {
        constexpr int few_variables = 8;
        bool shows_all = true;
        for (int v = 0; v != layout::variable_count; ++v) {
            is_shown[v] = is_shown[v] || layout::variable_count <= few_variables ||
                          value[v] != P.code_in(v, 0);
            shows_all = shows_all && is_shown[v];
        }
        write_inputs(P, value, [is_shown](int v) { return is_shown[v]; }, put);
        if (!shows_all) write_text(put, ", with any other input at its first value");
    }

    template <reference... Name>
    static constexpr std::uint64_t named_inputs(references<Name...> /*names*/) {
        std::uint64_t inputs = 1;
        for (int v = 0; v != layout::variable_count; ++v)
            if (((static_cast<std::size_t>(v) - Name.variable < Name.count) || ...))
                inputs = solver::times(inputs, static_cast<std::uint64_t>(P.domains[v].size));
        return inputs;
    }

    static constexpr auto as_one_condition() {
        if constexpr (bound::written::count == single) {
            return part().written;
        } else {
            return reduced<true>(operation::least, part().written);
        }
    }

    static constexpr auto broken([[maybe_unused]] bool waits_for_row) {
        if constexpr (is_sweep) {
            return typename std::remove_cvref_t<decltype(part())>::broken{part().name, part().test,
                                                                          waits_for_row};
        } else {
            // Small sizes are rounded up, so that claims share one instantiation of the solver.
            constexpr int size = room_for_negation(as_one_condition());
            return require(part().name, negation_of<(size < 128 ? 128 : size)>(as_one_condition()));
        }
    }
};

template <const auto& P, int Claim, bool WaitsForRow = false>
inline constexpr auto refutation =
    claim_of<P, Claim>::refute(WaitsForRow, claim_of<P, Claim>::budget());

/// Whether the first codes come before the second in the order of the rows.
template <class Model>
constexpr bool precedes(const Model& m, const std::int64_t* a, const std::int64_t* b) {
    int v = 0;
    while (v != Model::variable_count && a[v] == b[v]) ++v;
    if (v == Model::variable_count || m.domains[v].step > 0)
        return v != Model::variable_count && a[v] < b[v];
    std::int64_t candidate = 0;
    while (m.code_in(v, candidate) != a[v] && m.code_in(v, candidate) != b[v]) ++candidate;
    return m.code_in(v, candidate) == a[v];
}

}  // namespace foregone::detail
