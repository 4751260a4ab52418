/// The errors for mistakes in domains and formulas that only their values show.
#pragma once

#include "labels.hpp"

namespace foregone::detail {

template <solver::fault Kind, class... Where>
struct bad_formula {
    using enum solver::fault;

    static_assert(Kind != not_finite,
                  "foregone: this formula has a NaN or an infinity in it. Use finite numbers.");
    static_assert(
        Kind != unknown_variable,
        "foregone: this formula uses a variable or element that the model lacks. Pass the "
        "variable to model(...), and keep an index below its vars' size.");
    static_assert(Kind != two_domains,
                  "foregone: this formula uses a variable that has the name of one in the model, "
                  "but another domain "
                  "or length. Give each variable a name of its own, and pass each to model(...).");
    static_assert(Kind != narrow_parameter,
                  "foregone: a lambda's parameter cannot hold every value of this variable or "
                  "index, and would cut or round "
                  "one. Take it as auto, and cast inside the lambda if that is meant.");
    static_assert(Kind != remainder_not_whole,
                  "foregone: this formula takes % of a value that may not be whole. Multiply the "
                  "division out, or round it with floor or ceil.");
    static_assert(Kind != not_whole,
                  "foregone: this formula has an index, a shift, a time, a size, a bit operation "
                  "or an integer_cast of a value that may not be "
                  "whole. Round it with floor or ceil, or use a smaller unit.");
    static_assert(Kind != no_such_element,
                  "foregone: this formula takes an element past the end of a list. Keep the index "
                  "below the list's length.");
    static_assert(Kind != chained_equality,
                  "foregone: a comparison cannot be compared again, as in a == b == c. Write a == "
                  "b && b == c or, if it is meant, c == (a == b).");
    static_assert(Kind != grown_in_loop,
                  "foregone: a formula cannot be added up in a loop. Write sum(terms<N>([=](auto "
                  "i) { return ...; })).");
    static_assert(
        Kind != negative_amount,
        "foregone: this element has a negative length, demand or size. Make it 0 or more.");
    static_assert(Kind != bad_period,
                  "foregone: this element's period is below 1, above 2^63, or no constant. Give "
                  "every task a constant period in that range.");
    static_assert(Kind != longer_than_period,
                  "foregone: this task is longer than its own period, so it would overlap itself. "
                  "Check that both are in the same unit.");
    static_assert(Kind != too_wide,
                  "foregone: a numerator or denominator in this formula needs over 512 bits. Use "
                  "fewer factors, or numbers nearer to 1.");
    static_assert(
        Kind != divides_by_zero,
        "foregone: this formula divides by zero in a row that the rules allow. Add a rule "
        "that the divisor is not 0, and that an index of at is inside its list.");
    static_assert(
        Kind != output_not_whole,
        "foregone: this output is not whole in some row, and its type is an integer. Round "
        "it with floor or ceil, or store a double.");
    static_assert(
        Kind != output_too_large,
        "foregone: this output does not fit its type in some row. Widen the type, or add a "
        "rule that keeps it in range.");
};

template <solver::fault Kind, class... Where>
struct bad_domain {
    using enum solver::fault;

    static_assert(Kind != domain_too_large,
                  "foregone: this domain has over 2^32 values. Narrow it.");
    static_assert(Kind != domain_not_stored,
                  "foregone: the domain does not fit the stored type, which would cut or round a "
                  "value. Widen that type.");
    static_assert(Kind != domain_beyond_int64,
                  "foregone: the domain does not fit int64_t, which rules receive.");
    static_assert(Kind != domain_too_wide,
                  "foregone: this domain's ends are over 2^63 apart. Narrow it.");
};

/// Returns something whose `type` raises the error for `Mistake`, if there is one.
template <const auto& P, solver::fault Kind, int Part, class... Context>
constexpr auto explain_mistake() {
    if constexpr (Kind == solver::fault::none) {
        return std::type_identity<std::true_type>{};
    } else if constexpr (Kind >= solver::fault::domain_too_large) {
        using declared = typename layout_of<P>::template part_at<Part>;
        return std::type_identity<
            bad_domain<Kind, Context..., variables<shown<declared::label>>>>{};
    } else if constexpr (Kind >= solver::fault::unknown_variable &&
                         Kind <= solver::fault::narrow_parameter) {
        constexpr std::string_view name = P.culprit;
        return std::type_identity<bad_formula<Kind, Context..., part_name<P, Part>,
                                              variables<shown<text_of<name.size()>(name)>>>>{};
    } else if constexpr (P.culprit_variable >= 0) {
        return std::type_identity<
            bad_formula<Kind, Context..., part_name<P, Part>, at_element<P.culprit_item>,
                        variables<shown<variable_label<P, P.culprit_variable>>>>>{};
    } else if constexpr (P.culprit_item >= 0) {
        return std::type_identity<
            bad_formula<Kind, Context..., part_name<P, Part>, at_element<P.culprit_item>>>{};
    } else {
        return std::type_identity<bad_formula<Kind, Context..., part_name<P, Part>>>{};
    }
}

template <const auto& P, solver::fault Kind, int Part, class... Context>
using mistake_error = typename decltype(explain_mistake<P, Kind, Part, Context...>())::type;

/// For the plain functions, which cannot name the part.
constexpr void stop_on(const solver::mistake& found) {
    if (found.kind != solver::fault::none)
        misuse("foregone: a domain or formula is wrong, or a lambda. Ask first<P> to see how.");
}

}  // namespace foregone::detail
