/// The breadth-first search of a machine on the host. It numbers the states as the compiler's does.
#pragma once

#include <vector>

#include "../../../machine/breadth_first.hpp"
#include "../system/faults.hpp"

namespace foregone::detail::host {

/// Half of that for a program of 32 bits.
inline constexpr std::uint64_t most_graph_bytes = std::uint64_t{1}
                                                  << (sizeof(void*) == 4 ? 30 : 31);

/// It grows without moving, so it never needs twice its size.
template <class T>
class block_list {
public:
    [[nodiscard]] std::size_t size() const { return size_; }
    const T& operator[](std::size_t index) const {
        return blocks_[index / block][index % block].value;
    }

    void push_back(const T& value) {
        if (size_++ % block == 0) blocks_.emplace_back().reserve(block);
        blocks_.back().push_back({value});
    }

private:
    static constexpr std::size_t block = 4096;

    struct cell {  // Even of a bool.
        T value;
    };

    std::vector<std::vector<cell>> blocks_;
    std::size_t size_ = 0;
};

template <class M>
class state_graph {
public:
    using state = state_t<M>;
    using choice = choice_t<M>;

    block_list<state> states;
    block_list<std::uint32_t> targets;      ///< Of all transitions, if they are kept,
    block_list<std::uint32_t> target_ends;  ///< and where those of each state end.
    std::uint32_t first_deadlock = no_state;
    std::uint64_t tried = 0;

    state_graph(const M& machine, bool keeps_edges) : machine_{machine}, keeps_edges_{keeps_edges} {
        candidate start{machine.start()};
        encode(start), number_of(start);
    }

    [[nodiscard]] bool is_whole() const { return expanded_ == states.size(); }

    /// With what a search against the transitions takes, and the table's next growth.
    [[nodiscard]] std::uint64_t bytes() const {
        return std::uint64_t{states.size()} * (sizeof(state) + (keeps_edges_ ? 20 : 4)) +
               std::uint64_t{targets.size()} * 8 +
               std::uint64_t{slots_.size()} * (is_crowded(most_pending) ? 24 : 8);
    }

    /// Calls `use(choice)` for each allowed choice, from `ordinal` and up to `most` of them.
    ordinal_span for_each_choice(const state& here, const auto& use, std::uint64_t ordinal = 0,
                                 std::uint64_t most = UINT64_MAX) const {
        const auto& options = machine_.choices(here);
        const ordinal_span span = span_from(options, ordinal, most);
        for (; ordinal != span.stop; ++ordinal) {
            choice taken{};
            if constexpr (std::same_as<choices_t<M>, bit_indices>) {
                ordinal += static_cast<unsigned>(
                    FOREGONE_DETAIL_LOWEST_BIT(static_cast<std::uint64_t>(options) >> ordinal));
                taken = static_cast<int>(ordinal);
            } else {
                taken = from_end(options, size_of(options) - ordinal);
            }
            if (is_allowed(machine_, here, taken)) use(std::as_const(taken));
        }
        return span;
    }

    /// The number of the state that a choice leads to, or `no_state` if that has not been found.
    [[nodiscard]] std::uint32_t number_after(state from, const choice& taken) const {
        machine_.choose(from, taken);
        candidate next{from};
        return encode(next), slots_[place_of(next)].number;
    }

    /// Follows a few hundred transitions.
    void advance() {
        heartbeat = 1;
        std::size_t count = 0;
        for (const std::uint64_t stop = tried + most_pending / 2; !is_whole() && tried < stop;) {
            const std::size_t before = count;
            const state& here = states[expanded_];
            const ordinal_span span = for_each_choice(
                here,
                [&](const choice& taken) {
                    candidate& next = pending_[count++];
                    next.value = here, next.parent = expanded_;
                    machine_.choose(next.value, taken);
                },
                ordinal_, most_pending / 2);
            tried += span.count + 1, ordinal_ = span.stop, is_stuck_ = is_stuck_ && count == before;
            if (!span.is_last) continue;
            if (is_stuck_ && first_deadlock == no_state && !is_done(machine_, here))
                first_deadlock = expanded_;
            if (keeps_edges_)
                target_ends.push_back(static_cast<std::uint32_t>(targets.size() + count));
            ++expanded_, ordinal_ = 0, is_stuck_ = true;
        }
        number_pending(count);
    }

    /// The shortest way to a state, as `write_trace` takes it.
    struct trace {
        const state_graph& graph;
        std::vector<std::uint32_t> numbers;

        [[nodiscard]] std::size_t size() const { return numbers.size() - 1; }
        [[nodiscard]] const state_t<M>& state(std::size_t step) const {
            return graph.states[numbers[size() - step]];
        }

        [[nodiscard]] choice_t<M> choice(std::size_t step) const {
            choice_t<M> earliest{};
            bool is_found = false;
            ordinal_span span{};
            while (!is_found)
                span = graph.for_each_choice(
                    state(step),
                    [&](const choice_t<M>& taken) {
                        if (graph.number_after(state(step), taken) == numbers[size() - step - 1])
                            earliest = taken, is_found = true;
                    },
                    span.stop, 1);
            return earliest;
        }
    };

    [[nodiscard]] trace trace_to(std::uint32_t number) const {
        trace way{*this, {number}};
        while (number != 0) way.numbers.push_back(number = parents_[number]);
        return way;
    }

private:
    using key = decltype(encoded_key(std::declval<const M&>(), std::declval<const state&>()));

    static constexpr std::size_t most_pending = 512;

    struct candidate {
        state value;
        key words{};
        std::uint32_t hash = 0;
        std::uint32_t parent = 0;
    };

    struct slot {
        std::uint32_t hash = 0;
        std::uint32_t number = no_state;
    };

    void encode(candidate& one) const {
        one.words = encoded_key(machine_, one.value);
        std::uint64_t hash = 0;
        for (const std::uint64_t bits : one.words.at)
            hash = (hash + bits) * word_factor<1>, hash ^= hash >> 32;
        one.hash = static_cast<std::uint32_t>(hash * word_factor<2> >> 32);
    }

    [[nodiscard]] bool has_key(const state& known, const key& words) const {
        const key own = encoded_key(machine_, known);
        std::uint64_t differences = 0;
        for (std::size_t i = 0; i != std::size(own.at); ++i) differences |= own.at[i] ^ words.at[i];
        return differences == 0;
    }

    [[nodiscard]] bool is_crowded(std::size_t more = 0) const {
        return 8 * std::uint64_t{states.size() + more} > 5 * std::uint64_t{slots_.size()};
    }

    /// Its slot, or the free one where it belongs.
    [[nodiscard]] std::size_t place_of(const candidate& one) const {
        std::size_t at = one.hash >> shift_;
        while (slots_[at].number != no_state &&
               (slots_[at].hash != one.hash || !has_key(states[slots_[at].number], one.words)))
            at = (at + 1) & (slots_.size() - 1);
        return at;
    }

    std::uint32_t number_of(const candidate& one) {
        if (is_crowded()) grow();
        slot& own = slots_[place_of(one)];
        if (own.number == no_state)
            own = {one.hash, static_cast<std::uint32_t>(states.size())},
            states.push_back(one.value), parents_.push_back(one.parent);
        return own.number;
    }

    /// Fetches a candidate's slot, and then the state there, some turns before it needs them. So
    /// the waits for memory overlap.
    void number_pending(std::size_t count) {
        constexpr std::size_t lead = 12;
        for (std::size_t i = 0; i != count + 2 * lead; ++i) {
            if (i < count)
                encode(pending_[i]), __builtin_prefetch(&slots_[pending_[i].hash >> shift_]);
            if (i - lead < count)
                if (const std::uint32_t there = slots_[first_alike(pending_[i - lead].hash)].number;
                    there != no_state)
                    __builtin_prefetch(&states[there]);
            if (i - 2 * lead < count)
                if (const std::uint32_t number = number_of(pending_[i - 2 * lead]); keeps_edges_)
                    targets.push_back(number);
        }
    }

    /// The first slot that has this hash, or is free.
    [[nodiscard]] std::size_t first_alike(std::uint32_t hash) const {
        std::size_t at = hash >> shift_;
        while (slots_[at].number != no_state && slots_[at].hash != hash)
            at = (at + 1) & (slots_.size() - 1);
        return at;
    }

    void grow() {
        const std::vector<slot> old = std::exchange(slots_, std::vector<slot>(2 * slots_.size()));
        --shift_;
        for (const slot& one : old) {
            std::size_t at = one.hash >> shift_;
            while (one.number != no_state && slots_[at].number != no_state)
                at = (at + 1) & (slots_.size() - 1);
            if (one.number != no_state) slots_[at] = one;
        }
    }

    const M& machine_;
    bool keeps_edges_;
    block_list<std::uint32_t> parents_;
    int shift_ = 22;
    std::vector<slot> slots_ = std::vector<slot>(std::size_t{1} << (32 - shift_));
    std::vector<candidate> pending_ = std::vector<candidate>(most_pending);
    std::uint32_t expanded_ = 0;
    std::uint64_t ordinal_ = 0;
    bool is_stuck_ = true;
};

/// For each state of a whole graph that has kept its transitions: how far the nearest that `passes`
/// is, or `no_state`.
template <class M>
std::vector<std::uint32_t> distances_in(const state_graph<M>& graph, const auto& passes) {
    const auto size = static_cast<std::uint32_t>(graph.states.size());
    // The sources of the transitions to each state, by a counting sort.
    std::vector<std::uint32_t> starts(size + 1), sources(graph.targets.size());
    for (std::size_t edge = 0; edge != sources.size(); ++edge) ++starts[graph.targets[edge]];
    for (std::uint32_t i = 0; i != size; ++i) starts[i + 1] += starts[i];
    for (std::uint32_t source = 0, edge = 0; source != size; ++source)
        for (; edge != graph.target_ends[source]; ++edge)
            sources[--starts[graph.targets[edge]]] = source;

    std::vector<std::uint32_t> distance(size, no_state), queue;
    for (std::uint32_t i = 0; i != size; ++i) {
        heartbeat = 1;
        if (passes(graph.states[i])) distance[i] = 0, queue.push_back(i);
    }
    for (std::size_t next = 0; next != queue.size(); ++next)
        for (std::uint32_t target = queue[next], edge = starts[target]; edge != starts[target + 1];
             ++edge)
            if (distance[sources[edge]] == no_state)
                distance[sources[edge]] = distance[target] + 1, queue.push_back(sources[edge]);
    return distance;
}

}  // namespace foregone::detail::host
