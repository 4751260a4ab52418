/// The error for a model whose search ran out of budget: what it was doing, where the time went,
/// the best row so far, and what to do.
#pragma once

#include "../running/attempts.hpp"
#include "labels.hpp"

namespace foregone::detail {

/// A value that is no integer or enum shows as its position in the domain.
template <class Name, std::int64_t... Value>
struct at;
template <class...>
struct best_so_far;

/// If most of the time went to a lambda, that has a remedy of its own.
template <solver::phase Doing, bool ByLambda, class... Facts>
struct model_out_of_budget {
    using enum solver::phase;

    static_assert(Doing != finding || ByLambda,
                  "foregone: the search ran out of budget while looking for a row. Narrow the "
                  "domains, search with CMake's foregone_precompute, or add max_nodes(n).");
    static_assert(Doing != finding || !ByLambda,
                  "foregone: the search ran out of budget while looking for a row, mostly in this "
                  "lambda. A formula (formula.hpp) would prune whole ranges. Write it as one, "
                  "search with CMake's foregone_precompute, or add max_nodes(n).");
    static_assert(
        Doing != counting || ByLambda,
        "foregone: the search ran out of budget while visiting every row. Add a rule, ask "
        "for first<P>, search with CMake's foregone_precompute, or add max_nodes(n).");
    static_assert(Doing != counting || !ByLambda,
                  "foregone: the search ran out of budget while visiting every row, mostly in this "
                  "lambda. A formula (formula.hpp) would prune whole ranges. Write it as one, "
                  "search with CMake's foregone_precompute, or add max_nodes(n).");
    static_assert(
        Doing != solver::phase::ranking,
        "foregone: the search ran out of budget while ranking rows. Ask for fewer or round an "
        "objective, search with CMake's foregone_precompute, or add max_nodes(n).");
    static_assert(Doing != proving || ByLambda,
                  "foregone: the search ran out of budget while proving this row the best. If you "
                  "need no proof, ask for best_found<P>. Otherwise search with CMake's "
                  "foregone_precompute, or add max_nodes(n).");
    static_assert(Doing != proving || !ByLambda,
                  "foregone: the search ran out of budget while proving this row the best, mostly "
                  "in this lambda. A formula (formula.hpp) would prune whole ranges. Write it as "
                  "one, search with CMake's foregone_precompute, or add max_nodes(n).");
    static_assert(
        Doing != making_earliest,
        "foregone: the search ran out of budget while making its answer the earliest. No "
        "row is better than this one. If any such row will do, ask for any_best<P> or "
        "any_solution<P>. Otherwise search with CMake's foregone_precompute, or add max_nodes(n).");
};

template <const auto& P, class Job, std::size_t Position, std::size_t... Element>
at<shown<layout_of<P>::template part_at<Position>::label>,
   final_state<Job>().incumbent[layout_of<P>::template whole<Position>.variable + Element]...>*
    show_values(std::index_sequence<Element...>);

template <const auto& P, class Job, std::size_t Position>
using values_at = std::remove_pointer_t<decltype(show_values<P, Job, Position>(
    std::make_index_sequence<layout_of<P>::declared[Position].count>{}))>;

template <const auto& P, class Job, std::size_t... Index>
best_so_far<values_at<P, Job, layout_of<P>::template declaration_position<Index>>...>*
    show_incumbent(std::index_sequence<Index...>);

template <const auto& P, class Job, bool ByLambda, class... Facts>
constexpr auto with_incumbent() {
    constexpr solver::phase doing = final_state<Job>().doing();
    if constexpr (doing >= solver::phase::proving) {
        using row = decltype(show_incumbent<P, Job>(typename layout_of<P>::declaration_indices{}));
        return std::type_identity<
            model_out_of_budget<doing, ByLambda, Facts..., std::remove_pointer_t<row>>>{};
    } else {
        return std::type_identity<model_out_of_budget<doing, ByLambda, Facts...>>{};
    }
}

/// Returns something whose `type` raises the error.
template <const auto& P, class Job, class... Context>
constexpr auto explain_budget() {
    using limit = max_nodes<budget_of(P)>;
    constexpr int part = final_state<Job>().meter.costliest_part();
    if constexpr (part < 0) {
        return with_incumbent<P, Job, false, Context..., limit>();
    } else {
        return with_incumbent<P, Job, P.shapes[part].kind == solver::kind::lambda, Context...,
                              part_name<P, part>, limit>();
    }
}

}  // namespace foregone::detail
