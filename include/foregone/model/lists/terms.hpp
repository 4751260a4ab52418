/// `terms`: a list made element by element.
#pragma once

#include "../../solver/constraints/precedences/precedences.hpp"
#include "../formulas/compose.hpp"

namespace foregone {
namespace detail {

template <std::size_t Count>
struct unfit_terms {
    static_assert(never<raised<Count>>,
                  "foregone: terms<N>(f) takes a function from an index to a formula or a number, "
                  "as in [=](auto i) { return x[i]; }.");
};

/// A list of conditions is how precedences are written.
template <bool Condition>
inline constexpr std::uint32_t list_needs =
    on_lists | (Condition ? needs<solver::kind::precedences> : 0);

template <class Function>
concept makes_terms =
    formula_operand<std::remove_cvref_t<std::invoke_result_t<const Function&, std::size_t>>>;

template <class Each, std::size_t... Index>
constexpr auto terms_with_sources(const auto& f, std::index_sequence<Index...> /*all*/) {
    constexpr int count = sizeof...(Index);
    using sources = typename Each::sources_type;
    const Each each[] = {Each{as_formula(f(std::size_t{Index}))}...};
    formula<Each::size, Each::is_condition, count, Each::kinds, many_sources<count, sources>> all{
        {}, {}, {{each[Index].sources...}}};
    for (int i = 0; i != count; ++i) {
        append(all.steps + i * Each::size, each[i].steps, Each::size);
        renumber(all.steps + i * Each::size, Each::size, i * sources::count);
    }
    return all;
}

template <std::size_t Count, class Each>
constexpr auto terms_of([[maybe_unused]] const auto& f) {
    if constexpr (!is_term<Each>) {
        return refused_formula{};
    } else if constexpr (Count > most_steps / Each::size) {
        return refuse<too_many_terms<static_cast<std::int64_t>(Count) * Each::size>>();
    } else if constexpr (Each::sources_type::count != 0 && Count != 0) {
        return terms_with_sources<Each>(f, std::make_index_sequence<Count>{});
    } else {
        formula<Each::size, Each::is_condition, int{Count},
                list_needs<Each::is_condition> | (Count == 0 ? 0 : Each::kinds)>
            all{};
        for (std::size_t i = 0; i != Count; ++i)
            append(all.steps + i * Each::size, as_formula(f(+i)).steps, Each::size);
        return all;
    }
}

template <class... F>
constexpr auto list_of([[maybe_unused]] const F&... f) {
    if constexpr (((F::size == 0) || ...)) {
        return refused_formula{};
    } else if constexpr (((F::count != single) || ...)) {
        return refuse<term_wanted<((F::count != single) || ...)>>();
    } else {
        constexpr int size = [] {
            int most = 1;
            for (const int one : {1, F::size...}) most = one > most ? one : most;
            return most;
        }();
        formula<size, (F::is_condition && ...), sizeof...(F),
                (list_needs<(F::is_condition && ...)> | ... | F::kinds),
                joined_t<typename F::sources_type...>>
            all{{}, {}, joined(f.sources...)};
        for (formula_step& step : all.steps) step = step_for(operation::padding);
        [[maybe_unused]] int end = 0;
        [[maybe_unused]] int earlier = 0;
        // The padding comes first, so that each element ends in its own last step.
        ((end += size, append(all.steps + end - F::size, f.steps, F::size),
          renumber(all.steps + end - F::size, F::size, earlier), earlier += F::sources_type::count),
         ...);
        return all;
    }
}

}  // namespace detail

/// The list `f(0)` to `f(Count - 1)`. The index is a `std::size_t`.
template <std::size_t Count, class Function>
constexpr auto terms([[maybe_unused]] const Function& f) {
    using namespace detail;
    if constexpr (breaks_on<Function, std::size_t>()) {
        return refused_formula{};
    } else if constexpr (!makes_terms<Function>) {
        return refuse<unfit_terms<Count>>();
    } else if constexpr (Count != 0 && !takes_unchanged<Function>(Count - 1)) {
        return refuse<narrow_index<Count>>();
    } else {
        return terms_of<
            Count,
            formula_for<std::remove_cvref_t<std::invoke_result_t<const Function&, std::size_t>>>>(
            f);
    }
}

/// The list of its arguments.
template <detail::formula_operand... X>
constexpr auto terms(const X&... x) {
    return detail::list_of(detail::as_formula(x)...);
}

}  // namespace foregone
