/// Plain loops over the variables, for a model with no formula. They call lambdas as a guarded
/// search does, and draw no consequences. So their nodes and their state are the cheapest there
/// are.
#pragma once

#include "../constraints/all_different/groups.hpp"
#include "../constraints/lambdas/guarded_checker.hpp"
#include "../kernel/root.hpp"
#include "goal.hpp"

namespace foregone::detail::solver {

template <any_model Model>
struct nested_loops : trial<Model::variable_count>, inquiry {
    static constexpr int variables = Model::variable_count;
    static constexpr bool eager = false;

    int variable;                      ///< The innermost loop's, or -1 at the end.
    bit_set untried[variables];        ///< What has passed of its last run of candidates,
    std::int64_t next_run[variables];  ///< which is the 64 before this.
    std::int64_t candidate[variables];
    solver::meter<Model::part_count> meter;
    bit_set active[Model::part_sets];
    bool absent[variables];
    solver::mistake mistake;

    constexpr void begin(const Model& m, solver::goal wanted,
                         const selection_for<Model>& part = {}) {
        goal = wanted;
        select(m, part, wanted == goal::any, active, absent);
        for (const initial_domain& d : m.domains)
            if (d.size == 0) variable = -1;
        if (is_outnumbered(m, active, absent)) variable = -1;
    }

    constexpr bool advance(const Model& m, std::int64_t limit, auto&& visit) {
        int v = variable;
        meter.limit = limit;
        for (bool goes_on = meter.work < limit; v >= 0 && goes_on;) {
            const initial_domain& d = m.domains[v];
            if (const bit_set rest = untried[v]; rest != 0) {
                const std::int64_t c = candidate[v] =
                    next_run[v] - 64 + FOREGONE_DETAIL_LOWEST_BIT(rest);
                untried[v] = rest & (rest - 1);
                this->value[v] = d.step > 0 ? d.first + d.step * c : m.codes[d.first + c];
                if (v + 1 != variables) {
                    next_run[++v] = 0;
                } else if (goal == goal::any || goal == goal::first) {
                    take_row(m);
                    v = -1;
                } else {
                    goes_on = !take_row(m) || visit();
                }
            } else if (next_run[v] >= (absent[v] ? 1 : d.size)) {
                --v;
            } else {
                goes_on = test_run(m, v, d);
            }
        }
        variable = v;
        return v < 0 || mistake.kind != fault::none;
    }

    [[nodiscard]] constexpr bool has_value(int other, int tried) const {
        return other < tried && !absent[other];
    }

    static constexpr std::int64_t code(const Model& m, int v, std::int64_t c) {
        return m.code_in(v, c);
    }

    [[nodiscard]] constexpr phase doing() const {
        if (goal == goal::count || goal == goal::all) return phase::counting;
        return found ? phase::proving : phase::finding;
    }

    /// See complete_search.hpp.
    constexpr int next_tested(const Model& m, std::int64_t* row, std::int64_t& from) const {
        int v = variable;
        while (v > 0 && untried[v] == 0 && next_run[v] >= m.domains[v].size) --v;
        from = next_run[v];
        if (untried[v] == 0) return v;
        from += FOREGONE_DETAIL_LOWEST_BIT(untried[v]) - 64;
        if (v + 1 == variables) return v;
        row[v] = m.code_in(v, from);
        from = 0;
        return v + 1;
    }

private:
    /// Each value that passes counts a node. Returns whether the work is below the limit.
    constexpr bool test_run(const Model& m, int v, const initial_domain& d) {
        const std::int64_t first = next_run[v];
        run r{Model::part_count};
        untried[v] = absent[v] ? one
                               : keep_due(m, *this, r, active,
                                          {v, d.first + d.step * first, d.step,
                                           d.step > 0 ? nullptr : m.codes + d.first + first},
                                          first_bits(d.size - first), cost::test_in_range,
                                          typename Model::kind_list{});
        next_run[v] = first + 64;
        meter.charge(r);
        // Each row that is ranked is the first objective's work.
        r = {goal == goal::best && v + 1 == variables ? Model::rule_count : Model::part_count,
             cost::per_node * FOREGONE_DETAIL_BIT_COUNT(untried[v])};
        return meter.charge(r);
    }

    /// Returns whether the row is to be shown.
    constexpr bool take_row([[maybe_unused]] const Model& m) {
        if (!found || is_better(m)) {
            for (int v = 0; v != variables; ++v) this->incumbent[v] = this->value[v];
            // The objectives see even an only row, so that a fault in one of them always shows.
            if (!found) is_better(m);
            found = true;
        }
        if (++total > most_shown) most_shown = 0;
        return goal == goal::all || most_shown != 0;
    }

    constexpr bool is_better(const Model& m) const {
        for (int part = Model::rule_count; goal == goal::best && part != Model::part_count; ++part)
            if (const int order = Model::ranks[part](m.parts, *this); order != 0) return order < 0;
        return false;
    }
};

}  // namespace foregone::detail::solver
