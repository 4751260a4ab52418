/// A mistake in a model that only its values show. It ends a search.
#pragma once

#include <cstdint>

namespace foregone::detail::solver {

enum class fault : std::uint8_t {
    none,
    not_finite,
    unknown_variable,

    two_domains,
    narrow_parameter,
    remainder_not_whole,
    not_whole,
    no_such_element,
    chained_equality,
    grown_in_loop,
    negative_amount,
    bad_period,
    longer_than_period,
    too_wide,
    divides_by_zero,
    output_not_whole,
    output_too_large,
    domain_too_large,
    domain_not_stored,
    domain_beyond_int64,
    domain_too_wide,
};

/// `part` is a rule, an objective or, past those, an output. For a domain it is the position of
/// the declaration in the model.
struct mistake {
    fault kind;
    int part;
};

/// An operand of a rule over lists, as the check for mistakes sees it. Past 2^53, `value` is
/// rounded.
struct constant_operand {
    bool is_constant;
    double value;
};

/// One in a list of items, with the first that has it.
struct item_fault {
    fault kind;
    int item;
};

}  // namespace foregone::detail::solver
