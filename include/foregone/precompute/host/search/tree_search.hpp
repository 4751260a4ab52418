/// Any problem on the host. A subproblem is some of the branches of one choice point.
#pragma once

#include <algorithm>

#include "../../routes.hpp"
#include "../system/faults.hpp"
#include "../system/progress_meter.hpp"
#include "subproblems.hpp"

namespace foregone::detail::host {

template <class Problem>
class tree_search {
public:
    static constexpr bool ordered = true;

    /// With no shards it stays whole, and so visits no node that the compiler would not.
    tree_search(const Problem& problem, std::size_t shards, meter& shown)
        : problem_{problem},
          shown_{shown},
          taken_(Problem::max_depth + 1),
          subproblems_{cut_up(below({}),
                              shards == 0 ? 1 : many_subproblems + few_subproblems(shards),
                              [this](const subproblem& p, auto& into) { cut(p, into); })} {}

    [[nodiscard]] std::size_t size() const { return subproblems_.size(); }

    std::uint64_t count(std::size_t index) {
        std::uint64_t total = 0;
        sample.reset();
        walk(subproblems_[index], [&](const solution_t<Problem>& /*row*/, std::size_t length) {
            if (total == 0) sample = route_of_length(length);
            return ++total != 0;
        });
        return total;
    }

    std::vector<route> list(std::size_t index, std::size_t most) {
        std::vector<route> found;
        walk(subproblems_[index], [&](const solution_t<Problem>& /*row*/, std::size_t length) {
            found.push_back(route_of_length(length));
            return found.size() < most;
        });
        return found;
    }

    std::optional<route> first(std::size_t index) {
        const std::vector<route> found = list(index, 1);
        return found.empty() ? std::nullopt : std::optional{found[0]};
    }

    std::optional<route> best(std::size_t index) {
        using cost = std::remove_cvref_t<decltype(problem_.cost(row({})))>;
        std::optional<route> incumbent;
        // The row stays, because its cost may point into it.
        std::optional<solution_t<Problem>> incumbent_row;
        std::optional<cost> least;
        walk(subproblems_[index], [&](const solution_t<Problem>& found, std::size_t length) {
            if (!least || problem_.cost(found) < *least) {
                least.emplace(problem_.cost(incumbent_row.emplace(found)));
                incumbent = route_of_length(length);
            }
            return true;
        });
        return incumbent;
    }

    [[nodiscard]] bool is_better(const route& a, const route& b) const {
        return problem_.cost(row(a)) < problem_.cost(row(b));
    }

    std::optional<route> sample;  ///< A row of the last count.

    [[nodiscard]] solution_t<Problem> row(const route& r) const {
        const step_list steps = steps_of(r);
        return row_along(problem_, steps.data(), steps.size());
    }

private:
    using state = state_t<Problem>;
    using choices = choices_t<Problem>;
    static constexpr bool masked = std::is_same_v<choices, bit_indices>;

    /// The choices after `path` that are in `rest` and not in `stop`, or a solution.
    struct subproblem {
        step_list path;
        bool is_solution = false;
        std::uint64_t rest = 0;
        std::uint64_t stop = 0;
    };

    /// Notes the route as the walk takes it, and keeps the walk within its subproblem.
    template <class Visit>
    struct follower {
        const subproblem& within;
        const Visit& visit;
        std::uint64_t* taken;
        std::size_t height = 0;
        bool wanted = true;

        bool takes(std::size_t depth, std::uint64_t rest) {
            heartbeat = 1;
            taken[depth] = rest;
            height = depth + 1;
            return rest != within.stop || depth != within.path.size();
        }

        bool operator()(const solution_t<Problem>& row) { return wanted = visit(row, height); }
    };

    [[nodiscard]] subproblem below(const step_list& path) const {
        const watch timer{patience::searching};
        const state here = state_after(problem_, path.data(), path.size());
        if (problem_.done(here)) return {path, true};
        return {path, false, untried(problem_.choices(here))};
    }

    /// Halves a subproblem, or steps into its only branch.
    void cut(const subproblem& whole, std::vector<subproblem>& into) const {
        if (whole.is_solution) return into.push_back(whole);
        if (whole.rest == whole.stop) return;
        if (after_choice<choices>(whole.rest) != whole.stop) {
            const std::uint64_t middle = masked
                                             ? upper_half_of(whole.rest ^ whole.stop) | whole.stop
                                             : whole.rest - (whole.rest - whole.stop) / 2;
            into.push_back({whole.path, false, whole.rest, middle});
            into.push_back({whole.path, false, middle, whole.stop});
            return;
        }
        const watch timer{patience::searching};
        const state here = state_after(problem_, whole.path.data(), whole.path.size());
        if (!is_allowed(problem_, here, next_choice(problem_.choices(here), whole.rest))) return;
        if (whole.path.size() == Problem::max_depth) fail_too_deep();
        step_list path = whole.path;
        path.push_back(whole.rest);
        into.push_back(below(path));
    }

    [[noreturn]] static void fail_too_deep() {
        fail(
            "a path is deeper than the problem's max_depth. Raise max_depth, or check that "
            "done() becomes true.");
    }

    /// Calls `visit(row, length of its route)` at each solution, until it returns false.
    template <class Visit>
    void walk(const subproblem& p, const Visit& visit) {
        const watch timer{patience::searching};
        std::copy(p.path.begin(), p.path.end(), taken_.begin());
        const state here = state_after(problem_, p.path.data(), p.path.size());
        if (p.is_solution) return static_cast<void>(visit(problem_.solution(here), p.path.size()));
        const on_heap<depth_first<Problem>> walker;
        walker->begin_within(here, p.path.size(), p.rest);
        follower<Visit> next{p, visit, taken_.data()};
        for (progress made; next.wanted && made.status != walk_status::finished;) {
            made = walker->advance(problem_, meter::nodes_per_tick, next);
            if (made.status == walk_status::too_deep) fail_too_deep();
            stop_on_exception();
            shown_.tick(made.nodes);
        }
    }

    [[nodiscard]] route route_of_length(std::size_t length) const {
        return route_of({taken_.data(), taken_.data() + length});
    }

    const Problem& problem_;
    meter& shown_;
    step_list taken_;
    std::vector<subproblem> subproblems_;
};

}  // namespace foregone::detail::host
