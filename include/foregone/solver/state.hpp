/// All that a search remembers. It holds no pointers, so that it can outlive a constant evaluation.
///
/// A compiler stores only the part of an array that was written, provided that its elements have no
/// default initialisers. So the capacities here cost nothing until they are used.
#pragma once

#include <cstdint>
#include <type_traits>

#include "../support/numbers.hpp"
#include "outline.hpp"

namespace foregone::detail::solver {

enum class goal : std::uint8_t {
    prepare,  ///< Only the steps that every other goal begins with.
    any,      ///< Whether there is a row.
    first,    ///< The earliest row.
    best,     ///< The earliest of the rows that the objectives rank highest.
    count,
    all,  ///< Every row, in order.
};

enum class fault : std::uint8_t {
    none,
    not_finite,
    unknown_variable,
    not_a_number,
    remainder_not_whole,
    too_wide,
    divides_by_zero,
    output_not_whole,
    output_too_large,
    domain_too_large,
    domain_not_stored,
    domain_beyond_int64,
    domain_too_wide,
};

/// A mistake in a model. `part` is a rule, an objective or, past those, an output. For a
/// domain it is the variable's position among the model's parts.
struct mistake {
    fault kind;
    int part;
};

/// How a node compares with the leader: its first `tied` objectives are equal, and the next is
/// better or not yet known. It holds for the leader of that `edition`.
struct standing {
    int edition;
    int tied;
    bool ahead;
};

/// What changes from one node to the next.
template <int Slots, int Parts>
struct node {
    /// The candidates left. 0 means that the slot has its value, or is absent. A wide slot has all
    /// bits set, and its candidates go from `low` to `high`.
    bit_set open[Slots];
    std::int64_t low[Slots];
    std::int64_t high[Slots];
    int live[Slots];                   ///< How many parts can still tell its candidates apart.
    std::int32_t waiting[Parts + 1];   ///< `part_shape::named`, for the slots with no value yet.
    bit_set unproven[Parts / 64 + 1];  ///< The formula rules that may still fail.
    standing rank;
};

struct span {
    std::uint32_t low;
    std::uint32_t high;
};

/// What is left to try for one slot: the bits of `rest` from `base`, then `low` to `high`, and then
/// the halves on the stack above `floor`.
struct fork {
    int slot;
    bit_set rest;
    std::int64_t base;
    std::int64_t low;
    std::int64_t high;
    std::int64_t width;  ///< How many candidates to test next.
    std::int64_t taken;
    int floor;
    int edition;  ///< Of the leader that its node was last compared with.
    bool last;    ///< Each candidate in `rest` completes a row.
};

/// Stands in for what a kind of search does not need.
struct unused {};

template <bool Needed, class T>
using only_if = std::conditional_t<Needed, T, unused>;

/// The entries of the two tables below, which a 16-bit target must be able to address.
inline constexpr int table_capacity = static_cast<int>(addressable(1 << 14, 64));

/// The candidates that rules on one slot have left of wide domains.
struct candidate_pool {
    static constexpr int capacity = table_capacity;

    std::int64_t codes[capacity];
    int used;
    std::int64_t scanned;
};

/// A number for each key of a `distinct`, and a hash table that finds it.
template <int Distincts, int Slots>
struct key_table {
    static constexpr int capacity = 64 * Slots + 1;
    static constexpr unsigned bucket_count = 256;

    struct buckets {
        int head[bucket_count];
    };

    /// A struct, because Clang 23's bytecode interpreter copies an array of three dimensions as 0s.
    struct numbers {
        int slot[Slots][64];  ///< From 1.
    };

    numbers of[Distincts + 1];
    bool aligned[Distincts + 1];  ///< A candidate's own number is its key.
    int total[Distincts + 1];     ///< The keys of all members, or at least as many as the members.
    unsigned hash[Distincts + 1][Slots];  ///< Of the key of each member's code in `hashed`.
    std::int64_t hashed[Distincts + 1][Slots];
    bool is_hashed[Distincts + 1][Slots];
    int rest;     ///< How many checks of a group go without a matching,
    int resting;  ///< and how many of those are left.
    buckets table;
    int count;
    int next[capacity];
    int slot[capacity];
    std::int64_t code[capacity];
};

/// For a slot's candidate, the candidates of other slots that the rules on two slots allow.
template <int Slots>
struct support_cache {
    static constexpr int capacity = table_capacity;

    bool
        lasting;  ///< Later searches take it over, so it covers the slots that this one leaves out.
    bit_set among[Slots];  ///< The candidates that the lists cover, and none of a wide slot.
    int start[Slots][64];  ///< From 1, or 0 if not worked out. A list ends at a slot of -1.
    int used;
    int slot[capacity];
    bit_set allowed[capacity];
};

enum class stage : std::uint8_t {
    fresh,
    filtering,
    numbering,
    prepared,
    rooting,     ///< Propagating, before any choice.
    searching,   ///< Within one component.
    committing,  ///< Propagating the values that are known to be the earliest.
    probing,     ///< Looking for an earlier row than the leader.
    finished,
};

/// With `Eager`, the search looks ahead and chooses its own order. Without, it takes the slots in
/// order and calls a lambda only when all before it has passed, which is safe for a lambda that
/// counts on that.
template <class Model, bool Eager>
struct state : trial<Model::slot_count> {
    static constexpr int slots = Model::slot_count;
    static constexpr int sets = Model::part_sets;
    static constexpr bool eager = Eager;
    /// Whether a choice changes the candidates of other slots.
    static constexpr bool narrows = Eager || Model::has_formulas;
    static constexpr bool tabled = Eager && Model::has_user_code;

    using node_type = node<slots, Model::part_count>;

    // Where the search stands.
    only_if<narrows, node_type> now;
    std::int64_t work;
    std::int64_t pick[slots];  ///< The candidate of each slot that has its value.
    int depth;
    fork forks[slots];
    int queue[slots];  ///< Slots with one candidate left, and no value yet.
    int queued;
    int sifted;            ///< 1 more than the wide slot whose candidate has just been tested.
    bit_set dirty_groups;  ///< As in `outline::groups_of`.
    bool propagating;
    bool as_saved;    ///< `now` is the node of the deepest fork, so it needs no restoring.
    bool rechecking;  ///< The node is that of the deepest fork, against a new leader.
    typename Model::formula_state formulas;

    // The problem, as prepared.
    slot_domain domain[slots];
    bool wide[slots];
    bool filtered[slots];  ///< The rules on it alone have been applied.
    bool absent[slots];
    bool listing[slots];  ///< Its rules on two slots are worth keeping in `supports`.
    bit_set enabled[sets];
    bit_set tested[sets];  ///< The enabled parts that turn candidates down.
    int component_count;
    int component[slots];
    int component_of_part[Model::part_count + 1];
    int follows[slots];  ///< 1 more than a slot to branch on before this one, or 0.
    int active[slots];   ///< The slots of the current component, in order.
    int active_count;

    // The query.
    solver::goal goal;
    solver::stage stage;
    int current;    ///< A component.
    int cursor;     ///< A slot or a row, for the stage.
    int part;       ///< The `distinct` whose keys are being numbered.
    bool scouting;  ///< Only making sure that every component has a row.
    bool ranking;   ///< The current component has the objectives.
    bool led;       ///< It has a leader.
    bool tie_cut;   ///< A row as good as the leader, and earlier, may have been passed over.
    bool halve;     ///< The last probe found a row, so the next takes half the range.
    bool found;
    bool reporting;  ///< A count stops at each row.
    int edition;     ///< Goes up with each leader.
    std::int64_t leader_pick[slots];
    std::int64_t probe_end;
    std::uint64_t total;
    std::uint64_t subtotal;
    solver::mistake mistake;
    std::int64_t spent[Model::part_count + 1];  ///< The work that went to each part.

    // Last, because GCC finds a member by searching from the first.
    only_if<narrows, node_type> base;  ///< Where each descent starts.
    only_if<narrows, node_type[slots]> saved;
    only_if<Model::has_formulas, span[33 * slots]> halves;
    int half_count;
    only_if<tabled, candidate_pool> pool;
    only_if<Eager && Model::distinct_count != 0, key_table<Model::distinct_count, slots>> keys;
    only_if<Eager && Model::has_element_rules, support_cache<slots>> supports;
};

}  // namespace foregone::detail::solver
