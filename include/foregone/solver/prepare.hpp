/// What comes before a search: which parts and slots it has, filtering each domain by the rules on
/// it alone, and numbering keys.
#pragma once

#include <cstdint>

#include "../support/intrinsics.hpp"
#include "candidates.hpp"
#include "keys.hpp"
#include "outline.hpp"
#include "sift.hpp"
#include "state.hpp"

namespace foregone::detail::solver {

/// The most candidates of wide slots to test before a search that may need few of them: some
/// seconds' worth. Past it, their rules are tested in their turn.
inline constexpr std::int64_t most_scanned = std::int64_t{1} << 17;

/// Which rules, and then which slots, a search for a clash has dropped.
template <int Rules, int Slots>
struct selection {
    bool dropped[Rules + Slots];
};

/// A rule goes with any slot that it names, and a slot with the last rule that reads it.
template <class Model, class State>
constexpr void select(const Model& m, State& s,
                      const selection<Model::rule_count, Model::slot_count>& part) {
    for (bit_set& set : s.enabled) set = 0;
    for (int rule = 0; rule != Model::rule_count; ++rule)
        if (!part.dropped[rule]) s.enabled[rule / 64] |= one << rule % 64;
    for (int slot = 0; slot != State::slots; ++slot)
        if ((s.absent[slot] = part.dropped[Model::rule_count + slot]))
            for (int set = 0; set != State::sets; ++set) s.enabled[set] &= ~m.naming[slot][set];
    for (int set = 0; set != State::sets; ++set) s.tested[set] = s.enabled[set];
    if (s.goal != goal::any) return;
    for (int slot = 0; slot != State::slots; ++slot) {
        bit_set readers = 0;
        for (int set = 0; set != State::sets; ++set)
            readers |= m.touching[slot][set] & s.enabled[set];
        if (readers == 0 && m.domains[slot].size != 0) s.absent[slot] = true;
    }
}

/// Gives a slot all the candidates of its domain.
constexpr void open_slot(auto& s, int slot) {
    const std::int64_t size = s.domain[slot].size;
    s.now.open[slot] = size == 0 ? 0 : first_bits(size);
    if ((s.wide[slot] = size > 64)) s.now.high[slot] = size - 1, s.now.low[slot] = 0;
}

/// Returns false if a domain is empty.
template <class Model, class State>
constexpr bool open_slots(const Model& m, State& s) {
    for (int slot = 0; slot != State::slots; ++slot) {
        if ((s.domain[slot] = m.domains[slot]).size == 0) return false;
        if constexpr (State::narrows) open_slot(s, slot);
    }
    if constexpr (State::eager)
        for (int part = 0; part != Model::part_count; ++part)
            s.now.waiting[part] = m.shapes[part].named;
    return true;
}

/// Whether a part is a lambda that reads no slot but this one.
template <class Model>
constexpr bool reads_only(const Model& m, int part, int slot) {
    const part_shape& shape = m.shapes[part];
    return shape.form == part_form::whole ? shape.named == one_slot + slot
                                          : shape.form == part_form::each && shape.named == 0;
}

template <class State>
constexpr bool has_own_rule(const auto& m, const State& s, int slot) {
    for (int set = 0; set != State::sets; ++set)
        for (bit_set parts = m.touching[slot][set] & s.enabled[set]; parts != 0; parts &= parts - 1)
            if (reads_only(m, 64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts), slot)) return true;
    return false;
}

/// Filters up to 64 candidates of the slot at the cursor. What is left of a wide domain goes to the
/// pool, and is numbered afresh; `fork` keeps the place.
constexpr void filter_some(const auto& m, auto& s) {
    const int slot = s.cursor;
    slot_domain& d = s.domain[slot];
    fork& place = s.forks[0];
    auto& pool = s.pool;
    if (!s.wide[slot]) {
        s.now.open[slot] = sift(m, s, slot, 0, s.now.open[slot], true);
        s.filtered[s.cursor++] = true;
        return;
    }
    if (place.low == 0) {
        if (!has_own_rule(m, s, slot) || d.size > pool.capacity - pool.used ||
            pool.scanned + d.size > most_scanned) {
            ++s.cursor;
            return;
        }
        pool.scanned += d.size;
        place.base = pool.used;
    }
    for (bit_set kept = sift(m, s, slot, place.low, first_bits(d.size - place.low), true);
         kept != 0; kept &= kept - 1, s.work += work::test)
        pool.codes[pool.used++] = code_of(m, s, slot, place.low + FOREGONE_DETAIL_LOWEST_BIT(kept));
    if ((place.low += 64) < d.size) return;
    place.low = 0;
    d = {pool.used - place.base, place.base, slot_domain::pooled};
    open_slot(s, slot);
    s.filtered[s.cursor++] = true;
}

/// Takes one step towards `stage::prepared`.
template <class Model, class State>
constexpr void prepare_some(const Model& m, State& s) {
    if (s.stage == stage::fresh) {
        s.stage = !open_slots(m, s) ? stage::finished
                  : State::eager    ? stage::filtering
                                    : stage::prepared;
    } else if (s.stage == stage::filtering) {
        if constexpr (State::tabled)
            if (s.cursor != State::slots) return filter_some(m, s);
        s.cursor = 0;
        s.stage = stage::numbering;
    } else {
        if constexpr (State::eager && Model::distinct_count != 0)
            if (number_some(m, s)) return;
        s.stage = stage::prepared;
    }
}

}  // namespace foregone::detail::solver
