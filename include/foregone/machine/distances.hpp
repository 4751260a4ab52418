/// How far each state is from one that passes a test: a breadth-first search against the
/// transitions.
#pragma once

#include "../lookup/chunks.hpp"
#include "tested_states.hpp"

namespace foregone::detail {

/// For a search that has run to its end.
template <const auto& M>
struct whole_graph {
    static constexpr std::size_t slice_count = sliced<graph_job<M>>::length::value;
    static constexpr std::uint32_t size = page_of<M, slice_count>.end;

    static constexpr const auto& pages() { return page_of<M, slice_count>; }

    static constexpr std::uint32_t edge_count() {
        std::uint32_t sum = 0;
        const auto* at = &pages();
        for (std::size_t i = 0; i != slice_count; ++i, at = at->older) sum += at->edge_count;
        return sum;
    }
};

/// About this many transitions fit one evaluation.
inline constexpr std::int32_t edges_per_slice = 120'000;

/// For each state, a list of the transitions that lead to it. They count from 1, and a list ends at
/// 0.
template <const auto& M>
struct incoming_edges {
    using graph = whole_graph<M>;

    plain_array<std::uint32_t, graph::size> first{};
    plain_array<std::uint32_t, graph::edge_count() + 1> next{};
    plain_array<std::uint64_t, graph::edge_count() + 1> edges{};
    std::uint32_t listed = 0;
    std::size_t pages_left = graph::slice_count;
    const page<state_t<type_of<M>>>* from = &graph::pages();

    constexpr incoming_edges() {
        for (std::uint32_t i = 0; i != graph::size;) do
                first.at[i] = 0;
            while (++i % 4096 != 0 && i != graph::size);
    }

    [[nodiscard]] constexpr bool has_ended() const { return pages_left == 0; }

    constexpr void advance() {
        for (const std::uint32_t stop = listed + edges_per_slice; pages_left != 0 && listed < stop;
             --pages_left, from = from->older)
            for (std::uint32_t i = 0, *head = nullptr; i != from->edge_count; ++i)
                head = first.at + ((edges.at[++listed] = from->edges[i]) & number_mask),
                next.at[listed] = *head, *head = listed;
    }
};

template <const auto& M, auto Test>
struct distances {
    using graph = whole_graph<M>;

    plain_array<std::uint32_t, graph::size> of{};  ///< `no_state` where there is no way.
    plain_array<std::uint32_t, graph::size>
        ordinal{};  ///< Of the earliest choice that shortens it.
    plain_array<std::uint32_t, graph::size> queue{};
    std::uint32_t reached = 0;
    std::uint32_t expanded = 0;

    constexpr distances() { begin_with(std::make_index_sequence<graph::slice_count + 1>{}); }

    [[nodiscard]] constexpr bool has_ended() const { return expanded == reached; }

    constexpr void advance() {
        const auto& incoming = finished<incoming_edges<M>>();
        for (std::int32_t fuel = edges_per_slice; fuel > 0 && expanded != reached; --fuel) {
            const std::uint32_t target = queue.at[expanded++];
            const std::uint32_t further = of.at[target] + 1;
            for (std::uint32_t i = incoming.first.at[target]; i != 0;
                 i = incoming.next.at[i], --fuel)
                if (const std::uint32_t source = incoming.edges.at[i] >> number_bits & number_mask;
                    of.at[source] >= further)
                    shorten(source, further,
                            static_cast<std::uint32_t>(ordinal_of_edge(incoming.edges.at[i])));
        }
    }

private:
    constexpr void shorten(std::uint32_t state, std::uint32_t distance, std::uint32_t by) {
        of.at[state] == no_state
            ? (of.at[state] = distance, queue.at[reached++] = state, ordinal.at[state] = by)
            : ordinal.at[state] = by < ordinal.at[state] ? by : ordinal.at[state];
    }

    template <std::size_t... Index>
    constexpr void begin_with(std::index_sequence<Index...> /*all pages*/) {
        const std::uint64_t* const passes[] = {passes_in_page<M, Test, Index>.data()...};
        const std::uint32_t sizes[] = {page_size<M, Index>...};
        for (std::uint32_t p = 0, state = 0; p != sizeof...(Index); ++p)
            for (std::uint32_t i = 0; i != sizes[p]; ++i, ++state)
                ordinal.at[state] = 0,
                of.at[state] = (passes[p][i / block_size] >> i % block_size & 1) != 0
                                   ? (queue.at[reached++] = state, 0)
                                   : no_state;
    }
};

}  // namespace foregone::detail
