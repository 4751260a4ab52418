/// `no_overlap`, with `.on` and `.every`.
#pragma once

#include "../../solver/constraints/no_overlap/task_ordering.hpp"
#include "../evaluation/plain_value.hpp"
#include "items.hpp"

namespace foregone {
namespace detail {

template <>
struct plain_rule<solver::kind::no_overlap> {
    static constexpr bool holds(const compound_facts& f, const plain_number* x, int count,
                                const auto& /*entry*/) {
        return collision(f, x, count).later < 0;
    }

    static constexpr item_pair collision(const compound_facts& f, const plain_number* x,
                                         int /*count*/) {
        const int n = f.rows;
        const int resources = n * (f.columns / 4);
        const int periods = n * (f.columns % 4);
        for (int i = 0; i != n; ++i) {
            const wide& length = x[n + i].top;
            if (length.sign() < 0 || (periods != 0 && x[periods + i].top < length)) return {i, i};
            for (int j = 0; j != i && length.sign() != 0; ++j) {
                if (x[n + j].top.sign() == 0 ||
                    (resources != 0 && !(x[resources + i].top == x[resources + j].top)))
                    continue;
                wide gap = x[j].top - x[i].top;
                if (periods != 0) {
                    // To the first repeat that ends after this one starts.
                    const wide cycle{common_factor(x[periods + i].top.magnitude(),
                                                   x[periods + j].top.magnitude()),
                                     false};
                    gap = gap - cycle * floor_of({gap + x[n + j].top - 1, cycle}).top;
                }
                if (gap < length && (gap + x[n + j].top).sign() > 0) return {j, i};
            }
        }
        return {};
    }
};

template <bool Twice>
struct given_twice {
    static_assert(!Twice, "foregone: no_overlap takes .on and .every once each.");
};

/// A resource may be a scoped enumerator.
template <class List>
constexpr auto as_resources(const List& list) {
    if constexpr (formula_operand<List>) {
        return as_formula(list);
    } else if constexpr (std::is_enum_v<List>) {
        return as_formula(as_number(list));
    } else {
        std::array<std::int64_t, array_shape<List>::size> codes{};
        for (std::size_t i = 0; i != codes.size(); ++i)
            codes[i] = static_cast<std::int64_t>(list[i]);
        return as_formula(codes);
    }
}

namespace algebra {

/// `Resources` and `Periods` are their places among its lists, or 0.
template <class Formula, int Items, int Resources = 0, int Periods = 0>
struct intervals : Formula {
    /// Only intervals with equal resources must be apart.
    template <class List>
        requires formula_operand<List> || std::is_enum_v<List> ||
                 std::is_enum_v<typename array_shape<List>::item>
    [[nodiscard]] constexpr auto on(const List& resources) const {
        return with < Periods == 0 ? 2 : 3, Periods, Resources != 0 > (as_resources(resources));
    }

    /// Each interval repeats for ever, both ways, with its constant period.
    template <formula_operand List>
    [[nodiscard]] constexpr auto every(const List& periods) const {
        return with < Resources, Resources == 0 ? 2 : 3, Periods != 0 > (as_formula(periods));
    }

private:
    template <int Where, int When, bool Twice, class F>
    [[nodiscard]] constexpr auto with([[maybe_unused]] const F& list) const {
        if constexpr (Formula::size == 0 || !passes<Formula, !Twice, given_twice<Twice>>()) {
            return intervals<refused_formula, 0>{};
        } else if constexpr (!are_alike<formula<1, false, Items>, F>()) {
            return intervals<refused_formula, 0>{};
        } else {
            constexpr solver::overlap_lists lists{Where, When};
            Formula earlier = *this;
            earlier.steps[Formula::size - 1] = step_for(operation::padding);
            const auto all = gathered<true, 0>(
                items_step(solver::kind::no_overlap, lists.count() * Items, Items, lists.columns()),
                no_sources{}, earlier, for_each_item<Items>(list));
            return intervals<std::remove_const_t<decltype(all)>, Items, Where, When>{all};
        }
    }
};

}  // namespace algebra
}  // namespace detail

/// The condition that no two intervals from `start` to before `start + length` share a point. One
/// of length 0 occupies nothing.
template <detail::formula_operand Starts, detail::formula_operand Lengths>
constexpr auto no_overlap([[maybe_unused]] const Starts& starts,
                          [[maybe_unused]] const Lengths& lengths) {
    using namespace detail;
    constexpr solver::kind kind = solver::kind::no_overlap;
    constexpr int n = formula_for<Starts>::count;
    if constexpr (are_items<formula_for<Starts>, formula_for<Lengths>>()) {
        const auto all = gathered<true, with_precedences<kind>>(
            items_step(kind, 2 * n, n), no_sources{}, as_formula(starts),
            for_each_item<n>(as_formula(lengths)));
        return algebra::intervals<std::remove_const_t<decltype(all)>, n>{all};
    } else {
        return algebra::intervals<refused_formula, 0>{};
    }
}

}  // namespace foregone
