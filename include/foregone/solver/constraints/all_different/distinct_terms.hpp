/// `distinct` of a list. Its terms of one variable become a group of all-different. If there are
/// others, such as `x - y`, or if it is only true under a condition, this propagator has each term
/// that is fixed take its value from the terms with one variable left.
#pragma once

#include "matching.hpp"
#include "rising_gaps.hpp"
#include "taken_values.hpp"

namespace foregone::detail::solver {

template <class Size>
struct constant_data<kind::distinct_terms, Size>
    : global_data<kind::distinct_terms, event::fixed, Size> {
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

    /// For each instance, 1 more than a view that an earlier one equals, or 0.
    int repeated[Size::items_of(kind::distinct_terms) / 2 + 1];

    template <any_model Model>
    constexpr bool adopt(Model& m, int rule, int index, bool alone) {
        const compound& c = m.compounds[m.terms[index].left];
        if (alone && make_group(m, rule, c)) return true;
        const int first = this->view_count;
        int next = first;
        const bool adopted =
            this->add_global(m, rule, index, alone, [this, &m = m, &next](const view& v) {
                return (forms[next++] = form_of(m, v)).x >= 0 || v.factor == 0;
            });
        for (int k = first; k != this->view_count; ++k)
            for (const int variable : {forms[k].x, forms[k].y})
                if (variable >= 0) this->subscribe(this->instance_count - 1, variable);
        if (first != this->view_count)
            repeated[this->instance_count - 1] = find_repeat<Model>(first);
        return adopted;
    }

private:
    /// Returns whether all the terms are in the group.
    template <any_model Model>
    static constexpr bool make_group(Model& m, int rule, const compound& c) {
        bool is_member[Size::variable_count]{};
        int members = 0;
        bool is_plain = true;
        for (const operand* o = m.operands + c.first; o != m.operands + c.first + c.count; ++o) {
            const term& t = m.terms[o->term];
            const bool is_map = o->factor == 1 && o->offset == 0 && t.op == operation::map &&
                                m.compounds[t.left].narrow;
            const bool is_variable =
                o->factor != 0 && t.op == operation::variable && form_of(m, view_of(m, *o)).x >= 0;
            const int v = m.variable_in(t);
            if (!(is_map || is_variable) || is_member[v]) continue;
            is_member[v] = true;
            is_plain = is_plain && is_variable && o->factor == 1 && o->offset == 0;
            m.add_member(v, {o->factor, o->offset, is_map ? t.left : -1});
            ++members;
        }
        return m.add_group(rule, false, is_plain) && members == c.count;
    }

    template <any_model Model>
    [[nodiscard]] constexpr int find_repeat(int first) const {
        // The views of each term are a list, numbered from 1.
        int last[Model::most_terms]{};
        int before[Size::items_of(kind::distinct_terms)]{};
        for (int k = first; k != this->view_count; ++k) {
            const view& v = this->views[k];
            for (int other = before[k] = last[v.term]; other != 0 && v.factor != 0;
                 other = before[other - 1])
                if (this->views[other - 1].factor == v.factor &&
                    this->views[other - 1].offset == v.offset)
                    return k + 1;
            last[v.term] = k + 1;
        }
        return 0;
    }

    static constexpr form form_of(const any_model auto& m, const view& v) {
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
        const bool is_binary = t.op == operation::sum || t.op == operation::difference;
        if ((!is_binary && (t.op != operation::total || m.compounds[t.left].count != 2)) ||
            (v.factor != 1 && v.factor != -1))
            return {variable_for(v.term, v.factor), variable_for(v.term, v.factor), v.factor, 0,
                    v.offset};
        const operand both[] = {{t.left, 1, 0}, {t.right, t.op == operation::sum ? 1 : -1, 0}};
        const operand* const o = is_binary ? both : m.operands + m.compounds[t.left].first;
        const int x = variable_for(o[0].term, o[0].factor);
        const int y = variable_for(o[1].term, o[1].factor);
        return {y < 0 ? -1 : x, x < 0 ? -1 : y, v.factor * o[0].factor, v.factor * o[1].factor,
                v.offset};
    }
};

template <class Model, class Store>
struct distinct_terms_propagator : global_propagator<kind::distinct_terms, Model, Store> {
    using access = view_access<Model, Store>;
    static constexpr int capacity = Model::size_type::items_of(kind::distinct_terms);

    /// Looking for a chain takes a turn for each variable, and all must fit in one evaluation.
    static constexpr int most_searched = 4;

    using data = data_of<kind::distinct_terms, Model>;

    rising_gaps<Model> gaps;

    constexpr bool post(const Model& m, Store& s, run& r, const network<Model>& n) {
        const data& own = m;
        for (int i = 0; i != own.instance_count && i != most_searched; ++i)
            if (const auto& found = own.instances[i]; !found.follows && s.is_active(own.rule_of[i]))
                gaps.find(m, s, i, own.forms + found.first,
                          m.compounds[m.terms[found.term].left].count);
        return global_propagator<kind::distinct_terms, Model, Store>::post(m, s, r, n);
    }

    constexpr status propagate(const Model& m, Store& s, run& r, network<Model>& n) const {
        const access on{m, s, r, n};
        const data_of<kind::distinct_terms, Model>& own = m;

        if (!on.is_due(own)) return status::postponed;
        const int first = own.instances[r.instance].first;
        const int end = first + m.compounds[m.terms[own.instances[r.instance].term].left].count;
        r.cost += cost::test * (end - first) / 2;
        if (const int twice = own.repeated[r.instance];
            twice != 0 && !on.lacks(own.views[twice - 1]))
            return status::failed;
        if (!s.has_base && is_crowded(on, first, end)) return status::failed;

        taken_values<capacity> taken;
        int count = 0;
        int open[capacity];  ///< The forms with one variable left, or only a view.
        int open_count = 0;
        const bool has_absent = s.has_absent;
        const auto& mask = on.raw.mask;
        // The inner loop of a list of differences. Clang counts its statements.
        for (int k = first, x = 0, y = 0; k != end; ++k)
            if (x = own.forms[k].x, y = own.forms[k].y, x < 0)
                read_term(on, k, taken.value, count, open, open_count);
            else if (mask[x] != 0 && mask[y] != 0 ? x == y : mask[x] != mask[y])
                open[open_count] = k,
                open_count += has_absent && (s.absent[x] || s.absent[y]) ? 0 : 1;
            else if (mask[x] == 0 && !(has_absent && (s.absent[x] || s.absent[y])))
                taken.value[count++] =
                    own.forms[k].offset + own.forms[k].a * s.value[x] + own.forms[k].b * s.value[y];
        if ((taken.count = count) == 0) return status::postponed;
        r.cost += cost::test * (count + 2 * open_count);
        const bool has_gaps = gaps.count != 0 && gaps.instance == r.instance;
        const bool fine = taken.close(r) && (!has_gaps || gaps.narrow(on, taken)) &&
                          strike_all(on, open, open_count, taken);
        return fine ? status::postponed : status::failed;
    }

private:
    /// Whether there are more terms than numbers from the least to the greatest.
    static constexpr bool is_crowded(const access& on, int first, int end) {
        const data& own = on.m;
        extent all{unbounded, -unbounded};
        int count = 0;
        for (int k = first; k != end; ++k) {
            const view& v = own.views[k];
            if (!v.is_direct() && !own.instances[on.r.instance].follows) return false;
            if (on.lacks(v)) continue;
            const auto [low, high] = on.extent_of(v);
            all = {low < all.low ? low : all.low, high > all.high ? high : all.high};
            ++count;
        }
        return count != 0 && all.high - all.low < count - 1;
    }

    static constexpr void read_term(const access& on, int k, std::int64_t* values, int& count,
                                    int* open, int& open_count) {
        const view& v = static_cast<const data&>(on.m).views[k];
        on.r.cost += cost::call;
        if (on.lacks(v)) return;
        const auto [low, high] = on.extent_of(v);
        if (low != high) open[open_count++] = k;
        if (low == high) values[count++] = low;
    }

    /// Where the taken values line up with a mask, one shift strikes them all.
    static constexpr bool strike_all(const access& on, const int* open, int count,
                                     const taken_values<capacity>& taken) {
        const auto& [m, s, r, n, raw] = on;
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
                if (!trim_term(on, own.views[k], taken)) return false;
                continue;
            }
            const bool first = raw.mask[own.forms[k].x] != 0;
            const int v = first ? own.forms[k].x : own.forms[k].y;
            const std::int64_t factor = first ? own.forms[k].a : own.forms[k].b;
            const std::int64_t rest =
                own.forms[k].offset + (first ? own.forms[k].b * s.value[own.forms[k].y]
                                             : own.forms[k].a * s.value[own.forms[k].x]);
            if (!dense || factor * factor != 1 || s.domain[v].step != 1 || raw.end[v] != 0) {
                if (!strike(on, v, factor, rest, taken)) return false;
                continue;
            }
            const std::int64_t shift = (factor > 0 ? taken.least - rest : rest - taken.most) -
                                       s.domain[v].first - raw.base[v];
            if (const bit_set lost =
                    raw.mask[v] & (shift >= 64 || shift <= -64 ? 0
                                   : shift >= 0 ? (factor > 0 ? rising : falling) << shift
                                                : (factor > 0 ? rising : falling) >> -shift);
                lost != 0)
                hit[hits] = v, hits += struck[v] == 0 ? 1 : 0, struck[v] |= lost;
        }
        for (int i = 0; i != hits; ++i, r.cost += cost::call)
            if (const bit_set bits = raw.mask[hit[i]];
                (bits & struck[hit[i]]) != 0 && !keep_only(m, s, hit[i], bits & ~struck[hit[i]]))
                return false;
        return true;
    }

    static constexpr bool trim_term(const access& on, const view& v,
                                    const taken_values<capacity>& taken) {
        const extent before = on.extent_of(v);
        auto [low, high] = before;
        while (taken.has(low)) ++low;
        while (taken.has(high)) --high;
        return (low == before.low && high == before.high) || on.confine(v, low, high);
    }

    /// Drops the values of a variable for which `factor * value + rest` is taken.
    static constexpr bool strike(const access& on, int variable, std::int64_t factor,
                                 std::int64_t rest, const taken_values<capacity>& taken) {
        const auto& [m, s, r, n, raw] = on;
        r.cost += cost::choice;
        const initial_domain& d = s.domain[variable];
        const bit_set bits = raw.mask[variable];
        const std::int64_t base = raw.base[variable];
        if (raw.end[variable] != 0) {
            std::int64_t low = base;
            std::int64_t high = raw.end[variable] - 1;
            while (low <= high && taken.has(factor * s.code(m, variable, low) + rest)) ++low;
            while (low < high && taken.has(factor * s.code(m, variable, high) + rest)) --high;
            return confine(m, s, variable, low, high);
        }
        bit_set kept = bits;
        for (bit_set left = bits; left != 0; left &= left - 1, r.cost += cost::test)
            if (taken.has(factor *
                              (d.step > 0
                                   ? d.first + d.step * (base + FOREGONE_DETAIL_LOWEST_BIT(left))
                                   : s.code(m, variable, base + FOREGONE_DETAIL_LOWEST_BIT(left))) +
                          rest))
                kept ^= left & (0 - left);
        return kept == bits || keep_only(m, s, variable, kept);
    }
};

template <>
struct constraint<kind::distinct_terms> : global_defaults {
    using propagators = templates<distinct_terms_propagator>;

    /// Whole values are compared only if they agree in their last bits.
    template <class Model>
    static constexpr bool holds(const Model& /*m*/, const compound& c, const auto* x,
                                const test_of<int> auto& lacks, bool& fits) {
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

}  // namespace foregone::detail::solver
