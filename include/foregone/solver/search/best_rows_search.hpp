/// The best few rows, in one branch and bound whose incumbent is the last of them.
#pragma once

#include "../constraints/objective/ranked_rows.hpp"
#include "complete_search.hpp"

namespace foregone::detail::solver {

/// Once no row is better than the last, the usual probes look for ties that come before it. They
/// pass over the rows that are kept already.
template <any_model Model, manner Manner>
struct best_rows_search : search<Model, Manner> {
    using plain = search<Model, Manner>;
    using plain::bound, plain::earliest, plain::has_row, plain::split, plain::stage, plain::tree;
    using typename plain::space_type;

    bool is_joined;
    bool in_node;       ///< `value` is a row of a solved node, which may have more.
    bool has_improved;  ///< That node has changed the last row.
    ranked_rows<Model> kept;

    constexpr bool advance(const Model& m, std::int64_t limit, const auto& /*visit*/) {
        space_type& s = *this;
        while (!this->has_ended() && s.meter.work < limit) {
            if ((stage != stage::searching && stage != stage::probing) || this->scouting) {
                this->step(m, s, limit);
            } else if (!is_joined) {
                join_components(m, s);
            } else if (in_node) {
                take_row(m, s);
            } else {
                const finding met = tree.descend(m, s, limit);
                in_node = met == finding::solved;
                if (met == finding::exhausted) take_end(m, s);
            }
        }
        for (int k = 0; stage == stage::finished && k != kept.count; ++k)
            kept[k].check_defined(s.mistake);
        return this->has_ended();
    }

    [[nodiscard]] constexpr phase doing() const {
        return kept.count == 0 ? phase::finding : phase::ranking;
    }

private:
    /// Rows that tie may differ in any component. Each component is known to have a row.
    constexpr void join_components(const Model& m, space_type& s) {
        for (int& component : split.of) component = component < 0 ? component : 0;
        split.count = 1;
        split.current = split.of_objectives = 0;
        is_joined = true;
        this->enter_component(m, s);
    }

    constexpr void take_row(const Model& m, space_type& s) {
        run r{Model::part_count, cost::choice};
        const bool is_kept = insert(m, s, r);
        s.meter.charge(r);
        if (this->overflowed) stage = stage::finished;
        in_node = is_kept && next_row(m, s);
        if (in_node || !has_improved) return;
        has_improved = false;
        if (stage == stage::searching) return this->try_lower_cap(m, s);
        if (s.incumbent_candidate[s.scope[earliest.position]] > earliest.probe_end &&
            is_in_probe(s))
            return;
        this->note_earlier_row(s);
        tree.restart(s);
        for (int v = 0; v != Model::variable_count; ++v)
            // All rows before the base are kept.
            if (s.incumbent_candidate[v] < s.least(v) || s.incumbent_candidate[v] > s.greatest(v))
                return this->finish(m, s);
        this->probe_on(m, s);
    }

    /// Whether the incumbent begins as the rows of the probe do.
    [[nodiscard]] constexpr bool is_in_probe(const space_type& s) const {
        for (int i = 0; i != earliest.position; ++i)
            if (s.incumbent_candidate[s.scope[i]] != s.candidate[s.scope[i]]) return false;
        return true;
    }

    /// Returns whether the row is now among those kept. `has_row` says that there are enough.
    constexpr bool insert(const Model& m, space_type& s, run& r) {
        const int spare = has_row ? kept.order[kept.count] : kept.count;
        ranked_row<Model>& row = kept.rows[spare];
        row.take(m, s.mistake, r, s.value, s.candidate);
        int low = 0;
        // The last comes first, since many rows are no better.
        for (int high = kept.count, middle = high - 1; low != high; middle = (low + high) / 2) {
            const int order = row.compare(m, s.mistake, r, kept[middle]);
            if (order == 0) return true;
            if (order > 0) low = middle + 1;
            if (order < 0) high = middle;
        }
        this->overflowed = !has_row && kept.count == kept.capacity;
        if (this->overflowed || (has_row && low == kept.count)) return false;
        for (int k = kept.count; k != low; --k) kept.order[k] = kept.order[k - 1];
        kept.order[low] = spare;
        r.cost += kept.count - low;
        if (has_row || static_cast<std::uint64_t>(++kept.count) == this->amount)
            follow_last(m, s, r);
        return true;
    }

    constexpr void follow_last(const Model& m, space_type& s, run& r) {
        const ranked_row<Model>& last = kept[kept.count - 1];
        for (int v = 0; v != Model::variable_count; ++v)
            s.incumbent[v] = last.value[v], s.incumbent_candidate[v] = last.candidate[v];
        r.cost += cost::turn * Model::variable_count;
        has_improved = true;
        if (!has_row) kept.order[kept.count] = kept.count;
        // What was cut off as a tie with the last row is still one, if the new last is no better.
        const bool ties_left =
            has_row && bound().has_cut_tie && last.rank(m, s.mistake, r, kept[kept.count]) == 0;
        has_row = true;
        if (stage != stage::searching) return;
        this->demand_better(m, s);
        bound().has_cut_tie = ties_left;
    }

    constexpr void take_end(const Model& m, space_type& s) {
        if (stage == stage::probing) return plain::take_end(m, s);
        if (this->try_wider_cap(m, s)) return;
        run r{Model::part_count};
        const bool lacks_symmetric =
            tree.at.skipped_symmetric && !tree.at.keeps_symmetric && kept.count != 0 &&
            (!has_row || kept[0].rank(m, s.mistake, r, kept[kept.count - 1]) != 0);
        tree.at.keeps_symmetric = true;
        if (lacks_symmetric) return tree.restart(s);
        if (has_row || kept.count == 0) return plain::take_end(m, s);
        for (int v = 0; v != Model::variable_count; ++v) s.incumbent[v] = kept[0].value[v];
        this->finish(m, s);
    }
};

}  // namespace foregone::detail::solver
