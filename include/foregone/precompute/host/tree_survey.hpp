/// Chooses the nodes of a problem's tree that the fingerprint looks at: those on the way to the
/// rows that were found, and then in turn the next of the walk and one anywhere. It covers a small
/// tree whole.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <type_traits>
#include <utility>
#include <vector>

#include "../probes.hpp"
#include "../routes.hpp"
#include "faults.hpp"
#include "route.hpp"
#include "script.hpp"

namespace foregone::detail::host {

template <class Problem>
class tree_survey {
public:
    explicit tree_survey(const Problem& problem)
        : problem_{problem}, script_{tree_probe<Problem>{problem}, 1} {}

    /// Past the first row, the tree may have a fault that the query never meets. That ends the
    /// survey.
    step_list complete(const std::vector<route>& rows) {
        ending_of([&] {
            const watch timer{patience::surveying};
            step(probe_move::restart, 0);
            for (std::size_t i = 0; i < rows.size() && script_.size() < most_script_words / 2; ++i)
                dive({}, steps_of(rows[i % 2 == 0 ? i / 2 : rows.size() - 1 - i / 2]), true);
            for (bool in_order = true; !waiting_.empty() && !script_.is_full();
                 in_order = !in_order) {
                auto next = --waiting_.end();
                for (auto n = in_order ? 0 : dice_.below(waiting_.size()); n != 0; --n) --next;
                dive(waiting_.extract(next).value(), {}, in_order);
            }
        });
        return script_.words();
    }

    step_list affordable(const std::vector<route>& rows) {
        return complete(rows), script_.affordable();
    }

private:
    /// Of a node with more choices, it takes the ends, the edges of `allows` and some at random.
    static constexpr std::size_t most_looks = 24;
    static constexpr std::uint64_t most_scanned = 4096;

    void step(probe_move move, std::uint64_t rest) {
        heartbeat = 1;
        script_.add({static_cast<std::uint64_t>(move), rest});
    }

    void take(std::uint64_t rest) {
        step(probe_move::take, rest);
        path_.push_back(rest);
    }

    [[nodiscard]] bool allows(std::uint64_t rest) const {
        const auto& here = script_.probe().here();
        heartbeat = 1;
        return is_allowed(problem_, here, next_choice(problem_.choices(here), rest));
    }

    /// The choices to look at, in the order of the walk.
    step_list choices_here() {
        const std::uint64_t all = untried(problem_.choices(script_.probe().here()));
        step_list chosen;
        if (std::is_same_v<choices_t<Problem>, bit_indices> || all <= most_looks) {
            for (std::uint64_t rest = all; rest != 0; rest = after_choice<choices_t<Problem>>(rest))
                chosen.push_back(rest);
            return chosen;
        }
        std::set<std::uint64_t> some{1, all};
        find_edges(
            all - 1, most_scanned, [this](std::uint64_t n) { return allows(n + 1); },
            [&some](std::uint64_t low, std::uint64_t high) {
                some.insert({low + 1, high + 1});
                return some.size() < most_looks / 2;
            });
        for (std::size_t i = some.size(); i < most_looks; ++i) some.insert(dice_.below(all) + 1);
        return {some.rbegin(), some.rend()};
    }

    /// Goes down from `start`: along `guide`, or else by the first branch or by any.
    void dive(const step_list& start, const step_list& guide, bool in_order) {
        if (path_.size() > start.size() || !std::equal(path_.begin(), path_.end(), start.begin())) {
            path_.clear();
            step(probe_move::restart, 0);
        }
        while (path_.size() != start.size() && !script_.is_full()) take(start[path_.size()]);
        // A long path must leave room for its end.
        const std::size_t looking_until = script_.size() + most_script_words / 4;
        while (path_.size() < Problem::max_depth && !problem_.done(script_.probe().here()) &&
               !script_.is_full()) {
            waiting_.erase(path_);
            const bool looking = script_.size() < looking_until && seen_.insert(path_).second;
            step_list branches = choices_here();
            if (looking)
                for (const std::uint64_t rest : branches) step(probe_move::look, rest);
            std::erase_if(branches, [this](std::uint64_t rest) { return !allows(rest); });
            for (step_list next = path_; const std::uint64_t rest : branches) {
                next.resize(path_.size() + 1);
                next.back() = rest;
                if (looking && !problem_.done(state_after(problem_, next.data(), next.size())))
                    waiting_.insert(next);
            }
            if (path_.size() < guide.size()) branches = {guide[path_.size()]};
            if (branches.empty()) return;
            take(branches[in_order ? 0 : static_cast<std::size_t>(dice_.below(branches.size()))]);
        }
    }

    const Problem& problem_;
    script<tree_probe<Problem>> script_;
    step_list path_;
    std::set<step_list> seen_;
    std::set<step_list> waiting_{step_list{}};  ///< The walk comes to the last one first.
    dice dice_;
};

}  // namespace foregone::detail::host
