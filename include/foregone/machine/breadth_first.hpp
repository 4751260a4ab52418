/// The breadth-first search of a machine, in slices. States are numbered in the order found.
///
/// A slice keeps only what it adds: its `page` of states and transitions, which later slices read
/// through pointers. To tell whether a state is new, they look in a few hash tables, each of a run
/// of earlier slices. The runs have 1, 2, 4, 8 or 16 slices, and merge as the digits of a binary
/// counter do. So nothing is copied at each slice.
#pragma once

#include "../problem/jobs.hpp"
#include "../slicing/slices.hpp"
#include "requirements.hpp"

namespace foregone::detail {

inline constexpr std::uint32_t no_state = UINT32_MAX;

/// A transition is one number: from the top, the ordinal of its choice, its source and its target.
inline constexpr int number_bits = 20;
inline constexpr std::uint32_t number_mask = (std::uint32_t{1} << number_bits) - 1;

/// This many nodes leave all three within their bits.
inline constexpr std::uint64_t most_machine_nodes = 8'000'000;

/// One loop can go through this many states. More exhaust any budget.
inline constexpr std::uint32_t most_machine_states = 250'000;

constexpr std::uint32_t source_of_edge(std::uint64_t edge) {
    return edge >> number_bits & number_mask;
}
constexpr std::uint64_t ordinal_of_edge(std::uint64_t edge) { return edge >> 2 * number_bits; }

/// Where the search stands.
struct frontier {
    std::uint32_t found = 0;
    std::uint32_t expanded = 0;  ///< The number of the state whose choices are being tried,
    std::uint64_t ordinal = 0;   ///< the next of them,
    bool is_stuck = true;        ///< and whether none was allowed yet.
    std::uint32_t first_deadlock = no_state;
};

template <class State>
struct page {
    std::uint32_t first;  ///< The number of its first state,
    std::uint32_t end;    ///< and of the next page's.
    std::uint32_t edge_count;
    const State* states;
    const std::uint64_t* keys;
    const std::uint64_t* found_by;  ///< The transition that led to each state.
    const std::uint64_t* edges;
    const page* older;

    [[nodiscard]] constexpr const page* holding(std::uint32_t number) const {
        const page* at = this;
        while (at->first > number) at = at->older;
        return at;
    }

    [[nodiscard]] constexpr const State& state_at(std::uint32_t number) const {
        const page* const at = holding(number);
        return at->states[number - at->first];
    }
};

/// A hash table of the states from `first`, with a chain in each slot. States count from 1 in it,
/// and a chain ends at 0. A key's first word is its hash, from which the others give back the word
/// that it replaces.
struct seen_run {
    std::uint32_t first;
    std::uint32_t slot_count;
    const std::uint32_t* heads;
    const std::uint32_t* next;
    const std::uint64_t* keys;
    const seen_run* older;
};

constexpr std::uint32_t prime_from(std::uint32_t least) {
    for (std::uint32_t divisor = 2; divisor * divisor <= least;)
        least % divisor == 0 ? (++least, divisor = 2) : ++divisor;
    return least;
}

template <std::size_t Word>
inline constexpr std::uint64_t word_factor = (0x9E37'79B9'7F4A'7C15 * Word * Word + Word) | 1;

/// Some of a state's choices.
struct ordinal_span {
    std::uint64_t stop;
    std::uint64_t count;
    bool is_last;
};

/// From 1 to `most` choices, or none if none is left.
template <class Options>
constexpr ordinal_span span_from(const Options& options, std::uint64_t ordinal,
                                 std::uint64_t most) {
    if constexpr (std::same_as<Options, bit_indices>) {
        const std::uint64_t left = static_cast<std::uint64_t>(options) >> ordinal;
        const auto count = static_cast<std::uint64_t>(FOREGONE_DETAIL_BIT_COUNT(left));
        if (count == 0) return {ordinal, 0, true};
        const int last =
            count <= most ? FOREGONE_DETAIL_HIGHEST_BIT(left) : FOREGONE_DETAIL_LOWEST_BIT(left);
        return {ordinal + static_cast<unsigned>(last) + 1, count <= most ? count : 1,
                count <= most};
    } else {
        const std::uint64_t left = size_of(options) - ordinal;
        return left <= most ? ordinal_span{ordinal + left, left, true}
                            : ordinal_span{ordinal + most, most, false};
    }
}

/// A new state counts as this many nodes, for the memory that it takes.
template <class M>
inline constexpr std::int32_t state_charge =
    6 + leaf_count<key_t<M>>() / 2 + 2 * encoded_words<key_t<M>>;

/// What one slice finds, with room for as much as its fuel can.
template <class M, std::size_t Fuel,
          class Words = std::make_index_sequence<encoded_words<key_t<M>>>>
struct discoveries;

template <class M, std::size_t Fuel, std::size_t... Word>
struct discoveries<M, Fuel, std::index_sequence<0, Word...>> {
    using state = state_t<M>;
    using options_t = choices_t<M>;
    static constexpr std::size_t words = 1 + sizeof...(Word);
    static constexpr std::uint32_t room = Fuel / state_charge<M> + 2;
    static constexpr std::uint32_t slot_count = prime_from(room + 2);
    static constexpr bool masked = std::same_as<options_t, bit_indices>;

    progress made{};
    frontier at{};
    std::uint32_t first = 0;
    std::uint32_t edge_count = 0;
    state states[room];
    std::uint64_t keys[(room + 1) * words]{};  ///< They begin with a blank one.
    std::uint64_t found_by[room]{};
    std::uint64_t edges[Fuel]{};

    // GCC 12 crashes on the braces if a state is a tuple, and the brackets leave its plain members
    // unset.
    constexpr discoveries()
        requires std::is_trivially_copyable_v<state>
        : states{} {}
    constexpr discoveries()
        requires(!std::is_trivially_copyable_v<state>)
        : states() {
        for (state& blank : states) blank = state{};
    }

    /// Goes on from `at` until the fuel ends. A choice, and the end of a state's choices, each take
    /// a node.
    ///
    /// It is one function of few statements, since those and calls are what an evaluator charges
    /// most for.
    constexpr void advance(const M& machine, const page<state>* older_pages,
                           const seen_run* older_runs, const std::int32_t given) {
        std::uint32_t heads[slot_count]{};
        std::uint32_t next[room + 1]{};
        std::uint64_t hash = 0;
        std::uint32_t added = 0;
        cast_buffer<state> there{};
        decltype(encoded_key(machine, there.table)) key{};
        std::uint32_t edge = 0;
        std::int32_t fuel = given;
        const auto add = [&](std::uint64_t by) {
            return states[added] = there.table, found_by[added] = by,
                   next[++added] = heads[hash % slot_count], heads[hash % slot_count] = added,
                   keys[added * words] = hash, ((keys[added * words + Word] = key.at[Word]), ...),
                   fuel -= state_charge<M>, at.found++;
        };
        if ((first = at.found) == 0) {
            key = encoded_key(machine, there.table = machine.start());
            hash = (key.at[0] + ... + (key.at[Word] * word_factor<Word>)), add(0);
        }
        choice_t<M> choice{};
        const seen_run* run = nullptr;
        std::uint32_t i = 0;
        for (const page<state>* source = older_pages; at.expanded != at.found && fuel > 0;) {
            if (at.expanded < first && (at.expanded < source->first || at.expanded >= source->end))
                source = older_pages->holding(at.expanded);
            const state here = at.expanded < first ? source->states[at.expanded - source->first]
                                                   : states[at.expanded - first];
            const std::conditional_t<std::is_array_v<options_t>, const options_t&, const options_t>
                options = machine.choices(here);
            const std::uint64_t from = std::uint64_t{at.expanded} << number_bits;
            std::uint64_t ordinal = at.ordinal;
            // As many as the fuel lasts for if each finds a state.
            const ordinal_span span = span_from(
                options, ordinal, static_cast<std::uint32_t>(fuel / (state_charge<M> + 1) + 1));
            const std::uint32_t earlier_edges = edge;
            for (const std::uint64_t stop = span.stop; ordinal != stop; ++ordinal) {
                if constexpr (masked) {
                    choice = static_cast<int>(ordinal +=
                                              static_cast<unsigned>(FOREGONE_DETAIL_LOWEST_BIT(
                                                  static_cast<std::uint64_t>(options) >> ordinal)));
                } else if constexpr (is_interval<options_t>)
                    choice =
                        static_cast<choice_t<M>>(static_cast<std::uint64_t>(options.low) + ordinal);
                else if constexpr (array_type<options_t>)
                    choice = options[static_cast<std::size_t>(ordinal)];
                else
                    choice = from_end(options, size_of(options) - ordinal);
                if constexpr (has_allows<M>)
                    if (!machine.allows(here, static_cast<const choice_t<M>&>(choice))) continue;
                there.table = here,
                machine.choose(there.table, static_cast<const choice_t<M>&>(choice));
                // As `encoded_key` does it.
                if constexpr (has_key<M>)
                    key = encoded(machine.key(there.table));
                else if constexpr (has_no_padding<state>)
                    key = __builtin_bit_cast(decltype(key), there);
                else
                    key.at[0] = 0, ((key.at[Word] = 0), ...), encode_into<0>(key.at, there.table);
                for (i = heads[(hash = (key.at[0] + ... + (key.at[Word] * word_factor<Word>))) %
                               slot_count];
                     i != 0 && !(keys[i * words] == hash &&
                                 ((keys[i * words + Word] == key.at[Word]) && ...));)
                    i = next[i];
                if (i != 0) {
                    edges[edge++] = from | (first + i - 1) | ordinal << 2 * number_bits;
                    continue;
                }
                if (first != 0)
                    for (run = older_runs, i = run->heads[hash % run->slot_count];
                         i != 0 ? !(run->keys[i * words] == hash &&
                                    ((run->keys[i * words + Word] == key.at[Word]) && ...))
                                : run->first != 0;)
                        i = i != 0 ? run->next[i]
                                   : (run = run->older, run->heads[hash % run->slot_count]);
                edges[edge++] =
                    from | (i != 0 ? run->first + i - 1 : add(from | ordinal << 2 * number_bits)) |
                    ordinal << 2 * number_bits;
            }
            fuel -= static_cast<std::int32_t>(span.count),
                at.is_stuck = at.is_stuck && edge == earlier_edges, at.ordinal = ordinal;
            if (!span.is_last) continue;
            if (at.is_stuck && at.first_deadlock == no_state && !is_done(machine, here))
                at.first_deadlock = at.expanded;
            --fuel, ++at.expanded, at.ordinal = 0, at.is_stuck = true;
        }
        made = {at.expanded == at.found ? walk_status::finished : walk_status::paused,
                at.found > most_machine_states ? addressable(most_machine_nodes, 1)
                                               : static_cast<std::size_t>(given - fuel)};
        edge_count = edge;
    }
};

template <const auto& M>
struct graph_job {
    struct checkpoint {
        frontier at{};
    };

    static constexpr pace opening() {
        return {.rules = {.first_fuel = addressable(2048, 64),
                          .most_fuel = addressable(65'536, 64),
                          .first_patience = 1,
                          .patience = 1}};
    }
    static constexpr std::uint64_t budget() {
        return budget_of(M) < most_machine_nodes ? budget_of(M) : most_machine_nodes;
    }
};

template <const auto& M, std::size_t Index>
using slice_of = slice<graph_job<M>, Index>;

/// The page of a slice, which leads to the older ones. That of a slice that did not fit is empty.
template <const auto& M, std::size_t Index>
inline constexpr page<state_t<type_of<M>>> page_of = [] {
    page<state_t<type_of<M>>> view{};
    if constexpr (Index != 0) {
        view.older = &page_of<M, Index - 1>;
        view.first = view.end = view.older->end;
        if constexpr (!std::is_void_v<typename slice_of<M, Index>::result>) {
            const auto& own = slice_of<M, Index>::result::get();
            view = {own.first, own.at.found, own.edge_count, own.states,
                    own.keys,  own.found_by, own.edges,      view.older};
        }
    }
    return view;
}();

/// The last slice before the run that ends with slice `index`.
constexpr std::size_t before_run(std::size_t index) {
    return index % 16 == 0 ? index - 16 : index & (index - 1);
}

template <std::uint32_t Count, std::size_t Words>
struct run_table {
    static constexpr std::uint32_t slot_count = prime_from(Count + Count / 3 + 2);

    std::uint32_t heads[slot_count]{};
    std::uint32_t next[Count + 1]{};
    std::uint64_t keys[(Count + 1) * Words]{};

    constexpr run_table(const auto& newest, std::uint32_t first) {
        for (std::uint32_t& head : heads) head = 0;
        for (std::uint32_t i = 1; i <= Count;) {
            const auto* const from = newest.holding(first + i - 1);
            const std::uint64_t* const key = from->keys + Words;
            std::uint64_t* const to = keys + i * Words;
            for (std::uint64_t w = 0, end = std::uint64_t{from->end - from->first} * Words;
                 w != end; ++w)
                to[w] = key[w];
            for (std::uint32_t *head = nullptr, end = from->end - first; i <= end; ++i)
                next[i] = *(head = heads + keys[i * Words] % slot_count), *head = i;
        }
    }
};

template <const auto& M, std::size_t Index, std::uint32_t First = page_of<M, before_run(Index)>.end>
inline constexpr run_table<page_of<M, Index>.end - First, encoded_words<key_t<type_of<M>>>>
    table_of_run{page_of<M, Index>, First};

template <const auto& M, std::size_t Index>
inline constexpr seen_run run_until = [] {
    if constexpr (Index == 0) {
        return seen_run{};
    } else {
        const auto& table = table_of_run<M, Index>;
        return seen_run{page_of<M, before_run(Index)>.end,
                        table.slot_count,
                        table.heads,
                        table.next,
                        table.keys,
                        &run_until<M, before_run(Index)>};
    }
}();

/// A slice of this job needs more than the checkpoint before it.
template <const auto& M, std::size_t Index>
struct step<graph_job<M>, Index> {
    using before = slice_of<M, Index - 1>;

    static constexpr std::size_t fuel() {
        return before::pacing::get().fuel_within(graph_job<M>::budget());
    }

    struct result : discoveries<type_of<M>, fuel()> {};

    static constexpr result run(std::size_t nodes = fuel()) {
        result own{};
        own.at = before::latest::get().at;
        own.advance(M, &page_of<M, Index - 1>, &run_until<M, Index - 1>,
                    static_cast<std::int32_t>(nodes));
        return own;
    }
};

}  // namespace foregone::detail
