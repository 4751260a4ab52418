/// The rows that no other beats in every objective. Each is the best row of those that gain on all
/// before it, and so takes one search.
#pragma once

#include <cstdint>

#include "../../support/intrinsics.hpp"
#include "ranked_rows.hpp"
#include "search.hpp"

namespace foregone::detail::solver {

template <solvable_model Model, manner Manner>
struct pareto : search<Model, Manner> {
    using plain = search<Model, Manner>;
    using plain::stage, plain::tree;
    using typename plain::space_type;

    /// Copying a whole search takes about as long as this.
    static constexpr std::int64_t cost_of_copy = 64 * cost::per_node;

    bool has_origin;
    bool ended;
    ranked_rows<Model> kept;
    plain origin;  ///< As it was when it was prepared.

    constexpr void aim(std::uint64_t /*rows*/) {}

    constexpr bool advance(const Model& m, std::int64_t limit, const auto& /*visit*/) {
        space_type& s = *this;
        while (!ended && s.mistake.kind == fault::none && s.meter.work < limit) {
            if (stage == stage::finished) {
                take_best(m, s);
            } else if (stage == stage::prepared && !has_origin) {
                origin = FOREGONE_DETAIL_SIBLING(static_cast<const plain&>(*this));
                has_origin = true;
            } else if (stage == stage::searching && tree.ranking) {
                const finding met = tree.descend(
                    m, s, limit, [this, &m = m, &s = s] { return gains(m, s, false); });
                if (met == finding::exhausted) this->take_end(m, s);
                if (met == finding::solved && gains(m, s, true) != status::failed)
                    this->take_node(m, s);
            } else {
                this->step(m, s, limit);
            }
        }
        return ended || s.mistake.kind != fault::none;
    }

    [[nodiscard]] constexpr phase doing() const {
        return kept.count == 0 ? plain::doing() : phase::ranking;
    }

private:
    constexpr void take_best(const Model& m, space_type& s) {
        kept.overflowed = this->found && kept.count == kept.capacity;
        if ((ended = !this->found || kept.overflowed)) return;
        run r{Model::part_count, cost_of_copy, 0, 0, 0};
        kept.order[kept.count] = kept.count;
        kept.rows[kept.count++].take(m, s.mistake, r, s.incumbent, s.incumbent_pick);
        s.meter.charge(r);
        if ((ended = Model::objective_count == 1 || this->split.of_objectives < 0)) return;
        origin.meter = FOREGONE_DETAIL_SIBLING(s.meter);
        static_cast<plain&>(*this) = FOREGONE_DETAIL_SIBLING(origin);
    }

    /// Whether the node can gain on each row that is kept. With two objectives, the last stands for
    /// all.
    constexpr status gains(const Model& m, space_type& s, bool at_row) {
        run r{Model::part_count, 0, 0, 0, 0};
        status result = status::fixed_point;
        for (int k = kept.count; k-- != 0 && result == status::fixed_point;
             k = Model::objective_count == 2 ? 0 : k)
            result = gains_on(m, s, r, kept.rows[k], at_row);
        s.meter.charge(r);
        return result;
    }

    /// No row that is left is better in the first objective. If one other is left, that is capped.
    static constexpr status gains_on(const Model& m, space_type& s, run& r,
                                     const ranked_row<Model>& row, bool at_row) {
        int open = 0;
        int last_open = 0;
        for (r.rule = Model::rule_count + 1; r.rule < Model::part_count; ++r.rule) {
            const place found = place_node(m, s, r, row, at_row, false);
            if (found == place::better) return status::fixed_point;
            if (found == place::unknown) ++open, last_open = r.rule;
        }
        if (open != 1) return open == 0 ? status::failed : status::fixed_point;
        r.rule = last_open;
        const place found = place_node(m, s, r, row, at_row, true);
        return found == place::narrowed                        ? status::again
               : found == place::tied || found == place::worse ? status::failed
                                                               : status::fixed_point;
    }

    static constexpr place place_node(const Model& m, space_type& s, run& r,
                                      const ranked_row<Model>& row, bool at_row,
                                      [[maybe_unused]] bool narrows) {
        const bool settled = at_row || s.now.unfixed[r.rule] == 0;
        r.cost += cost::call;
        if constexpr (Model::has(kind::formula))
            if (bool ignored = true; m.shapes[r.rule].kind == kind::formula)
                return settled || narrows
                           ? row.formulas.place_node(m, s, r, row.value, settled, at_row, &ignored)
                           : row.formulas.place_by_bounds(m, s, r.rule);
        if (!(space_type::eager ? settled : at_row)) return place::unknown;
        return row.rank_by_lambda(m, r, s.value) < 0 ? place::better : place::worse;
    }
};

}  // namespace foregone::detail::solver
