/// The search for a claim's counterexample, and the error if that ends in a mistake or a fault. A
/// fault in the user's code shows its input.
#pragma once

#include "../running/model_queries.hpp"
#include "refutation.hpp"

namespace foregone::detail {

template <const auto& Refutation>
struct refuting {
    static constexpr const auto& model = Refutation;
    using job = job_of<Refutation, solver::goal::first>;
};

/// A lambda that faults may have been called on values that no row has, and then gets another try.
template <const auto& P, int Claim>
constexpr auto refuting_search() {
    if constexpr (claim_of<P, Claim>::is_sweep && type_of<P>::rule_count != 0) {
        constexpr bool faults =
            sliced<typename refuting<refutation<P, Claim>>::job>::outcome() == verdict::faulty;
        return refuting<refutation<P, Claim, faults>>{};
    } else {
        return refuting<refutation<P, Claim>>{};
    }
}

template <const auto& Model>
concept can_be_searched = is_model<type_of<Model>> && model_queries::is_fit<Model>;

/// The `Step`-th of the inputs that a guarded search was about to test. Later variables have their
/// first values.
template <class Search, int Step>
inline constexpr auto stuck_input = [] {
    constexpr const auto& m = Search::model;
    struct {
        int variable;
        std::int64_t value[type_of<m>::variable_count];
    } input{};
    std::int64_t from = 0;
    const auto& s = final_state<typename Search::job>();
    for (int v = 0; v != type_of<m>::variable_count; ++v) input.value[v] = s.value[v];
    input.variable = s.next_tested(m, input.value, from);
    const std::int64_t last = m.domains[input.variable].size - 1;
    input.value[input.variable] =
        m.code_in(input.variable, from + Step < last ? from + Step : last);
    for (int v = input.variable + 1; v != type_of<m>::variable_count; ++v)
        input.value[v] = m.code_in(v, 0);
    return input;
}();

template <class Search, int Step>
concept faults_at = !requires {
    typename std::integral_constant<int,
                                    rule_broken_at(Search::model, stuck_input<Search, Step>.value,
                                                   stuck_input<Search, Step>.variable)>;
};

/// A step tests 64 inputs. This is the first that faults, or 64.
template <class Search, int Step = 0>
constexpr int faulting_step() {
    if constexpr (Step == 64) {
        return 64;
    } else if constexpr (faults_at<Search, Step>) {
        return Step;
    } else {
        return faulting_step<Search, Step + 1>();
    }
}

template <const auto& P, int Claim, class Search, int Step>
inline constexpr sentence fault_sentence = [] {
    sentence all;
    return claim_of<P, Claim>::describe_fault(stuck_input<Search, Step>.value, all), all;
}();

/// The calls run again, unguarded, and the compiler reports the fault in its own words.
template <class Reason, const auto& P, int Claim, int Step>
struct fault_in_claim {
    using search = decltype(refuting_search<P, Claim>());
    static constexpr auto step = rule_broken_at(search::model, stuck_input<search, Step>.value,
                                                stuck_input<search, Step>.variable);
    using error = raised<sizeof(step)>;
};

/// Returns something whose `type` raises the error.
template <const auto& P, int Claim>
constexpr auto explain_refutation() {
    if constexpr (!is_model<type_of<refutation<P, Claim>>>) {
        return std::type_identity<refused_part>{};
    } else if constexpr (!can_be_searched<refutation<P, Claim>>) {
        return std::type_identity<model_queries::unfitness<refutation<P, Claim>>>{};
    } else {
        using search = decltype(refuting_search<P, Claim>());
        using job = typename search::job;
        // NOLINTNEXTLINE(bugprone-branch-clone): the second condition must not be instantiated otherwise.
        if constexpr (sliced<job>::outcome() != verdict::faulty || final_state<job>().eager) {
            return explain_job<search::model, job>();
        } else if constexpr (constexpr int step = faulting_step<search>(); step == 64) {
            return explain_job<search::model, job>();
        } else {
            return std::type_identity<
                fault_in_claim<reason<fault_sentence<P, Claim, search, step>>, P, Claim, step>>{};
        }
    }
}

}  // namespace foregone::detail
