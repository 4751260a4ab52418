/// Forward checking with the user's lambdas. When a variable is fixed, its rules run in the order
/// of declaration. A rule with one named variable left filters that. One with none left filters the
/// elements of its array.
#pragma once

#include "../all_different/all_different_propagator.hpp"
#include "pair_supports.hpp"

namespace foregone::detail::solver {

template <class Model, class Store>
struct forward_checker
    : propagator<std::conditional_t<Model::has(kind::all_different),
                                    all_different_propagator<Model, Store>, void>> {
    static constexpr bool has_pairs = Model::has(kind::pairs);
    static constexpr bool has_elements = has_pairs || Model::has(kind::each);
    static constexpr propagator_traits traits{
        .urgency = Store::eager && (Model::has(kind::lambda) || has_elements) ? priority::immediate
                                                                              : priority::never,
        .pauses = true,
        .posts = has_pairs,
        .filters = true};

    /// The widest range that is tested ahead of its turn. A run must fit in one evaluation, and so
    /// many calls do even for a lambda of 500 statements.
    static constexpr std::int64_t widest_trimmed = 2048;

    int trimmed;  ///< The range that has been trimmed since the variable was fixed, or -1.
    bit_set binary[Model::part_sets];  ///< The active pairs rules that name no variable.
    bool has_large_element;            ///< Of those.
    only_if<has_pairs, int[Model::variable_count]> first_binary;  ///< On each element.
    only_if<has_pairs, pair_supports<Model>> supports;

    constexpr bool post(const Model& m, const Store& s, run& /*r*/, const auto&... /*partner*/) {
        for (int rule = Model::rule_count; rule-- != 0;) {
            const part_shape& shape = m.shapes[rule];
            if (shape.kind != kind::pairs || shape.named != 0 || !s.is_active(rule)) continue;
            insert(binary, rule);
            for (int e = shape.first_element; e != shape.end_element; ++e) {
                first_binary[e] = rule;
                if (s.is_large(e)) has_large_element = true;
            }
        }
        return true;
    }

    constexpr status propagate(const Model& m, Store& s, run& r, const auto&... all_different) {
        const node<Model>& raw = s.now;
        const int v = r.variable;
        int from = r.instance;
        if (from == 0) trimmed = -1;
        for (int set = from / 64; set != Model::part_sets; ++set, from = 0)
            for (bit_set parts =
                     m.reading[v][set] & raw.active[set] & s.tested[set] & all_bits << from % 64;
                 parts != 0; parts &= parts - 1) {
                const int rule = 64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts);
                const std::int32_t open = raw.unfixed[rule];
                if (open >= 2 * one_variable) continue;
                if (r.cost != 0 && !s.meter.charge(r)) return r.instance = rule, status::unfinished;
                r.rule = rule;
                if (open != 0) {
                    if (!filter_last(m, s, r, static_cast<int>(open - one_variable),
                                     all_different...))
                        return status::failed;
                } else if constexpr (has_elements) {
                    if (!filter_elements(m, s, r, all_different...)) return status::failed;
                }
            }
        return status::fixed_point;
    }

    static constexpr bit_set keep(const Model& m, Store& s, run& r, const value_run& values,
                                  bit_set kept) {
        return keep_passing(m, s, r, values, kept, cost::test_in_range);
    }

private:
    constexpr bool filter_last(const Model& m, Store& s, run& r, int last,
                               const auto&... all_different) {
        const bit_set mask = s.mask(last);
        if (mask == 0) return trim(m, s, r, last, all_different...);
        bit_set kept = 0;
        if (m.shapes[r.rule].kind == kind::lambda) {
            kept = ask(m, s, r, s.values(m, last), mask, 0, 0);
            // An objective must still tell the rest apart.
            if (r.rule < Model::rule_count) s.retire(r.rule);
        } else {
            kept = keep_by_kind<kind::each, kind::pairs>(m, s, r, s.values(m, last), mask);
        }
        return kept == mask || keep_only(m, s, last, kept);
    }

    constexpr bool filter_elements(const Model& m, Store& s, run& r,
                                   [[maybe_unused]] const auto&... all_different) {
        const int v = r.variable;
        const part_shape& shape = m.shapes[r.rule];
        bool is_listed = false;
        if constexpr (has_pairs)
            if (shape.kind == kind::pairs && shape.named == 0 && s.domain[v].size <= 64) {
                // The list serves all such rules, and the first of them applies it.
                const int& start = supports.start[v][s.candidate[v]];
                const bool is_first = first_binary[v] == r.rule;
                if (start == 0 && is_first) supports.add_list(m, s, r, binary, all_different...);
                if (start != 0 && is_first && !supports.apply(m, s, r)) return false;
                if (start != 0 && !has_large_element) return true;
                is_listed = start != 0;
            }
        const bool named = contains(m.naming[v], r.rule);
        if (shape.kind == kind::lambda || (shape.kind == kind::each && !named)) return true;
        // An element that is also the only named variable has had no run that could filter it.
        if (shape.kind == kind::each && v >= shape.first_element && v < shape.end_element &&
            ask(m, s, r, {v, s.value[v], 1, nullptr}, one, v, v) == 0)
            return false;
        bool has_range = false;
        for (int e = shape.first_element; e != shape.end_element; ++e) {
            const bit_set mask = s.mask(e);
            if (mask == 0 && s.is_range(e)) has_range = true;
            if (mask == 0 || (is_listed && !s.is_large(e))) continue;
            const value_run values = s.values(m, e);
            const bit_set kept = shape.kind == kind::each ? ask(m, s, r, values, mask, e, e)
                                 : named ? keep_by_kind<kind::pairs>(m, s, r, values, mask)
                                         : ask(m, s, r, values, mask, e < v ? e : v, e < v ? v : e);
            if (kept != mask && !keep_only(m, s, e, kept)) return false;
        }
        if (shape.kind == kind::each && !has_range) s.retire(r.rule);
        return true;
    }

    /// Moves the ends of a range in to candidates that are allowed, testing in runs that double.
    constexpr bool trim(const Model& m, Store& s, run& r, int v, const auto&... all_different) {
        std::int64_t low = s.least(v);
        std::int64_t high = s.greatest(v);
        if (high - low >= widest_trimmed || high - low < 64 || trimmed == v) return true;
        trimmed = v;
        const auto allowed = [&, &m = m, &s = s, &r = r](std::int64_t from, std::int64_t to) {
            const value_run values = s.values(m, v, from);
            bit_set kept = first_bits(to - from + 1);
            ((kept = all_different.keep(m, s, r, values, kept)), ...);
            return keep(m, s, r, values, kept);
        };
        bit_set kept = 0;
        std::int64_t untested = low;
        for (std::int64_t width = 4; kept == 0; width = width < 64 ? 2 * width : 64) {
            if ((low = untested) > high) return false;
            untested = high - low < width ? high + 1 : low + width;
            kept = allowed(low, untested - 1);
        }
        std::int64_t last = low + FOREGONE_DETAIL_HIGHEST_BIT(kept);
        low += FOREGONE_DETAIL_LOWEST_BIT(kept);
        for (std::int64_t width = 4; high >= untested; width = width < 64 ? 2 * width : 64) {
            const std::int64_t from = high - untested < width ? untested : high - width + 1;
            kept = allowed(from, high);
            if (kept != 0) last = from + FOREGONE_DETAIL_HIGHEST_BIT(kept);
            high = kept != 0 ? -1 : from - 1;
        }
        return low == last ? keep_tested(m, s, v, low, one) : confine(m, s, v, low, last);
    }
};

}  // namespace foregone::detail::solver
