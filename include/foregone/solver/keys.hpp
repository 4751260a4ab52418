/// Numbers the keys of each `distinct` before the search, so that equal keys share a number.
#pragma once

#include <cstdint>

#include "../support/intrinsics.hpp"
#include "candidates.hpp"
#include "element_rules.hpp"
#include "outline.hpp"
#include "work.hpp"

namespace foregone::detail::solver {

/// The most work to spend on learning that a wide slot has few keys. It is one step, and must fit
/// in an evaluation.
inline constexpr std::int64_t most_key_work = 16'384;

/// Whether all members are narrow, and have the same code for the same candidate and for no other.
template <class State>
constexpr bool is_aligned(const auto& m, const State& s, int part) {
    const slot_domain* common = s.domain;
    bool seen = false;
    for (int slot = 0; slot != State::slots; ++slot) {
        if ((m.touching[slot][part / 64] >> part % 64 & 1) == 0) continue;
        const slot_domain& d = s.domain[slot];
        if (!seen) common = &d, seen = true;
        if (s.wide[slot] || d.step <= 0 || d.step != common->step || d.first != common->first)
            return false;
    }
    return m.shapes[part].by_code;
}

template <class Model>
constexpr int number_key(const Model& m, auto& s, int part, int slot, std::int64_t candidate) {
    auto& keys = s.keys;
    const bool by_code = m.shapes[part].by_code;
    const std::int64_t code = code_of(m, s, slot, candidate);
    const unsigned hash =
        by_code ? static_cast<unsigned>(code) : Model::hashes[part](m.parts, slot, code);
    int& head = keys.table.head[hash % keys.bucket_count];
    s.work += work::choice;
    for (int key = head; key != 0; key = keys.next[key]) {
        if (by_code) {
            if (keys.code[key] == code) return key;
        } else {
            s.value[keys.slot[key]] = keys.code[key];
            aim(m, s, slot, candidate, one);
            if (ask(m, s, part, one, keys.slot[key], slot) == 0) return key;
        }
    }
    const int key = ++keys.count;
    keys.next[key] = head;
    keys.slot[key] = slot;
    keys.code[key] = code;
    return head = key;
}

/// A wide slot's keys are only counted, and only until there are enough for any group.
template <class State>
constexpr void count_keys(const auto& m, State& s, int part, int slot) {
    int& total = s.keys.total[m.shapes[part].index];
    const slot_domain& d = s.domain[slot];
    if (const int e = slot - 1; e >= 0 && !m.shapes[part].by_position && m.follows_its_like[slot] &&
                                (m.touching[e][part / 64] >> part % 64 & 1) != 0 &&
                                s.domain[e].step != slot_domain::pooled &&
                                d.step != slot_domain::pooled)
        return;
    const std::int64_t limit = s.work + most_key_work;
    std::int64_t candidate = 0;
    while (candidate != d.size && total < State::slots && State::slots > s.keys.count &&
           s.work < limit)
        number_key(m, s, part, slot, candidate++);
    if (candidate != d.size) total = State::slots;
}

/// Numbers the keys of one more slot. Returns false when all are done.
template <class Model, class State>
constexpr bool number_some(const Model& m, State& s) {
    for (; s.part != Model::rule_count; ++s.part, s.cursor = 0) {
        const part_shape& shape = m.shapes[s.part];
        if (shape.form != part_form::distinct) continue;
        int& total = s.keys.total[shape.index];
        if (s.cursor == 0) {
            if ((s.keys.aligned[shape.index] = is_aligned(m, s, s.part))) {
                total = State::slots;
                continue;
            }
            s.keys.table = {};
            s.keys.count = 0;
        }
        while (s.cursor != State::slots) {
            const int slot = s.cursor++;
            if ((m.touching[slot][s.part / 64] >> s.part % 64 & 1) == 0) continue;
            if (s.wide[slot]) return count_keys(m, s, s.part, slot), true;
            for (bit_set rest = s.now.open[slot]; rest != 0; rest &= rest - 1)
                s.keys.of[shape.index].slot[slot][FOREGONE_DETAIL_LOWEST_BIT(rest)] =
                    number_key(m, s, s.part, slot, FOREGONE_DETAIL_LOWEST_BIT(rest));
            return true;
        }
        if (s.keys.count > total) total = s.keys.count;
    }
    return false;
}

}  // namespace foregone::detail::solver
