/// What the host and the target's compiler both observe of a problem: its outline, and its code at
/// the places that a script names. A script is a list of steps, each ending in what the host saw.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "../search/problem.hpp"
#include "../solver/propagators/kinds.hpp"
#include "digest.hpp"
#include "routes.hpp"

namespace foregone::detail {

/// Of this many rows, a model's tables of structs take about a tenth of a second. Numbers are
/// cheaper.
inline constexpr std::size_t most_table_rows = 384;
inline constexpr std::size_t most_listed_numbers = 8192;

/// A list that is longer than its share is read at even steps.
template <class Domain>
constexpr std::uint64_t digest_domain(const Domain& domain, [[maybe_unused]] std::size_t lists) {
    if constexpr (is_std_array<Domain>) {
        const std::size_t most =
            std::is_class_v<element_t<Domain>> ? most_table_rows : most_listed_numbers;
        std::uint64_t hash = domain.size();
        for (std::size_t i = 0; i < domain.size(); i += domain.size() * lists / (most + 1) + 1)
            hash = mixed(hash, digest(domain[i]));
        return hash;
    } else {
        return digest(domain);
    }
}

/// Fetching these many takes about a tenth of a second.
inline constexpr std::int64_t most_entries_read = 1024;

/// The entries of a model's tables and maps, at even steps.
constexpr std::uint64_t digest_entries(const auto& m) {
    std::int64_t tables = 0;
    for (int k = 0; k != m.compound_count; ++k) tables += m.compounds[k].has_entries ? 1 : 0;
    std::uint64_t hash = 0;
    for (int k = 0; k != m.compound_count; ++k) {
        const auto& c = m.compounds[k];
        if (!c.has_entries) continue;
        const std::int64_t size =
            c.variable >= 0 ? m.domains[c.variable].size : std::int64_t{c.rows} * c.columns;
        // Tables that are alike are read at different places.
        const std::int64_t step = size * tables / most_entries_read + 1;
        for (std::int64_t i = size - 1 - k % step; i >= 0; i -= step) {
            const auto entry = m.entry(c, c.variable >= 0 ? m.code_in(c.variable, i) : i);
            hash = mixed(hash, entry.top * 31 + entry.bottom + (entry.negative ? 1 : 0));
        }
    }
    return hash;
}

template <class Part>
concept lists_structs = std::is_class_v<typename Part::element>;

/// All that can be read without calling the user's code.
template <class Problem>
constexpr std::uint64_t digest_outline([[maybe_unused]] const Problem& problem) {
    std::uint64_t hash = solved_as_model<Problem> ? 1 : 0;
    if constexpr (solved_as_model<Problem>) {
        const typename Problem::lowered_model& m = problem;
        std::size_t tables = 0;
        m.for_each_declared([&tables]<class Part>(const Part& /*part*/) {
            if constexpr (lists_structs<Part>) ++tables;
        });
        m.for_each_declared([&]<class Part>([[maybe_unused]] const Part& part) {
            hash = mixed(mixed(hash, digest(Part::facts.kind)), digest(Part::facts.declared));
            if constexpr (requires { part.domain; })
                hash = mixed(hash, digest_domain(part.domain, tables == 0 ? 1 : tables));
            if constexpr (requires { part.written; })
                for (const auto& step : part.written.steps) hash = mixed(hash, step.digest());
        });
        for (const auto& shape : m.shapes) hash = mixed(hash, digest(shape));
        if constexpr (Problem::has(solver::kind::tables)) hash = mixed(hash, digest_entries(m));
        if constexpr (requires { m.rings; })
            for (const auto& ring : m.rings) hash = mixed(hash, digest(ring));
    } else if constexpr (requires { fingerprinted(problem); }) {
        hash = mixed(hash, digest(problem));
    }
    return hash;
}

template <class Problem, int Part>
constexpr bool has_lambda() {
    if constexpr (Part == Problem::part_count) {
        for (const auto& part : Problem::layout_type::facts)
            if (part.kind == decltype(part.kind)::output && part.form == solver::kind::lambda)
                return true;
        return !search_for<Problem>::knows_cost && has_cost<Problem>;
    } else {
        return Problem::lowered_model::template at<Part>::calls_user_code;
    }
}

/// Observes one lambda of a model or, past the last, the `cost` of a type that is derived from one,
/// or else its outputs. A step is how many variables change, each of those with its code, and two
/// elements.
template <class Problem, int Part>
class lambda_probe {
public:
    constexpr explicit lambda_probe(const Problem& problem) : problem_{&problem} {}

    static constexpr std::size_t length_of(const std::uint64_t* step) {
        return 2 * static_cast<std::size_t>(*step) + 3;
    }

    constexpr std::uint64_t observe(const std::uint64_t* step) {
        for (std::uint64_t changes = *step++; changes != 0; --changes, step += 2)
            codes_.value[*step] = static_cast<std::int64_t>(step[1]);
        const auto result =
            result_at(*problem_, codes_, static_cast<int>(*step), static_cast<int>(step[1]));
        if constexpr (Part < Problem::rule_count) {
            return digest(result);
        } else {
            // The order of two keys shows even if their members do not.
            const bool falls = previous_ && result < *previous_;
            previous_.emplace(result);
            return 2 * digest(result) + (falls ? 1 : 0);
        }
    }

private:
    struct codes {
        std::int64_t value[Problem::variable_count];
    };

    static constexpr auto result_at(const Problem& problem, const codes& at, [[maybe_unused]] int i,
                                    [[maybe_unused]] int j) {
        if constexpr (Part == Problem::part_count &&
                      (search_for<Problem>::knows_cost || !has_cost<Problem>)) {
            return digest(tree_row(problem, at));
        } else if constexpr (Part == Problem::part_count) {
            return problem.cost(tree_row(problem, at));
        } else {
            using model = typename Problem::lowered_model;
            return model::template at<Part>::result(static_cast<const model&>(problem).parts,
                                                    at.value, i, j);
        }
    }

    using result_type = decltype(result_at(std::declval<const Problem&>(), {}, 0, 0));

    const Problem* problem_;
    codes codes_{};
    std::optional<result_type> previous_;
};

enum class probe_move : std::uint8_t {
    restart,
    look,  ///< At a choice, whether it is allowed or not, and at where it leads.
    take,
};

/// Observes the tree of any other problem. A step is a move, and a choice as in a route.
template <class Problem>
class tree_probe {
public:
    constexpr explicit tree_probe(const Problem& problem) : problem_{&problem} {}

    static constexpr std::size_t length_of(const std::uint64_t* /*step*/) { return 2; }

    [[nodiscard]] constexpr const state_t<Problem>& here() const { return here_; }

    constexpr std::uint64_t observe(const std::uint64_t* step) {
        const Problem& problem = *problem_;
        const auto move = static_cast<probe_move>(*step);
        if (move == probe_move::restart) return seen_at(here_ = problem.start());
        const choice_t<Problem> choice = next_choice(problem.choices(here_), step[1]);
        if (move == probe_move::take) return problem.choose(here_, choice), seen_at(here_);
        if (!is_allowed(problem, here_, choice)) return digest(choice);
        if constexpr (has_undo<Problem>) {
            problem.choose(here_, choice);
            const std::uint64_t seen = seen_at(here_);
            problem.undo(here_, choice);
            return mixed(~digest(choice), seen);
        } else {
            state_t<Problem> next = here_;
            problem.choose(next, choice);
            return mixed(~digest(choice), seen_at(next));
        }
    }

private:
    [[nodiscard]] constexpr std::uint64_t seen_at(const state_t<Problem>& state) const {
        if (!problem_->done(state)) return untried(problem_->choices(state));
        const solution_t<Problem> row = problem_->solution(state);
        if constexpr (has_cost<Problem>) return mixed(~digest(row), digest(problem_->cost(row)));
        return ~digest(row);
    }

    const Problem* problem_;
    state_t<Problem> here_{};
};

/// Scripts keep this much of what was seen, which halves their text.
constexpr std::uint64_t abridged(std::uint64_t seen) { return (seen ^ seen >> 32) & UINT32_MAX; }

/// It stops at the first difference, after which a step may mean nothing.
template <class Probe>
constexpr bool agrees_with(Probe probe, const std::uint64_t* step, const std::uint64_t* end) {
    for (; step != end; step += Probe::length_of(step) + 1)
        if (abridged(probe.observe(step)) != step[Probe::length_of(step)]) return false;
    return true;
}

}  // namespace foregone::detail
