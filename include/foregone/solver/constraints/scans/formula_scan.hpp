/// Where halving a variable rules out next to nothing, tries its values 64 at a time.
#pragma once

#include "../../kernel/brancher.hpp"
#include "run_evaluator.hpp"

namespace foregone::detail::solver {

template <class Model, class Space>
struct formula_scan : brancher {
    static constexpr brancher_traits traits{.role = role::splitter, .choices_per_variable = 1};

    /// It judges halving by so many choices on domains up to that size.
    static constexpr int trial_choices = 24;
    static constexpr std::int64_t trial_size = 256;
    /// One choice takes about as long as scanning this many values.
    static constexpr std::int64_t values_per_choice = 16;
    /// It then takes domains up to this size, and gives halving another trial after so many values.
    static constexpr std::int64_t scanned_size = 4096;
    static constexpr std::int64_t scanned_values = 16384;

    int choices;
    std::int64_t progress;  ///< How far the least candidate has moved in those.
    std::int64_t position;
    std::int64_t allowance;  ///< The values that are left to scan.
    bool has_given_up;

    constexpr bool choose(const Model& m, const Space& s, run& /*r*/,
                          const branching<Model::variable_count>& at, choice& c) {
        if (!has_room() || has_given_up || c.sides != 0 || at.last.brancher == c.brancher)
            return false;
        const int v = c.variable;
        const std::int64_t size = s.size(v);
        if (size > (allowance > 0 ? scanned_size : trial_size) || !is_last(m, s, v, at.ranking))
            return false;
        c.low = s.least(v);
        if (allowance <= 0) {
            if (choices != 0) progress += (c.low - position + s.domain[v].size) % s.domain[v].size;
            position = c.low;
            if (++choices != trial_choices) return false;
            if (progress < trial_choices * values_per_choice) allowance = scanned_values;
            progress = choices = 0;
            return false;
        }
        allowance -= size < 64 ? 64 : size;
        c.high = s.greatest(v);
        c.sides = 1;
        return true;
    }

    static constexpr extent untried(const choice& c) { return {c.low, c.high}; }

    constexpr commitment commit(const Model& m, Space& s, run& r,
                                const branching<Model::variable_count>& at, choice& c) {
        const int v = c.variable;
        const std::int64_t first = c.low < s.least(v) ? s.least(v) : c.low;
        const std::int64_t last = c.high > s.greatest(v) ? s.greatest(v) : c.high;
        c.low = first + 64;
        c.sides = c.low > last ? 0 : 1;
        if (first > last) return commitment::empty;
        bit_set kept = first_bits(last - first + 1);
        // This is the node of the first choice on the variable, which may have others open.
        const bool is_exact =
            has_room() && is_last(m, s, v, at.ranking) &&
            test({m, s, r, s.propagators}, at.ranking, s.values(m, v, first), kept);
        if (!s.is_range(v)) kept &= s.mask(v) >> (first - s.mask_base(v));
        if (kept != 0) kept = s.test(m, v, first, kept, true);
        if (kept == 0) return commitment::empty;
        if (is_exact) retire_rules(m, s, v, at.ranking);
        return narrowed_if(keep_tested(m, s, v, first, kept));
    }

private:
    using store_type = typename Space::store_type;

    /// The registers take too much stack for a small target.
    static constexpr bool has_room() {
#ifdef FOREGONE_DETAIL_HOST
        return true;
#else
        return std::is_constant_evaluated() || sizeof(void*) > 4;
#endif
    }

    static constexpr bool is_open(const Model& m, const store_type& s, int part) {
        return m.shapes[part].kind == kind::formula && s.is_active(part);
    }

    /// Whether some formula reads the variable, and none of those has another that is open.
    static constexpr bool is_last(const Model& m, const store_type& s, int v, bool ranking) {
        bool is_read = false;
        for (int part = 0; part != Model::rule_count + (ranking ? 1 : 0); ++part)
            if (is_open(m, s, part) && contains(m.naming[v], part)) {
                if (s.now.unfixed[part] != one_variable + v) return false;
                is_read = true;
            }
        return is_read && !s.has_absent;
    }

    /// Keeps the candidates that pass those rules, and that the first objective's bound allows.
    /// Returns false if it cannot tell.
    [[gnu::noinline]] constexpr bool test(const term_access<Model, store_type>& on, bool ranking,
                                          const value_run& codes, bit_set& kept) {
        const auto is_due = [&on = on, v = codes.variable](int part) {
            return is_open(on.m, on.s, part) && contains(on.m.naming[v], part);
        };
        const int end = Model::rule_count + (ranking ? 1 : 0);
        bool marked[Model::term_capacity]{};
        for (int part = 0; part != end; ++part)
            if (is_due(part)) on.m.mark_terms_in(on.m.roots[on.r.rule = part], marked);
        run_evaluator<Model, store_type> values{on, codes, FOREGONE_DETAIL_BIT_COUNT(kept)};
        if (!values.work_out(marked)) return has_given_up = true, false;
        for (int part = 0; part != end; ++part) {
            if (!is_due(part)) continue;
            const int root = on.m.roots[part];
            if (part < Model::rule_count) {
                kept &= values.holding(root);
            } else if (on.n.state.at[root].known) {
                kept &= values.reaching(root, on.n.state.at[root].high);
            }
        }
        return true;
    }

    /// With no formula left to satisfy, no term binds, and the candidates need no further choice.
    static constexpr void retire_rules(const Model& m, Space& s, int v, bool ranking) {
        bool has_others = ranking;
        for (int rule = 0; rule != Model::rule_count; ++rule)
            if (is_open(m, s, rule) && !contains(m.naming[v], rule))
                has_others = has_others || contains(s.scope_parts, rule);
        if (has_others) return;
        for (int rule = 0; rule != Model::rule_count; ++rule)
            if (is_open(m, s, rule) && contains(m.naming[v], rule)) s.retire(rule);
        network<Model>& n = s.propagators;
        n.state.binding = n.state.unsolved = 0;
    }
};

template <>
struct constraint<kind::scans> : constraint_defaults {
    using branchers = templates<formula_scan>;
};

}  // namespace foregone::detail::solver
