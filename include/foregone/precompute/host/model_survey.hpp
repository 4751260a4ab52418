/// Chooses where the fingerprint calls a model's lambda. Most values break a tight rule on any
/// target, so it takes the rows that were found, and values on both sides of an edge.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "../../solver/kernel/outline.hpp"
#include "../../solver/propagators/kinds.hpp"
#include "../probes.hpp"
#include "faults.hpp"
#include "route.hpp"
#include "script.hpp"

namespace foregone::detail::host {

template <class Problem, int Part>
class lambda_survey {
public:
    lambda_survey(const Problem& problem, std::size_t share)
        : m_{problem}, probe_{problem}, script_{probe_, share} {
        for (int variable = 0; variable != Problem::variable_count; ++variable) {
            if (is_cost || (m_.naming[variable][Part / 64] >> Part % 64 & 1) != 0)
                named_.push_back(variable);
            if (!is_cost && is_element(variable)) elements_.push_back(variable);
        }
    }

    step_list complete(const std::vector<route>& rows) {
        for (const auto& domain : m_.domains)
            if (domain.size == 0) return {};
        for (std::size_t line = 0;
             line != (is_cost ? rows.size() : most_lines) && !stalled_ && !script_.is_full();
             ++line) {
            // Every other line goes through a row.
            const bool at_row = is_cost || (line % 2 == 0 && !rows.empty());
            point at = at_row ? point{steps_of(rows[(is_cost ? line : line / 2) % rows.size()])}
                              : random_point();
            const std::vector<int> scope = choose_elements(at);
            if (line < plain_lines || (!has_edges_ && line % plain_lines < 2) ||
                Part >= Problem::rule_count)
                record(at, scope);
            if constexpr (Part < Problem::rule_count)
                scan(at, scope, scope[line / 2 % scope.size()]);
        }
        return script_.words();
    }

    step_list affordable(const std::vector<route>& rows) {
        return complete(rows), script_.affordable();
    }

private:
    static constexpr bool is_cost = Part == Problem::part_count;
    /// A line is the values of one variable, with the others fixed. These many take about a
    /// millisecond.
    static constexpr std::size_t most_lines = 512;
    static constexpr std::uint64_t looks_per_line = 256;
    /// The first lines give their point too, and so do two in this many until an edge is found.
    static constexpr std::size_t plain_lines = 8;

    struct point {
        step_list codes;
        int i = 0;
        int j = 0;
    };

    [[nodiscard]] bool is_element(int variable) const {
        const solver::part_shape& shape = m_.shapes[Part];
        return shape.kind == solver::kind::distinct
                   ? (m_.touching[variable][Part / 64] >> Part % 64 & 1) != 0
                   : variable >= shape.first_element && variable < shape.end_element;
    }

    [[nodiscard]] std::uint64_t code_at(int variable, std::uint64_t candidate) const {
        return static_cast<std::uint64_t>(
            m_.code_in(variable, static_cast<std::int64_t>(candidate)));
    }

    [[nodiscard]] std::uint64_t size_at(int variable) const {
        return static_cast<std::uint64_t>(m_.domains[variable].size);
    }

    point random_point() {
        point at;
        for (int variable = 0; variable != Problem::variable_count; ++variable)
            at.codes.push_back(code_at(variable, dice_.below(size_at(variable))));
        return at;
    }

    /// Returns the variables that the call reads.
    std::vector<int> choose_elements(point& at) {
        std::vector<int> scope = named_;
        if (elements_.empty()) return scope;
        scope.push_back(at.i = at.j =
                            elements_[static_cast<std::size_t>(dice_.below(elements_.size()))]);
        if (m_.shapes[Part].kind == solver::kind::pairs) {
            scope.push_back(elements_[static_cast<std::size_t>(dice_.below(elements_.size()))]);
            (scope.back() < at.i ? at.i : at.j) = scope.back();
        }
        return scope;
    }

    static step_list step_to(const point& at, const std::vector<int>& changed) {
        step_list step{changed.size()};
        for (const int variable : changed)
            step.insert(step.end(), {static_cast<std::uint64_t>(variable),
                                     at.codes[static_cast<std::size_t>(variable)]});
        step.insert(step.end(),
                    {static_cast<std::uint64_t>(at.i), static_cast<std::uint64_t>(at.j)});
        return step;
    }

    /// A guarded lambda has no result at some points.
    std::optional<std::uint64_t> result_at(const point& at, const std::vector<int>& scope) {
        const step_list step = step_to(at, scope);
        std::uint64_t seen = 0;
        if (stalled_) return {};
        const ending end = ending_of([&] {
            const watch timer{patience::surveying};
            seen = probe_.observe(step.data());
        });
        stalled_ = end == ending::stalled;
        return end == ending::done ? std::optional{seen} : std::nullopt;
    }

    void record(const point& at, std::vector<int> scope) {
        if (!result_at(at, scope)) return;
        std::erase_if(scope, [&](int variable) {
            const auto index = static_cast<std::size_t>(variable);
            return std::exchange(written_[index], at.codes[index]) == at.codes[index];
        });
        script_.add(step_to(at, scope));
    }

    /// Records the first edge of a line, and the last.
    void scan(point at, const std::vector<int>& scope, int variable) {
        const auto moved_to = [&](std::uint64_t candidate) -> const point& {
            at.codes[static_cast<std::size_t>(variable)] = code_at(variable, candidate);
            return at;
        };
        const std::uint64_t last = size_at(variable) - 1;
        for (const bool rising : {true, false})
            find_edges(
                last, looks_per_line,
                [&](std::uint64_t n) {
                    return script_.is_full() ? std::nullopt
                                             : result_at(moved_to(rising ? n : last - n), scope);
                },
                [&](std::uint64_t low, std::uint64_t high) {
                    for (const std::uint64_t n : {low, high})
                        record(moved_to(rising ? n : last - n), scope);
                    has_edges_ = true;
                    return false;
                });
    }

    const typename Problem::lowered_model& m_;
    lambda_probe<Problem, Part> probe_;
    script<lambda_probe<Problem, Part>> script_;
    std::vector<int> named_;
    std::vector<int> elements_;
    step_list written_ =
        step_list(Problem::variable_count);  ///< The codes that the script has so far.
    dice dice_;
    bool stalled_ = false;
    bool has_edges_ = false;
};

template <class Problem, int... Part>
std::vector<step_list> survey_model(const Problem& problem, const std::vector<route>& rows,
                                    std::integer_sequence<int, Part...> /*all*/) {
    constexpr bool needed[] = {has_lambda<Problem, Part>()...};
    [[maybe_unused]] const auto share =
        static_cast<std::size_t>(std::count(std::begin(needed), std::end(needed), true));
    return {[&]() -> step_list {
        if constexpr (has_lambda<Problem, Part>())
            return lambda_survey<Problem, Part>{problem, share}.affordable(rows);
        return {};
    }()...};
}

}  // namespace foregone::detail::host
