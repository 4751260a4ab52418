/// `distinct` of a list: a term that is fixed takes its value from those with one variable left.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "../../support/intrinsics.hpp"
#include "../kernel/events.hpp"
#include "distinct/gaps.hpp"
#include "distinct/taken_values.hpp"
#include "global.hpp"
#include "kinds.hpp"

namespace foregone::detail::solver {

template <>
struct global_rule<kind::distinct_terms> {
    /// Whole values are compared only if they agree in their last bits.
    template <class Model>
    static constexpr bool holds(const Model& /*m*/, const compound& c, const auto* x,
                                const auto& lacks, bool& fits) {
        constexpr int residues = 251;
        int last[residues]{};
        int before[Model::most_terms];
        for (int k = 0; k != c.count; ++k) {
            if (lacks(k)) continue;
            int residue = 0;
            if constexpr (requires { +x->top; })
                residue = static_cast<int>(x[k].top / x[k].bottom % residues + residues) % residues;
            for (int other = before[k] = last[residue]; other != 0; other = before[other - 1])
                if (are_equal(x[k], x[other - 1], fits)) return false;
            last[residue] = k + 1;
        }
        return true;
    }
};

template <class Size>
struct constant_data<kind::distinct_terms, Size> : global_data<kind::distinct_terms, Size> {
    /// `a * x + b * y + offset`, where one variable alone is both. With an `x` of -1, only its view
    /// says what it is.
    struct form {
        int x;
        int y;
        std::int64_t a;
        std::int64_t b;
        std::int64_t offset;
    };

    form forms[Size::items_of(kind::distinct_terms)];

    constexpr bool adopt(const auto& m, int rule, int index, bool alone) {
        const int first = this->view_count;
        int next = first;
        const bool adopted =
            this->add_global(m, rule, index, alone, [this, &m = m, &next](const view& v) {
                return (forms[next++] = form_of(m, v)).x >= 0 || v.factor == 0;
            });
        for (int k = first; k != this->view_count; ++k)
            for (const int variable : {forms[k].x, forms[k].y})
                if (variable >= 0) this->subscribe(this->instance_count - 1, variable);
        return adopted;
    }

private:
    static constexpr form form_of(const auto& m, const view& v) {
        // With values below 2^52, no sum overflows.
        constexpr std::int64_t most_factor = 512;
        const auto variable_for = [&m = m](int index, std::int64_t factor) {
            const term& t = m.terms[index];
            return t.op == operation::variable && m.numbers[t.left].exact &&
                           factor <= most_factor && factor >= -most_factor
                       ? t.left
                       : -1;
        };
        const term& t = m.terms[v.term];
        if (v.factor == 0) return {-1, -1, 0, 0, v.offset};
        if (t.op != operation::total || m.compounds[t.left].count != 2 ||
            (v.factor != 1 && v.factor != -1))
            return {variable_for(v.term, v.factor), variable_for(v.term, v.factor), v.factor, 0,
                    v.offset};
        const operand* const o = m.operands + m.compounds[t.left].first;
        const int x = variable_for(o[0].term, o[0].factor);
        const int y = variable_for(o[1].term, o[1].factor);
        return {y < 0 ? -1 : x, x < 0 ? -1 : y, v.factor * o[0].factor, v.factor * o[1].factor,
                v.offset};
    }
};

template <class Model, manner Manner>
    requires(Model::has(kind::distinct_terms))
struct propagator<kind::distinct_terms, Model, Manner> : global_propagator<kind::distinct_terms> {
    static constexpr event wakes_on = event::fixed;
    static constexpr int capacity = Model::size_type::items_of(kind::distinct_terms);

    /// Looking for a chain takes a turn for each variable, and all must fit in one evaluation.
    static constexpr int most_searched = 4;

    using data = data_of<kind::distinct_terms, Model>;

    rising_gaps<Model> gaps;

    constexpr bool post(const Model& m, auto& s, run& r) {
        const data& own = m;
        for (int i = 0; i != own.instance_count && i != most_searched; ++i)
            if (const auto& found = own.instances[i];
                !found.follows && contains(s.now.active, own.rule_of[i]))
                gaps.find(m, s, i, own.forms + found.first,
                          m.compounds[m.terms[found.term].left].count);
        return global_propagator::post(m, s, r);
    }

    constexpr status propagate(const Model& m, auto& s, run& r) const {
        if (!is_due(m, s, r)) return status::postponed;
        const data& own = m;
        const int first = own.instances[r.instance].first;
        const int end = first + m.compounds[m.terms[own.instances[r.instance].term].left].count;
        r.cost += cost::test * (end - first) / 2;
        if (!s.has_base && is_crowded(m, s, r, first, end)) return status::failed;

        taken_values<capacity> taken;
        int count = 0;
        int open[capacity];  ///< The forms with one variable left, or only a view.
        int open_count = 0;
        const bool whole = !s.has_absent;
        // One statement for each, since this is the inner loop of a Golomb ruler.
        for (int k = first, x = 0, y = 0; k != end; ++k)
            (x = own.forms[k].x) < 0 ? read_term(m, s, r, k, taken.value, count, open, open_count)
            : (y = own.forms[k].y, !whole && (s.absent[x] || s.absent[y])) ? 0
            : s.now.bits[x] == 0 && s.now.bits[y] == 0
                ? (taken.value[count] = own.forms[k].offset + own.forms[k].a * s.value[x] +
                                        own.forms[k].b * s.value[y],
                   ++count)
            : x == y || s.now.bits[x] == 0 || s.now.bits[y] == 0 ? open[open_count++] = k
                                                                 : 0;
        if ((taken.count = count) == 0) return status::postponed;
        r.cost += cost::test * (count + 2 * open_count);
        return !taken.close(r) ||
                       (gaps.count != 0 && gaps.instance == r.instance &&
                        !gaps.narrow(m, s, r, taken)) ||
                       !strike_all(m, s, r, open, open_count, taken)
                   ? status::failed
               : s.queue.size != 0 ? status::again
                                   : status::postponed;
    }

private:
    /// Whether there are more terms than numbers from the least to the greatest.
    static constexpr bool is_crowded(const Model& m, auto& s, run& r, int first, int end) {
        const data& own = m;
        extent all{unbounded, -unbounded};
        int count = 0;
        for (int k = first; k != end; ++k) {
            const view& v = own.views[k];
            if (!v.is_direct() && !own.instances[r.instance].follows) return false;
            if (v.factor != 0 && s.lacking[v.term]) continue;
            const auto [low, high] = extent_of(m, s, r, v);
            all = {low < all.low ? low : all.low, high > all.high ? high : all.high};
            ++count;
        }
        return count != 0 && all.high - all.low < count - 1;
    }

    static constexpr int read_term(const Model& m, auto& s, run& r, int k, std::int64_t* values,
                                   int& count, int* open, int& open_count) {
        const view& v = static_cast<const data&>(m).views[k];
        r.cost += cost::call;
        if (v.factor != 0 && s.lacking[v.term]) return 0;
        const auto [low, high] = extent_of(m, s, r, v);
        return low != high ? open[open_count++] = k : (values[count] = low, ++count);
    }

    /// Where the taken values line up with a mask, one shift strikes them all.
    static constexpr bool strike_all(const Model& m, auto& s, run& r, const int* open, int count,
                                     const auto& taken) {
        const data& own = m;
        const bool dense = taken.is_dense();
        const bit_set rising = taken.window(1);
        const bit_set falling = taken.window(-1);
        bit_set struck[Model::variable_count]{};
        int hit[Model::variable_count + 1];
        int hits = 0;
        for (int i = 0; i != count; ++i) {
            const int k = open[i];
            if (own.forms[k].x < 0) {
                if (!trim_term(m, s, r, own.views[k], taken)) return false;
                continue;
            }
            const bool first = s.now.bits[own.forms[k].x] != 0;
            const int v = first ? own.forms[k].x : own.forms[k].y;
            const std::int64_t factor = first ? own.forms[k].a : own.forms[k].b;
            const std::int64_t rest =
                own.forms[k].offset + (first ? own.forms[k].b * s.value[own.forms[k].y]
                                             : own.forms[k].a * s.value[own.forms[k].x]);
            if (!dense || factor * factor != 1 || s.domain[v].step != 1 || s.now.end[v] != 0) {
                if (!strike(m, s, r, v, factor, rest, taken)) return false;
                continue;
            }
            const std::int64_t shift = (factor > 0 ? taken.least - rest : rest - taken.most) -
                                       s.domain[v].first - s.now.low[v];
            if (const bit_set lost =
                    s.now.bits[v] & (shift >= 64 || shift <= -64 ? 0
                                     : shift >= 0 ? (factor > 0 ? rising : falling) << shift
                                                  : (factor > 0 ? rising : falling) >> -shift);
                lost != 0)
                hit[hits] = v, hits += struck[v] == 0 ? 1 : 0, struck[v] |= lost;
        }
        for (int i = 0; i != hits; ++i, r.cost += cost::call)
            if (const bit_set bits = s.now.bits[hit[i]];
                (bits & struck[hit[i]]) != 0 && !keep_only(m, s, hit[i], bits & ~struck[hit[i]]))
                return false;
        return true;
    }

    static constexpr bool trim_term(const Model& m, auto& s, run& r, const view& v,
                                    const auto& taken) {
        const extent before = extent_of(m, s, r, v);
        auto [low, high] = before;
        while (taken.has(low)) ++low;
        while (taken.has(high)) --high;
        return (low == before.low && high == before.high) || confine_view(m, s, r, v, low, high);
    }

    /// Drops the values of a variable for which `factor * value + rest` is taken.
    static constexpr bool strike(const Model& m, auto& s, run& r, int variable, std::int64_t factor,
                                 std::int64_t rest, const auto& taken) {
        r.cost += cost::choice;
        const initial_domain& d = s.domain[variable];
        const bit_set bits = s.now.bits[variable];
        const std::int64_t base = s.now.low[variable];
        if (s.now.end[variable] != 0) {
            std::int64_t low = base;
            std::int64_t high = s.now.end[variable] - 1;
            while (low <= high && taken.has(factor * code_of(m, s, variable, low) + rest)) ++low;
            while (low < high && taken.has(factor * code_of(m, s, variable, high) + rest)) --high;
            return confine(m, s, variable, low, high);
        }
        bit_set kept = bits;
        for (bit_set left = bits; left != 0; left &= left - 1, r.cost += cost::test)
            if (taken.has(
                    factor *
                        (d.step > 0
                             ? d.first + d.step * (base + FOREGONE_DETAIL_LOWEST_BIT(left))
                             : code_of(m, s, variable, base + FOREGONE_DETAIL_LOWEST_BIT(left))) +
                    rest))
                kept ^= left & (0 - left);
        return kept == bits || keep_only(m, s, variable, kept);
    }
};

}  // namespace foregone::detail::solver
