/// A column that a lambda computes.
#pragma once

#include "../formulas/formula_type.hpp"

namespace foregone {
namespace detail {

template <class Stored>
struct unfit_result {
    static_assert(
        never<Stored>,
        "foregone: this output's lambda gives something that its type cannot be made of.");
};

template <class Layout, std::size_t Position, class Stored, class Function, reference... Name>
struct output_binding : plain_binding<Layout> {
    using calls = call_with<Function, from_variables<Layout, false, Name>...>;

    static constexpr bool has_broken_body() {
        return breaks_on<Function, argument_for<Layout, Name>...>();
    }

    static constexpr bool well_formed =
        std::is_invocable_v<const Function&, argument_for<Layout, Name>...>;
    using misfit =
        std::conditional_t<requires(const Function& f, argument_for<Layout, Name>... value) {
            static_cast<Stored>(f(value...));
        }, void, unfit_result<Stored>>;

    static constexpr Stored value(const typename Layout::tuple& parts,
                                  const typename Layout::codes& codes, [[maybe_unused]] int number,
                                  [[maybe_unused]] solver::mistake& flaw) {
        const auto result =
            hana::at_c<Position>(parts).compute(Layout::template read<Name>(parts, codes)...);
        if constexpr (numeric<Stored>) {
            if (!fits<Stored>(result)) {
                solver::fault why = solver::fault::output_too_large;
                if constexpr (std::is_floating_point_v<decltype(result)>)
                    if (is_in_range<decltype(as_number(Stored{}))>(result))
                        why = solver::fault::output_not_whole;
                if (flaw.kind == solver::fault::none) flaw = {why, number};
                return {};
            }
        }
        return static_cast<Stored>(result);
    }
};

template <text Label, class Stored, class Function, text... Name>
struct lambda_output {
    static constexpr auto label = Label;
    static constexpr std::size_t count = 1;
    static constexpr bool is_array = false;
    static constexpr part_facts facts{.kind = part_kind::output,
                                      .declared = {label.view(), 0, false}};
    using stored = Stored;
    using names = name_list<Name...>;

    Function compute;

    template <class Layout, std::size_t Position, reference... Found>
    static output_binding<Layout, Position, Stored, Function, Found...> bind(references<Found...>);
};

}  // namespace detail

/// One more column of the row: `compute` of the variables that are named, or of all.
template <detail::text Label, detail::storable Stored, detail::text... Name,
          detail::copyable Function>
    requires(!detail::formula_operand<Function>)
constexpr detail::lambda_output<Label, Stored, Function, Name...> output(Function compute) {
    return {compute};
}

}  // namespace foregone
