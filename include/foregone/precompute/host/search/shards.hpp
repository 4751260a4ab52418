/// Runs one shard of a search, and merges what all have found.
#pragma once

#include <bit>

#include "../../../queens/puzzle.hpp"
#include "../../shape.hpp"
#include "../request.hpp"
#include "findings.hpp"
#include "model_search.hpp"
#include "puzzle_search.hpp"
#include "queens_search.hpp"
#include "tree_search.hpp"

namespace foregone::detail::host {

/// `whole` answers every query but `first`.
template <class Whole, class First = Whole, bool UserCode = true>
struct search_pair {
    using whole = Whole;
    using first = First;
    static constexpr bool has_user_code = UserCode;
};

template <class Problem>
struct searches : search_pair<tree_search<Problem>> {};
template <solved_as_model Problem>
struct searches<Problem> : search_pair<model_search<Problem>> {};
template <std::size_t N>
    requires(N != 0)
struct searches<puzzle<N>> : search_pair<puzzle_search<N>, puzzle_search<N>, false> {};
template <std::size_t N, variant Variant>
    requires(N >= smallest_tuned)
struct searches<queens_problem<N, Variant>>
    : search_pair<queens_search<N, Variant>, puzzle_search<N>, false> {};

/// A compiler takes about 200 bytes for each number of a table. This admits that of 15 queens.
inline constexpr std::size_t max_precomputed_values = 40'000'000;

template <class T>
constexpr std::size_t values_in(const T& value) {
    std::size_t total = 1;
    if constexpr (sequence<T> || plain_struct<T>) {
        total = 0;
        for_each_part(value, [&](const auto& part) { total += values_in(part); });
    }
    return total;
}

template <class Row>
std::size_t most_rows() {
    if constexpr (is_literal<Row>()) return max_precomputed_values / values_in(Row{});
    return max_rows<Row>;
}

template <class Row>
void check_size(const findings& found) {
    if (found.rows.size() > most_rows<Row>())
        fail("there are too many solutions for one table, which holds " +
             std::to_string(most_rows<Row>()) +
             " such rows. Ask for count or best, or narrow the problem.");
}

/// The rows that the sample starts from, for each query.
inline constexpr std::size_t most_samples = 8;

/// `first` is left to shard 0. Another could search all its share for a row that is not needed.
template <request Asked, class Problem>
findings search_shard(const Problem& problem, std::size_t shard, std::size_t shards, meter& shown) {
    using row = solution_t<Problem>;
    findings found;
    if constexpr (Asked.first && !Asked.solutions) {
        typename searches<Problem>::first search{problem, 0, shown};
        if (shard == 0)
            if (const auto steps = search.first(0)) found.first.push_back({0, *steps});
    }
    if constexpr (Asked.count || Asked.solutions || Asked.best) {
        cut_search auto search = typename searches<Problem>::whole{problem, shards, shown};
        shown.subproblems = (search.size() + shards - 1 - shard) / shards;
        for (std::size_t subproblem = shard; subproblem < search.size();
             subproblem += shards, ++shown.subproblems_done) {
            if constexpr (Asked.solutions) {
                for (route& steps :
                     search.list(subproblem, most_rows<row>() + 1 - found.rows.size()))
                    found.rows.push_back({subproblem, std::move(steps)});
                check_size<row>(found);
            } else if constexpr (Asked.count) {
                found.total = add_counts(found.total, search.count(subproblem));
                if constexpr (searches<Problem>::has_user_code)
                    if (search.sample) found.samples.push_back({subproblem, *search.sample});
            }
            if constexpr (Asked.best)
                if (const auto steps = search.best(subproblem))
                    found.bests.push_back({subproblem, *steps});
        }
    }
    found.nodes = shown.nodes;
    return found;
}

/// The first columns of a board, as a number that orders as they do.
inline std::uint64_t leading_columns(const route& columns) {
    constexpr std::size_t bits = std::bit_width(max_board_size - 1);
    std::uint64_t number = 0;
    for (const char column : std::string_view{columns}.substr(0, 64 / bits))
        number = number << bits | static_cast<std::uint64_t>(column);
    return number;
}

/// By their subproblems, each of which keeps its rows as they came.
inline std::vector<route> by_subproblem(found_rows found) {
    std::uint64_t last = 0;
    for (const found_row& one : found) last = std::max(last, one.subproblem);
    std::vector<std::uint64_t> next(static_cast<std::size_t>(last) + 2);
    for (const found_row& one : found) ++next[static_cast<std::size_t>(one.subproblem) + 1];
    for (std::size_t subproblem = 1; subproblem != next.size(); ++subproblem)
        next[subproblem] += next[subproblem - 1];
    std::vector<route> routes(found.size());
    for (auto& [subproblem, steps] : found)
        routes[static_cast<std::size_t>(next[static_cast<std::size_t>(subproblem)]++)] =
            std::move(steps);
    return routes;
}

/// For boards, sorting numbers is about twice as fast as sorting the rows themselves.
template <bool Ordered>
std::vector<route> in_order(found_rows found) {
    if constexpr (Ordered) {
        return by_subproblem(std::move(found));
    } else {
        struct ranked {
            std::uint64_t rank;
            route* steps;
        };
        std::vector<ranked> ranks;
        ranks.reserve(found.size());
        for (auto& [subproblem, steps] : found) ranks.push_back({leading_columns(steps), &steps});
        std::sort(ranks.begin(), ranks.end(), [](ranked a, ranked b) {
            return a.rank != b.rank ? a.rank < b.rank : *a.steps < *b.steps;
        });
        std::vector<route> routes;
        routes.reserve(found.size());
        for (const ranked one : ranks) routes.push_back(std::move(*one.steps));
        return routes;
    }
}

/// The first and the last, and others evenly between.
inline std::vector<route> samples_of(const std::vector<route>& rows) {
    std::vector<route> samples(std::min(rows.size(), most_samples));
    for (std::size_t i = 0; i != samples.size(); ++i)
        samples[i] = rows[i == 0 ? 0 : i * (rows.size() - 1) / (samples.size() - 1)];
    return samples;
}

/// A table stands for its count and its first row too.
template <request Asked, class Search>
std::vector<outcome> merge([[maybe_unused]] const Search& search, findings& found) {
    std::vector<outcome> outcomes;
    const auto add = [&](query asked, std::vector<route> rows) {
        if constexpr (requires { search.check(rows[0], asked); })
            if (!rows.empty()) search.check(rows[0], asked);
        outcomes.push_back(
            {asked, asked == query::count ? found.total : rows.size(), std::move(rows)});
    };
    if constexpr (Asked.solutions) {
        check_size<decltype(search.row({}))>(found);
        add(query::solutions, in_order<Search::ordered>(std::move(found.rows)));
    } else {
        if (found.total == UINT64_MAX) fail("the problem has more solutions than 64 bits count.");
        if (Asked.count) add(query::count, {});
        if (Asked.first) add(query::first, by_subproblem(std::move(found.first)));
    }
    if constexpr (Asked.best) {
        std::vector<route> best;
        for (const route& steps : by_subproblem(std::move(found.bests))) {
            if (best.empty()) {
                best.push_back(steps);
            } else if (search.is_better(steps, best[0])) {
                best[0] = steps;
            }
        }
        add(query::best, std::move(best));
    }
    return outcomes;
}

}  // namespace foregone::detail::host
