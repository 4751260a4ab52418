/// `proven` and `counterexample`: a search for each claim, and the error that they may end in.
#pragma once

#include "../answers/ranked.hpp"
#include "../explain/verify.hpp"
#include "claim_faults.hpp"

namespace foregone {
namespace detail {

template <const auto& Model>
struct no_claims {
    static_assert(
        never<no_claims>,
        "foregone: this model has no claim to prove. A require only says which inputs count: "
        "write claim(\"name\", condition) for what must hold.");
};

template <class Reason>
struct false_claim {
    static_assert(
        never<Reason>,
        "foregone: this claim is broken. The inputs shown are its earliest counterexample.");
};

template <class Name>
struct unconfirmed_counterexample {
    static_assert(
        never<Name>,
        "foregone: the search and the check of its counterexample disagree on this claim. That "
        "is a fault in foregone: please report it.");
};

template <class Name>
struct in_claim;
struct no_input_to_prove_for;

template <bool IsSweep, class... Facts>
struct proof_out_of_budget {
    static_assert(
        IsSweep,
        "foregone: the search ran out of budget before it could prove this claim or break it. "
        "Narrow the domains, use CMake's foregone_precompute with QUERIES proven, or add "
        "max_nodes(n).");
    static_assert(
        !IsSweep,
        "foregone: this claim's lambda must be tried on every input, and those do not fit the "
        "budget. Use CMake's foregone_precompute with QUERIES proven, write the claim as a "
        "formula, or add max_nodes(n).");
};

/// Later ones take precedence in an error.
enum class claim_state : std::uint8_t { holds, undecided, broken, in_error };

template <int Variables>
struct claim_finding {
    claim_state state = claim_state::holds;
    int claim = 0;
    int undecided = -1;  ///< The first claim that is.
    std::int64_t value[Variables]{};
};

template <const auto& P, int Claim>
constexpr auto examine_claim() {
    claim_finding<type_of<P>::variable_count> found{claim_state::holds, Claim};
    [[maybe_unused]] const auto take = [&found](const std::int64_t* codes) {
        found.state = claim_state::broken;
        for (std::int64_t& code : found.value) code = *codes++;
    };
    using given = answer<refutation<P, Claim>, query::counterexample>;
    if constexpr (!can_be_searched<refutation<P, Claim>>) {
        found.state = claim_state::in_error;
    } else if constexpr (requires { sizeof(given); }) {
        if constexpr (given::total != 0) take(given::codes_of(0).value);
    } else {
        using job = typename decltype(refuting_search<P, Claim>())::job;
        if constexpr (!is_sound<job>) {
            found.state = sliced<job>::outcome() == verdict::over_budget ? claim_state::undecided
                                                                         : claim_state::in_error;
        } else if (final_state<job>().found) {
            take(final_state<job>().incumbent);
        }
    }
    return found;
}

template <const auto& P, int... Claim>
constexpr auto examine_claims(std::integer_sequence<int, Claim...> /*all*/) {
    claim_finding<type_of<P>::variable_count> worst;
    int undecided = -1;
    for (const auto& one : {examine_claim<P, Claim>()...}) {
        if (one.state == claim_state::undecided && undecided < 0) undecided = one.claim;
        if (one.state > worst.state ||
            (one.state == claim_state::broken && one.state == worst.state &&
             precedes(P, one.value, worst.value)))
            worst = one;
    }
    return worst.undecided = undecided, worst;
}

template <const auto& P>
inline constexpr auto claims_finding =
    examine_claims<P>(std::make_integer_sequence<int, layout_of<P>::all.claims>{});

template <const auto& P>
inline constexpr sentence counterexample_sentence = [] {
    sentence all;
    return claim_of<P, claims_finding<P>.claim>::describe(claims_finding<P>.value, all), all;
}();

template <const auto& P, int Claim>
using claim_name = in_claim<shown<text_of<std::string_view{claim_of<P, Claim>::part().name}.size()>(
    claim_of<P, Claim>::part().name)>>;

/// Without rules, that takes no search.
template <const auto& P>
constexpr bool has_input() {
    if constexpr (type_of<P>::rule_count == 0) {
        return !clash_finder<P>::hollow;
    } else {
        return solvable<P>;
    }
}

template <const auto& P>
struct counterexample_codes {
    static constexpr const auto& codes_of(std::size_t /*rank*/) { return claims_finding<P>; }
};

/// Returns something whose `type` raises the error, if there is one. A counterexample is an error
/// only if a proof is wanted.
template <const auto& P, bool WantsProof>
constexpr auto explain_claims() {
    if constexpr (!sound_problem<P> || !is_model<type_of<P>>) {
        return std::type_identity<refused_part>{};
    } else if constexpr (layout_of<P>::all.claims == 0) {
        return std::type_identity<no_claims<P>>{};
    } else {
        constexpr claim_state state = claims_finding<P>.state;
        constexpr int number = claims_finding<P>.claim;
        constexpr int undecided = claims_finding<P>.undecided;
        if constexpr (state == claim_state::in_error) {
            return explain_refutation<P, number>();
        } else if constexpr (state == claim_state::broken &&
                             !claim_of<P, number>::is_counterexample(claims_finding<P>.value)) {
            return std::type_identity<unconfirmed_counterexample<claim_name<P, number>>>{};
        } else if constexpr (state == claim_state::broken && WantsProof) {
            return std::type_identity<false_claim<reason<counterexample_sentence<P>>>>{};
        } else if constexpr (undecided >= 0) {
            return std::type_identity<
                proof_out_of_budget<claim_of<P, undecided>::is_sweep, claim_name<P, undecided>,
                                    max_nodes<budget_of(P)>>>{};
        } else if constexpr (!WantsProof) {
            return std::type_identity<std::true_type>{};
        } else if constexpr (!has_input<P>()) {
            return explain_unsolvable<P, no_input_to_prove_for>();
        } else {
            return std::type_identity<std::true_type>{};
        }
    }
}

template <const auto& P>
constexpr auto earliest_counterexample() {
    using error = typename decltype(explain_claims<P, false>())::type;
    using raised_error [[maybe_unused]] = raised<sizeof(error)>;
    using result = std::optional<row_t<type_of<P>>>;
    if constexpr (!std::is_same_v<error, std::true_type>) {
        return result{std::in_place};
    } else if constexpr (claims_finding<P>.state == claim_state::holds) {
        return result{};
    } else {
        return result{rows_from<P, counterexample_codes<P>, 1>()[0]};
    }
}

/// A model that has had an error gets no second one. The compiler quotes this line.
// clang-format off
template <const auto& P>
concept claimed_model = bool{is_model<type_of<P>> || std::is_same_v<type_of<P>, unusable_model>};  // foregone: pass a named result of model(...).
// clang-format on

}  // namespace detail

/// `true` if every claim holds in every row. Otherwise an error that shows the earliest
/// counterexample. It is an error too if the model has no row, or no claim.
template <const auto& Model>
    requires detail::claimed_model<Model>
inline constexpr bool proven =
    detail::report<typename decltype(detail::explain_claims<Model, true>())::type>();

/// A `std::optional` of the earliest row that breaks a claim.
template <const auto& Model>
    requires detail::claimed_model<Model>
inline constexpr auto counterexample = detail::earliest_counterexample<Model>();

}  // namespace foregone
