/// `in_rows`: each term keeps the values that it has in some row which all the terms still allow.
#pragma once

#include "../../expressions/entries.hpp"
#include "../global.hpp"

namespace foregone::detail::solver {

template <class Size>
struct constant_data<kind::in_rows, Size> : global_data<kind::in_rows, event::any, Size> {
    constexpr bool adopt(const any_model auto& m, int rule, int index, bool alone) {
        return m.compounds[m.terms[index].left].whole &&
               global_data<kind::in_rows, event::any, Size>::adopt(m, rule, index, alone);
    }
};

template <class Model, class Store>
struct in_rows_propagator : global_propagator<kind::in_rows, Model, Store> {
    using access = view_access<Model, Store>;

    struct column {
        extent left;
        extent seen;
        value_run values;  ///< Of a variable with a mask,
        bit_set bits;      ///< or else this is 0.
        bit_set kept;
        bit_set matched;  ///< By the current row.
    };

    static constexpr status propagate(const Model& m, Store& s, run& r, network<Model>& n) {
        const access on{m, s, r, n};
        const data_of<kind::in_rows, Model>& own = m;

        if (!on.is_due(own)) return status::postponed;
        const int which = m.terms[own.instances[r.instance].term].left;
        const compound& c = m.compounds[which];
        const view* const views = own.views + own.instances[r.instance].first;
        column columns[Model::size_type::items_of(kind::in_rows)];
        for (int k = 0; k != c.count; ++k) columns[k] = read_column(on, views[k]);

        const double* const kept = n.cache.of(which);
        const auto entry = [&, &m = m, &s = s, &r = r](int index) {
            return kept != nullptr ? kept[index] : fetch_entry(m, s, r, c, index);
        };
        int rows = 0;
        for (int at = 0; at != c.rows * c.count; at += c.count) {
            int k = 0;
            while (k != c.count && allows(columns[k], entry(at + k), views[k].offset)) ++k;
            r.cost += 2 * cost::test * (k + 1);
            if (k != c.count) continue;
            ++rows;
            for (k = 0; k != c.count; ++k) note(columns[k], entry(at + k));
        }
        if (rows == 0 && c.count != 0) return status::failed;

        for (int k = 0; k != c.count; ++k) {
            const column& col = columns[k];
            if (col.bits != 0 ? col.kept == col.bits
                              : col.left.high == unbounded || (col.seen.low == col.left.low &&
                                                               col.seen.high == col.left.high))
                continue;
            const int variable = views[k].variable;
            // The same variable may be in two columns.
            const bit_set mask = col.bits == 0 ? 0 : s.mask(variable);
            if (col.bits == 0 && !on.confine(views[k], col.seen.low, col.seen.high))
                return status::failed;
            if ((mask & ~col.kept) != 0 && !keep_only(m, s, variable, mask & col.kept))
                return status::failed;
        }
        return status::again;
    }

private:
    static constexpr column read_column(const access& on, const view& v) {
        if (on.lacks(v)) return {{-unbounded, unbounded}, {}, {}, 0, 0, 0};
        const bit_set mask = v.variable >= 0 ? on.s.mask(v.variable) : 0;
        const value_run values = mask != 0 ? on.s.values(on.m, v.variable) : value_run{};
        return {on.extent_of(v), {unbounded, -unbounded}, values, mask, 0, 0};
    }

    static constexpr bool allows(column& col, double entry, std::int64_t offset) {
        if (entry < static_cast<double>(col.left.low) || entry > static_cast<double>(col.left.high))
            return col.left.high == unbounded;
        if (col.bits == 0) return true;
        const std::int64_t code = static_cast<std::int64_t>(entry) - offset;
        col.matched = 0;
        if (col.values.step != 0) {
            if (const std::int64_t gap = code - col.values.first; gap % col.values.step == 0)
                col.matched = col.bits & one << gap / col.values.step;
        } else {
            for (bit_set rest = col.bits; rest != 0; rest &= rest - 1)
                if (col.values.list[FOREGONE_DETAIL_LOWEST_BIT(rest)] == code)
                    col.matched |= rest & (0 - rest);
        }
        return col.matched != 0;
    }

    static constexpr void note(column& col, double entry) {
        if (col.left.high == unbounded) return;
        const auto value = static_cast<std::int64_t>(entry);
        col.kept |= col.matched;
        col.seen = {value < col.seen.low ? value : col.seen.low,
                    value > col.seen.high ? value : col.seen.high};
    }
};

template <>
struct constraint<kind::in_rows> : global_defaults {
    using propagators = templates<in_rows_propagator>;

    template <class Whole>
    static constexpr bool holds(const any_model auto& m, const compound& c, const ratio<Whole>* x,
                                const test_of<int> auto& lacks, bool& fits) {
        for (int row = 0; row != c.rows; ++row) {
            int k = 0;
            for (ratio<Whole> entry{}; k != c.count; ++k) {
                if (lacks(k)) continue;
                if (!set_entry(m, c, std::int64_t{row} * c.count + k, entry)) return fits = false;
                if (entry.bottom == 0 || !are_equal(x[k], entry, fits)) break;
            }
            if (k == c.count) return true;
        }
        return false;
    }
};

}  // namespace foregone::detail::solver
