/// The model whose best row is the nearest miss: one rule has become its first objective.
#pragma once

#include "../assembly/assemble.hpp"
#include "../evaluation/comparisons.hpp"
#include "../parts/formula_parts.hpp"
#include "nearest_miss.hpp"

namespace foregone::detail {

/// How far the worst comparison falls short, or 0. With no `to`, it only counts the steps.
template <class Formula>
constexpr int write_miss(const Formula& f, formula_step* to) {
    int size = 0;
    const auto add = [&size, to](const formula_step& step) {
        to == nullptr ? ++size : (to[size] = step, ++size);
    };
    const formula_step zero = as_formula(0).steps[0];
    add(zero);
    for_each_comparison(f, [&, &f = f](const comparison& c) {
        for (int i = c.left.first; i != c.right.end; ++i) add(f.steps[i]);
        add(step_for(operation::difference));
        if (c.op >= operation::equal) add(step_for(operation::magnitude));
        if (c.op == operation::unequal) add(zero), add(step_for(operation::least));
        add(step_for(operation::greatest));
    });
    return size;
}

template <const auto& P, int Rule>
struct miss_of {
    using layout = layout_of<P>;
    using rule = typename type_of<P>::template at<Rule>;
    using written = typename rule::written;

    static constexpr bool compares =
        for_each_comparison(rule::formula_in(P), [](const comparison& /*c*/) {});
    static constexpr int size = write_miss(rule::formula_in(P), nullptr);

    /// With `<` or `!=`, a row can break the rule and still miss it by 0. One that keeps it is
    /// nearer.
    static constexpr bool is_strict = [] {
        bool found = false;
        for_each_comparison(rule::formula_in(P), [&found](const comparison& c) {
            found = found || c.op == operation::less || c.op == operation::unequal;
        });
        return found;
    }();

    /// Whether its model is within the limit on terms.
    static constexpr bool fits =
        layout::items_of(solver::kind::formula) + 3 * size + 8 <= most_steps;

    /// The rule stays only to keep out the rows in which it divides by zero.
    static constexpr auto build(std::uint64_t nodes) {
        formula<size, false, single, written::kinds, typename written::sources_type> miss{
            {}, {}, rule::formula_in(P).sources};
        write_miss(rule::formula_in(P), miss.steps);
        return [&]<std::size_t... Position>(std::index_sequence<Position...> /*all*/) {
            if constexpr (!is_strict) {
                return model(minimize(miss), part<Position>(miss)..., node_budget{nodes});
            } else if constexpr (written::count == single) {
                return model(minimize(miss), minimize(-rule::formula_in(P)),
                             part<Position>(miss)..., node_budget{nodes});
            } else {
                return model(minimize(miss),
                             minimize(-reduced<false>(operation::least, rule::formula_in(P))),
                             part<Position>(miss)..., node_budget{nodes});
            }
        }(std::make_index_sequence<std::size(layout::facts)>{});
    }

    static constexpr double distance(const auto& missing, const auto& values) {
        return to_double(
            std::remove_cvref_t<decltype(missing)>::template at<layout::all.rules>::rank(
                missing, values, true));
    }

    /// Such as "accurate: the nearest is 0.0355, and the limit is 0.02, with samples = 8, divisor =
    /// 9".
    static constexpr void describe(const typename layout::codes& value, auto& put) {
        margin worst{};
        for_each_margin<Rule>(P, value, [&worst](const margin& one) {
            if (worst.room.bottom == 0 || !(worst.room < one.room)) worst = one;
        });
        write_text(put, P.rule_names[Rule]);
        write_text(put, ": the nearest is ");
        write_real(put, to_double(worst.value),
                   digits_for(to_double(worst.value), to_double(worst.room)));
        write_text(put, ", and the limit is ");
        write_real(put, to_double(worst.limit));

        bool is_read[layout::variable_count]{};
        for (int i = worst.of.left.first; i != worst.of.right.end; ++i)
            if (const int v = variable_of<layout>(rule::formula_in(P).steps[i]); v >= 0)
                is_read[v] = true;
        solver::mistake ignored{};
        int shown = 0;
        for_each_value(
            P, P.row_at(value, ignored), [&, &put = put](const auto& name, const auto& one) {
                if (name.number < 0 || !is_read[name.number] || shown++ > most_values) return;
                write_text(put, shown == 1 ? ", with " : shown <= most_values ? ", " : " and more");
                if (shown <= most_values)
                    name.write(put), write_text(put, " = "), write_value(put, one);
            });
    }

private:
    static constexpr int most_values = 6;

    /// At least three, and enough to show the gap.
    static constexpr int digits_for(double value, double gap) {
        int digits = 3;
        for (gap *= -10; gap < (value < 0 ? -value : value) && digits != shown_digits; gap *= 10)
            ++digits;
        return digits;
    }

    template <std::size_t Position>
    static constexpr decltype(auto) part([[maybe_unused]] const auto& miss) {
        if constexpr (Position == position_of_number(layout::facts, layout::all, Rule)) {
            return require(P.rule_names[Rule], miss >= 0);
        } else {
            return hana::at_c<Position>(P.parts);
        }
    }
};

}  // namespace foregone::detail
