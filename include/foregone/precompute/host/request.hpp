/// What one call of `foregone_precompute` asks for, and what it comes to.
#pragma once

#include <initializer_list>
#include <optional>

#include "../../problem/precomputed.hpp"
#include "search/subproblems.hpp"
#include "system/faults.hpp"

namespace foregone::detail::host {

struct request {
    bool count = false, solutions = false, first = false, best = false;
    bool pareto_rows = false, best_found = false, nearest_miss = false;
    bool any_solution = false, any_best = false, proven = false, counterexample = false;
    bool c_output = false, report = false;
    bool several = false;         ///< It has `PROBLEMS`.
    bool overflow_stops = false;  ///< The target's compiler refuses a floating-point overflow.
    bool little_endian = false;   ///< The target is known to be.
    bool native = false;          ///< The host's compiler is the target's.
    std::uint64_t best_rows = 0;
    std::uint64_t nodes = 0;  ///< Of `best_found`, or 0 for the model's own budget.

    [[nodiscard]] constexpr bool ranks() const {
        return best_rows != 0 || pareto_rows || best_found || any_best;
    }
    [[nodiscard]] constexpr bool proves() const { return proven || counterexample; }
    [[nodiscard]] constexpr bool needs_a_row() const {
        return first || best || best_found || any_solution || any_best;
    }
};

struct spellings {
    std::initializer_list<const char*> problems;
    const char* header;
    const char* c_name;
    const char* report = nullptr;
};

/// A check that has failed stops the build before any output but one that `writes_failures`.
template <class Writer>
void write_with(const spellings& names, auto&... jobs) {
    if constexpr (!requires { Writer::writes_failures; })
        for (const std::string& failure : {jobs.failure()...})
            if (!failure.empty()) fail(failure);
    Writer::write(names, jobs...);
}

inline const char* name_of(query asked) {
    constexpr const char* names[] = {"count",     "solutions",      "first",      "best",
                                     "best_rows", "pareto_rows",    "best_found", "any_solution",
                                     "any_best",  "counterexample", "proven"};
    return names[static_cast<int>(asked)];
}

/// The answer to one query.
struct outcome {
    detail::query query;
    std::uint64_t total = 0;
    std::vector<route> rows{};
    std::uint64_t wanted = UINT64_MAX;  ///< The rows of `best_rows`, or the nodes of `best_found`.
    bool proven = true;
};

struct near_miss {
    int rule;
    std::string name;
    std::optional<route> row{};  ///< None if the other rules have no solution.
    double distance = 0;
    std::string sentence{};
};

/// As source text. Its best row is the miss.
inline std::string name_of_miss_model(const std::string& problem, const near_miss& miss) {
    return "foregone::detail::miss_model<" + problem + ", " + std::to_string(miss.rule) +
           ", foregone::detail::budget_of(" + problem + ")>";
}

/// Of a model with no solution: for each rule and then each variable, '1' if the clash has it.
/// Empty if the budget ran out.
struct clash_marks {
    std::string of_rules;
    std::string of_variables;
};

struct named_clash {
    clash_marks marks;
    std::vector<std::string> rules{};
    std::vector<std::string> variables{};
    int comparison = -1;  ///< The last of the rules that is one.
    std::optional<near_miss> miss{};
};

struct claim_verdict {
    std::string name;
    std::string refutation;  ///< As source text.
    std::optional<route> counterexample{};
    std::string sentence{};
};

struct proof {
    std::vector<claim_verdict> claims;
    int earliest = -1;  ///< The claim with the earliest counterexample.
    bool has_input = true;
    std::string inputs{};  ///< How many there are, for a report.
};

/// All that was found for one problem.
struct conclusion {
    std::vector<outcome> outcomes;
    std::vector<near_miss> misses;
    std::optional<route> any_row;  ///< For a report whose queries have none.
    bool unsolvable = false;
    std::optional<named_clash> clash;
    std::optional<host::proof> proof;
};

}  // namespace foregone::detail::host
