/// What comes before the first choice: which parts and variables a search has, their domains, and
/// the propagators' hooks.
#pragma once

#include "space.hpp"

namespace foregone::detail::solver {

/// Which rules, and then which variables, a search for a clash has dropped.
template <int Rules, int Variables>
struct selection {
    bool dropped[Rules + Variables];
};
template <class Model>
using selection_for = selection<Model::rule_count, Model::variable_count>;

/// Fills in the active rules and the absent variables. A rule is dropped with any variable that it
/// names, unless it is divisible. With `only_read`, so is a variable that no rule reads.
template <any_model Model>
constexpr void select(const Model& m, const selection_for<Model>& part, bool only_read,
                      bit_set* active, bool* absent) {
    bit_set divisible[Model::part_sets]{};
    for (int set = 0; set != Model::part_sets; ++set) active[set] = 0;
    for (int rule = 0; rule != Model::rule_count; ++rule) {
        if (!part.dropped[rule]) insert(active, rule);
        if (m.shapes[rule].is_divisible) insert(divisible, rule);
    }
    for (int v = 0; v != Model::variable_count; ++v)
        if ((absent[v] = part.dropped[Model::rule_count + v]))
            for (int set = 0; set != Model::part_sets; ++set)
                active[set] &= ~m.naming[v][set] | divisible[set];
    for (int v = 0; only_read && v != Model::variable_count; ++v) {
        bit_set readers = 0;
        for (int set = 0; set != Model::part_sets; ++set)
            readers |= m.reading[v][set] & active[set];
        if (readers == 0 && m.domains[v].size != 0) absent[v] = true;
    }
}

/// The same for a store. The objectives are active if the search `ranks` rows.
template <any_model Model>
constexpr void select(const Model& m, any_store auto& s, const selection_for<Model>& part,
                      bool only_read, bool ranks) {
    select(m, part, only_read, s.now.active, s.absent);
    for (int k = Model::rule_count; ranks && k != Model::part_count; ++k) insert(s.now.active, k);
}

/// Gives a variable a domain before the root is propagated: all its candidates, or of a domain that
/// is not large those in `mask`.
constexpr void open_domain(any_store auto& s, int v, initial_domain d, bit_set mask = all_bits) {
    s.domain[v] = d;
    s.now.mask[v] = mask & first_bits(d.size);
    if (d.size > 64 || s.now.end[v] != 0) s.now.end[v] = d.size > 64 ? d.size : 0;
}

/// Returns false if a domain is empty.
template <any_model Model>
constexpr bool open_domains(const Model& m, any_store auto& s) {
    for (int v = 0; v != Model::variable_count; ++v) {
        if (m.domains[v].size == 0) return false;
        open_domain(s, v, m.domains[v]);
        for (int set = 0; set != Model::part_sets; ++set) s.reading[v][set] = m.reading[v][set];
    }
    for (int part = 0; part != Model::part_count; ++part)
        s.now.unfixed[part] = m.shapes[part].named;
    return true;
}

/// Has a propagator take one more step of its preparation. Returns false when none has any left.
template <any_space Space>
constexpr bool prepare_some(const any_model auto& m, Space& whole) {
    typename Space::store_type& s = whole;
    return !whole.template call_hooks<&propagator_traits::prepares>(
        [&m = m, &s = s](auto& hooked, run& own_run, auto&... partners) {
            return !hooked.prepare(m, s, own_run, partners...);
        });
}

/// Queues all that must run at the root. Returns false if there is plainly no row.
template <any_model Model, any_space Space>
constexpr bool post(const Model& m, Space& whole) {
    typename Space::store_type& s = whole;
    for (int v = 0; v != Model::variable_count; ++v) {
        if (s.absent[v]) s.has_absent = true;
        if (!s.absent[v] && s.now.mask[v] == 0) return false;
    }
    for (int set = 0; set != Model::part_sets; ++set) s.tested[set] = m.tested[set];
    const bool possible = whole.template call_hooks<&propagator_traits::posts>(
        [&m = m, &s = s](auto& hooked, run& own_run, auto&... partners) {
            return hooked.post(m, s, own_run, partners...);
        });
    for (int v = Model::variable_count; v-- != 0;) {
        wake_watchers(m, s, v);
        if (const bit_set mask = s.now.mask[v]; !s.absent[v]) {
            if ((mask & (mask - 1)) == 0) s.queue.variables[s.queue.size++] = v;
            continue;
        }
        s.now.mask[v] = 0;
        s.now.end[v] = 0;
        for (int set = 0; set != Model::part_sets; ++set)
            for (bit_set parts = m.naming[v][set] & s.now.active[set]; parts != 0;
                 parts &= parts - 1)
                s.now.unfixed[64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts)] -= one_variable + v;
    }
    s.base = FOREGONE_DETAIL_SIBLING(s.now);
    return possible;
}

}  // namespace foregone::detail::solver
