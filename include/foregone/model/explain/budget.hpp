/// The error for a model whose search ran out of budget: where the time went, and what to do.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "../../search/diagnostics.hpp"
#include "../../search/slices.hpp"
#include "../../solver/outline.hpp"
#include "../../solver/state.hpp"
#include "../attempts.hpp"
#include "labels.hpp"

namespace foregone::detail {

template <class Name, std::int64_t Value>
struct at;
template <class...>
struct best_so_far;

enum class sink : std::uint8_t { lambda, formula, all_different, rows };

template <sink Kind, class... Facts>
struct model_out_of_budget {
    static_assert(
        Kind != sink::lambda,
        "foregone: the search ran out of budget, mostly in this lambda, which can only be "
        "tried value by value. A formula (formula.hpp) would prune whole ranges. Write it "
        "as one, narrow the domains, or add max_nodes(n).");
    static_assert(
        Kind != sink::formula,
        "foregone: the search ran out of budget, mostly in this formula. Its bounds prune "
        "best if it has each variable once. Simplify it, narrow the domains, or add "
        "max_nodes(n).");
    static_assert(Kind != sink::all_different,
                  "foregone: the search ran out of budget, mostly in this all_different. Add rules "
                  "that leave fewer arrangements, ask for first<P>, or add max_nodes(n).");
    static_assert(Kind != sink::rows,
                  "foregone: the search ran out of budget, on more rows than it can visit. Add a "
                  "rule, ask for first<P>, or add max_nodes(n).");
};

/// The part that most of the work went to, or -1 if none had any.
template <class State>
constexpr int dearest_part(const State& s) {
    int dearest = -1;
    std::int64_t most = 0;
    for (int part = 0; const std::int64_t spent : s.spent) {
        if (spent > most) most = spent, dearest = part;
        ++part;
    }
    return dearest;
}

/// The `index`-th slot for which the leader has a value, or the number of slots.
template <class State>
constexpr std::size_t led_slot(const State& s, std::size_t index) {
    int slot = 0;
    while (slot != State::slots && (s.component[slot] > s.current || index-- != 0)) ++slot;
    return static_cast<std::size_t>(slot);
}

template <const auto& P, class Job, std::size_t... Index>
best_so_far<at<shown<slot_label<P, led_slot(final_state<Job>(), Index)>>,
               final_state<Job>().leader[led_slot(final_state<Job>(), Index)]>...>*
    show_leader(std::index_sequence<Index...>);

template <const auto& P, class Job, sink Kind, class... Facts>
constexpr auto with_leader() {
    if constexpr (final_state<Job>().ranking && final_state<Job>().led) {
        constexpr std::size_t count = [] {
            std::size_t known = 0;
            while (known != most_shown &&
                   led_slot(final_state<Job>(), known) != final_state<Job>().slots)
                ++known;
            return known;
        }();
        using leader = decltype(show_leader<P, Job>(std::make_index_sequence<count>{}));
        return std::type_identity<
            model_out_of_budget<Kind, Facts..., std::remove_pointer_t<leader>>>{};
    } else {
        return std::type_identity<model_out_of_budget<Kind, Facts...>>{};
    }
}

/// Returns something whose `type` raises the error.
template <const auto& P, class Job, class... Context>
constexpr auto explain_budget() {
    using limit = max_nodes<Job::budget()>;
    constexpr int part = dearest_part(final_state<Job>());
    if constexpr (part < 0) {
        return with_leader<P, Job, sink::rows, Context..., limit>();
    } else {
        constexpr solver::part_form form = P.shapes[part].form;
        constexpr sink kind = form == solver::part_form::formula    ? sink::formula
                              : form == solver::part_form::distinct ? sink::all_different
                                                                    : sink::lambda;
        return with_leader<P, Job, kind, Context..., part_name<P, part>, limit>();
    }
}

}  // namespace foregone::detail
