/// Has the compiler run the searches that shrink an unsolvable model to a clash.
#pragma once

#include "../../problem/precomputed.hpp"
#include "../../solver/search/clash_shrinking.hpp"
#include "failure.hpp"

namespace foregone::detail {

template <class Job>
constexpr solver::solvability solvability_of() {
    using enum solver::solvability;
    if constexpr (is_sound<Job>) return final_state<Job>().found ? has_row : no_row;
    return sliced<Job>::outcome() == verdict::over_budget ? unknown : faults;
}

/// Takes up to `Steps` searches. Halving keeps the instantiation depth logarithmic.
template <const auto& P, auto Clash, std::size_t Steps = std::size_t{1} << 15>
constexpr auto shrink() {
    if constexpr (Clash.is_done()) {
        return held<Clash>{};
    } else if constexpr (Steps == 1) {
        return held<Clash.after(solvability_of<job_of<P, solver::goal::any, Clash.to_try()>>())>{};
    } else {
        using half = decltype(shrink<P, Clash, Steps / 2>());
        return shrink<P, half::get(), Steps / 2>();
    }
}

/// For a model that is known to have no solution.
template <const auto& P>
struct clash_finder {
    static constexpr std::size_t rule_count = type_of<P>::rule_count;
    static constexpr std::size_t variable_count = type_of<P>::variable_count;
    using part = solver::clash<rule_count, variable_count>;

    /// The first variable whose domain is empty, or `variable_count`.
    static constexpr std::size_t empty_variable = [] {
        std::size_t variable = 0;
        while (variable != variable_count && P.domains[variable].size != 0) ++variable;
        return variable;
    }();
    static constexpr bool hollow = empty_variable != variable_count;

    static constexpr part of_rules() {
        if constexpr (hollow) {
            part alone{whole_model<P>};
            for (bool& dropped : alone.part.dropped) dropped = true;
            alone.part.dropped[rule_count + empty_variable] = false;
            return alone;
        } else if constexpr (is_precomputed) {
            return marked(source::facts::clash[0]);
        } else {
            return decltype(shrink<P, part{whole_model<P>}>())::get();
        }
    }

    static constexpr part of_variables() {
        if constexpr (hollow) {
            return of_rules();
        } else if constexpr (is_precomputed) {
            return marked(source::facts::clash[1]);
        } else {
            return decltype(shrink<P, of_rules().among_variables()>())::get();
        }
    }

private:
    using source = answered_by<P, query::solvable>;
    static constexpr bool is_precomputed = requires { source::facts::clash; };

    /// A '1' for each member that is kept, or nothing if the host's budget ran out.
    static constexpr part marked(const char* marks) {
        part found{whole_model<P>, *marks != '\0'};
        for (std::size_t i = 0; marks[i] != '\0'; ++i) found.part.dropped[i] = marks[i] == '0';
        return found;
    }
};

}  // namespace foregone::detail
