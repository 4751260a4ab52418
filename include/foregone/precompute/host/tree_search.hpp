/// Any problem on the host. A piece is some of the branches of one fork.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

#include "../../search/problem.hpp"
#include "../routes.hpp"
#include "faults.hpp"
#include "meter.hpp"
#include "pieces.hpp"

namespace foregone::detail::host {

template <class Problem>
class tree_search {
public:
    static constexpr bool ordered = true;

    /// With no shards it stays whole, and so visits no node that the compiler would not.
    tree_search(const Problem& problem, std::size_t shards, meter& shown)
        : problem_{problem},
          shown_{shown},
          forks_(Problem::max_depth + 2),
          pieces_{cut_up(below({}), shards == 0 ? 1 : many_pieces + few_pieces(shards),
                         [this](const piece& p, auto& into) { cut(p, into); })} {}

    [[nodiscard]] std::size_t size() const { return pieces_.size(); }

    std::uint64_t count(std::size_t index) {
        std::uint64_t total = 0;
        sample.reset();
        walk(pieces_[index], [&](const state& /*end*/, std::size_t height) {
            if (total == 0) sample = route_to(pieces_[index], height);
            return ++total != 0;
        });
        return total;
    }

    std::vector<route> list(std::size_t index, std::size_t most) {
        std::vector<route> found;
        walk(pieces_[index], [&](const state& /*end*/, std::size_t height) {
            found.push_back(route_to(pieces_[index], height));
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
        std::optional<route> leader;
        // The row stays, because its cost may point into it.
        std::optional<solution_t<Problem>> leading_row;
        std::optional<cost> least;
        walk(pieces_[index], [&](const state& end, std::size_t height) {
            if (const solution_t<Problem> found = problem_.solution(end);
                !least || problem_.cost(found) < *least) {
                least.emplace(problem_.cost(leading_row.emplace(found)));
                leader = route_to(pieces_[index], height);
            }
            return true;
        });
        return leader;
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
    struct piece {
        step_list path;
        bool is_solution = false;
        std::uint64_t rest = 0;
        std::uint64_t stop = 0;
    };

    struct fork {
        /// With `undo`, one state serves all forks.
        std::conditional_t<has_undo<Problem>, char, state> here;
        /// A C array cannot be copied.
        std::conditional_t<std::is_array_v<choices>, const choices*, choices> options;
        std::uint64_t taken;
        std::uint64_t rest;

        [[nodiscard]] choice_t<Problem> choice() const {
            if constexpr (std::is_array_v<choices>) {
                return next_choice(*options, taken);
            } else {
                return next_choice(options, taken);
            }
        }
    };

    [[nodiscard]] piece below(const step_list& path) const {
        const watch timer{patience::searching};
        const state here = state_after(problem_, path.data(), path.size());
        if (problem_.done(here)) return {path, true};
        return {path, false, untried(problem_.choices(here))};
    }

    /// Halves a piece, or steps into its only branch.
    void cut(const piece& whole, std::vector<piece>& into) const {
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

    void open(fork& f, const state& here) const {
        if constexpr (std::is_array_v<choices>) {
            f.rest = untried(*(f.options = &problem_.choices(here)));
        } else {
            f.rest = untried(f.options = problem_.choices(here));
        }
    }

    /// Calls `visit(state, forks in use)` at each solution, until it returns false. It does not
    /// recurse, since a path may be deeper than the stack.
    void walk(const piece& p, const auto& visit) {
        const watch timer{patience::searching};
        state current = state_after(problem_, p.path.data(), p.path.size());
        if (p.is_solution) return static_cast<void>(visit(current, 0));
        const auto state_of = [&]([[maybe_unused]] fork* f) -> state& {
            if constexpr (has_undo<Problem>) {
                return current;
            } else {
                return f->here;
            }
        };
        fork* const root = forks_.data();
        const fork* const deepest = root + (Problem::max_depth - p.path.size());
        if constexpr (!has_undo<Problem>) root->here = current;
        open(*root, state_of(root));
        root->rest = p.rest;

        std::uint64_t until_tick = meter::nodes_per_tick;
        for (fork* f = root; f != root || f->rest != p.stop;) {
            if (f->rest == 0) {
                --f;
            } else {
                if (--until_tick == 0)
                    stop_on_exception(), shown_.tick(until_tick = meter::nodes_per_tick);
                heartbeat = 1;
                f->taken = f->rest;
                f->rest = after_choice<choices>(f->rest);
                const choice_t<Problem> choice = f->choice();
                if (!is_allowed(problem_, state_of(f), choice)) continue;
                if (f == deepest) fail_too_deep();
                if constexpr (!has_undo<Problem>) f[1].here = f->here;
                state& next = state_of(f + 1);
                problem_.choose(next, choice);
                if (!problem_.done(next)) {
                    open(*++f, next);
                    continue;
                }
                if (!visit(next, static_cast<std::size_t>(f - root) + 1)) return;
            }
            if constexpr (has_undo<Problem>) problem_.undo(current, f->choice());
        }
        shown_.tick(meter::nodes_per_tick - until_tick);
    }

    [[nodiscard]] route route_to(const piece& p, std::size_t height) const {
        step_list whole = p.path;
        for (std::size_t i = 0; i != height; ++i) whole.push_back(forks_[i].taken);
        return route_of(whole);
    }

    const Problem& problem_;
    meter& shown_;
    std::vector<fork> forks_;
    std::vector<piece> pieces_;
};

}  // namespace foregone::detail::host
