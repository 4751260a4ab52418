/// A puzzle on the host, and the first board of any queens. A subproblem has fewer open squares in
/// its first rows.
#pragma once

#include "../../../queens/completions.hpp"
#include "../system/progress_meter.hpp"
#include "subproblems.hpp"

namespace foregone::detail::host {

template <std::size_t N>
class puzzle_search {
public:
    static constexpr bool ordered = true;

    puzzle_search(const auto& problem, std::size_t shards, meter& shown)
        : shown_{shown},
          subproblems_{cut_up(subproblem{problem.squares()}, few_subproblems(shards), cut)} {}

    [[nodiscard]] std::size_t size() const { return subproblems_.size(); }

    std::uint64_t count(std::size_t index) {
        std::uint64_t total = 0;
        walk<purpose::tally>(index, [&total](const board<N>& /*found*/) { return ++total != 0; });
        return total;
    }

    template <purpose Purpose = purpose::all>
    std::vector<route> list(std::size_t index, std::size_t most) {
        std::vector<route> found;
        walk<Purpose>(index, [&](const board<N>& b) {
            found.push_back(route_of(b));
            return found.size() < most;
        });
        return found;
    }

    std::optional<route> first(std::size_t index) {
        const std::vector<route> found = list<purpose::first>(index, 1);
        return found.empty() ? std::nullopt : std::optional{found[0]};
    }

    [[nodiscard]] static board<N> row(const route& r) { return board_of<N>(r); }

private:
    struct subproblem {
        open_squares open;

        [[nodiscard]] const open_squares& squares() const { return open; }
    };

    static void cut(subproblem whole, std::vector<subproblem>& into) {
        for (std::uint32_t& open : whole.open.in_row) {
            if ((open & (open - 1)) == 0) continue;
            const auto upper = static_cast<std::uint32_t>(upper_half_of(open));
            open ^= upper;
            into.push_back(whole);
            open = upper;
            break;
        }
        into.push_back(whole);
    }

    template <purpose Purpose>
    void walk(std::size_t index, const auto& visit) {
        completion_walk<N, Purpose> search{};
        bool wanted = true;
        auto until_refused = [&](const board<N>& b) { return wanted = visit(b); };
        for (progress made; wanted && made.status != walk_status::finished; shown_.tick(made.nodes))
            made = search.advance(subproblems_[index], meter::nodes_per_tick, until_refused);
    }

    meter& shown_;
    std::vector<subproblem> subproblems_;
};

}  // namespace foregone::detail::host
