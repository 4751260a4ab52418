/// The rows that no other beats in every objective. Each is the best row of those that gain on all
/// before it, and so takes one search.
#pragma once

#include "../constraints/objective/ranked_rows.hpp"
#include "complete_search.hpp"

namespace foregone::detail::solver {

template <any_model Model, manner Manner>
struct pareto_search : search<Model, Manner> {
    using plain = search<Model, Manner>;
    using plain::stage, plain::tree;
    using typename plain::space_type;

    /// Copying a whole search takes about as long as this.
    static constexpr std::int64_t cost_of_copy = 64 * cost::per_node;

    bool has_origin;
    bool is_done;
    ranked_rows<Model> kept;
    plain origin;  ///< As it was when it was prepared.

    constexpr bool advance(const Model& m, std::int64_t limit, const auto& /*visit*/) {
        space_type& s = *this;
        while (!is_done && s.mistake.kind == fault::none && s.meter.work < limit) {
            if (stage == stage::finished) {
                take_best(m, s);
            } else if (stage == stage::prepared && !has_origin) {
                origin = FOREGONE_DETAIL_SIBLING(static_cast<const plain&>(*this));
                has_origin = true;
            } else if (stage == stage::searching && tree.at.ranking) {
                const finding met = tree.descend(
                    m, s, limit, [this, &m = m, &s = s] { return gains(m, s, false); });
                if (met == finding::exhausted) this->take_end(m, s);
                if (met == finding::solved && gains(m, s, true) != status::failed)
                    this->take_node(m, s);
            } else {
                this->step(m, s, limit);
            }
        }
        return is_done || s.mistake.kind != fault::none;
    }

    [[nodiscard]] constexpr phase doing() const {
        return kept.count == 0 ? plain::doing() : phase::ranking;
    }

private:
    constexpr void take_best(const Model& m, space_type& s) {
        this->overflowed = this->found && kept.count == kept.capacity;
        is_done = !this->found || this->overflowed;
        if (is_done) return;
        run r{Model::part_count, cost_of_copy};
        kept.order[kept.count] = kept.count;
        kept.rows[kept.count++].take(m, s.mistake, r, s.incumbent, s.incumbent_candidate);
        s.meter.charge(r);
        is_done = Model::objective_count == 1 || this->split.of_objectives < 0;
        if (is_done) return;
        origin.meter = FOREGONE_DETAIL_SIBLING(s.meter);
        static_cast<plain&>(*this) = FOREGONE_DETAIL_SIBLING(origin);
    }

    /// Whether the node can gain on each row that is kept. With two objectives, the last row stands
    /// for all.
    constexpr status gains(const Model& m, space_type& s, bool at_row) {
        run r{Model::part_count};
        status result = status::fixed_point;
        const int first = Model::objective_count == 2 && kept.count != 0 ? kept.count - 1 : 0;
        for (int k = kept.count; k-- != first && result == status::fixed_point;)
            result = gains_on(m, s, r, kept.rows[k], at_row);
        s.meter.charge(r);
        return result;
    }

    /// No row that is left is better in the first objective. If only one other objective can still
    /// be better, that is capped.
    static constexpr status gains_on(const Model& m, space_type& s, run& r,
                                     const ranked_row<Model>& row, bool at_row) {
        int open = 0;
        int last_open = 0;
        for (r.rule = Model::rule_count + 1; r.rule < Model::part_count; ++r.rule) {
            const standing found = row.compare_node(m, s, r, at_row, false);
            if (found == standing::better) return status::fixed_point;
            if (found == standing::unknown) ++open, last_open = r.rule;
        }
        if (open != 1) return open == 0 ? status::failed : status::fixed_point;
        r.rule = last_open;
        const standing found = row.compare_node(m, s, r, at_row, true);
        if (found == standing::tied || found == standing::worse) return status::failed;
        return found == standing::narrowed ? status::again : status::fixed_point;
    }
};

}  // namespace foregone::detail::solver
