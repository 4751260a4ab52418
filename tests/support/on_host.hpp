// What foregone_precompute finds, with its shards run one after another in this process.
#pragma once

#include <cstddef>
#include <cstdint>
#include <foregone/precompute/host/search/shards.hpp>
#include <vector>

template <class Row>
struct host_answers {
    std::uint64_t count = 0;
    std::vector<Row> solutions, first, best;
};

/// `convert` makes a `Row` of each of the problem's.
template <class Row, foregone::detail::host::request Asked, class Problem>
host_answers<Row> on_host(const Problem& problem, std::size_t shards, const auto& convert) {
    using namespace foregone::detail;
    host::meter silent;
    host::findings all;
    for (std::size_t shard = 0; shard != shards; ++shard)
        all.add(host::search_shard<Asked>(problem, shard, shards, silent).bytes());

    const typename host::searches<Problem>::whole search{problem, 0, silent};
    host_answers<Row> found;
    for (const host::outcome& one : host::merge<Asked>(search, all)) {
        if (one.query == query::count) found.count = one.total;
        auto& rows = one.query == query::first  ? found.first
                     : one.query == query::best ? found.best
                                                : found.solutions;
        for (const host::route& steps : one.rows) rows.push_back(convert(search.row(steps)));
    }
    return found;
}

/// Whether the table, the count and the first row are those of `wanted`.
template <class Row>
bool host_finds(const std::vector<Row>& wanted, const auto& problem, std::size_t shards,
                const auto& convert) {
    using foregone::detail::host::request;
    const auto listed = on_host<Row, request{.solutions = true}>(problem, shards, convert);
    const auto counted =
        on_host<Row, request{.count = true, .first = true}>(problem, shards, convert);
    return listed.solutions == wanted && counted.count == wanted.size() &&
           (wanted.empty() ? counted.first.empty() : counted.first == std::vector<Row>{wanted[0]});
}

template <class Row>
std::vector<Row> best_on_host(const auto& problem, std::size_t shards, const auto& convert) {
    return on_host<Row, foregone::detail::host::request{.best = true}>(problem, shards, convert)
        .best;
}
