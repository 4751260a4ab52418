/// `distinct` of a list: a term that is fixed takes its value from those with one variable left.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "../../support/intrinsics.hpp"
#include "../kernel/events.hpp"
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
    /// `a * x + b * y + offset`, for variables that may be -1. With no `x`, only its view says what
    /// it is.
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
            return {variable_for(v.term, v.factor), -1, v.factor, 0, v.offset};
        const operand* const o = m.operands + m.compounds[t.left].first;
        const int x = variable_for(o[0].term, o[0].factor);
        const int y = variable_for(o[1].term, o[1].factor);
        return {y < 0 ? -1 : x, x < 0 ? -1 : y, v.factor * o[0].factor, v.factor * o[1].factor,
                v.offset};
    }
};

/// The values that are taken, by their last six bits. A rotation then lines them up with a mask.
template <int Capacity>
struct taken_values {
    bit_set residues;
    bit_set negated;
    int count;
    int last[64];  ///< From 1, for each of `residues`.
    int before[Capacity];
    std::int64_t value[Capacity];

    [[nodiscard]] constexpr bool has(std::int64_t v) const {
        int k = (residues >> (v & 63) & 1) != 0 ? last[v & 63] : 0;
        while (k != 0 && value[k - 1] != v) k = before[k - 1];
        return k != 0;
    }

    /// Returns false if it was taken.
    constexpr bool take(std::int64_t v) {
        return (residues >> (v & 63) & 1) != 0 && has(v)
                   ? false
                   : (before[count] = (residues >> (v & 63) & 1) != 0 ? last[v & 63] : 0,
                      value[count] = v, last[v & 63] = ++count, residues |= one << (v & 63),
                      negated |= one << (-v & 63), true);
    }

    /// The bits `b` for which `first + step * b` may be taken.
    [[nodiscard]] constexpr bit_set suspects(std::int64_t first, std::int64_t step) const {
        return step == 1    ? residues >> (first & 63) | residues << (-first & 63)
               : step == -1 ? negated >> (-first & 63) | negated << (first & 63)
                            : all_bits;
    }
};

template <class Model, manner Manner>
    requires(Model::has(kind::distinct_terms))
struct propagator<kind::distinct_terms, Model, Manner> : global_propagator<kind::distinct_terms> {
    static constexpr event wakes_on = event::fixed;
    static constexpr int capacity = Model::size_type::items_of(kind::distinct_terms);

    using data = data_of<kind::distinct_terms, Model>;

    static constexpr status propagate(const Model& m, auto& s, run& r) {
        if (!is_due(m, s, r)) return status::postponed;
        const data& own = m;
        const int first = own.instances[r.instance].first;
        const int end = first + m.compounds[m.terms[own.instances[r.instance].term].left].count;
        r.cost += 2 * cost::test * (end - first);
        if (!s.has_base && is_crowded(m, s, r, first, end)) return status::failed;

        taken_values<capacity> taken;
        taken.residues = taken.negated = 0, taken.count = 0;
        int open[capacity];
        int open_count = 0;
        for (int k = first; k != end; ++k) {
            const auto& f = own.forms[k];
            if (f.x < 0) {
                if (f.a != 0 && s.lacking[own.views[k].term]) continue;
                const auto [low, high] = extent_of(m, s, r, own.views[k]);
                if (low != high) open[open_count++] = k;
                if (low == high && !taken.take(low)) return status::failed;
            } else if (s.absent[f.x] || (f.y >= 0 && s.absent[f.y])) {
                continue;
            } else if (s.now.bits[f.x] == 0 && (f.y < 0 || s.now.bits[f.y] == 0)) {
                if (!taken.take(f.offset + f.a * s.value[f.x] + (f.y < 0 ? 0 : f.b * s.value[f.y])))
                    return status::failed;
            } else if (f.y < 0 || s.now.bits[f.x] == 0 || s.now.bits[f.y] == 0) {
                open[open_count++] = k;
            }
        }
        for (int i = 0; i != open_count && taken.count != 0; ++i) {
            const auto& f = own.forms[open[i]];
            if (!(f.x < 0 ? trim_term(m, s, r, own.views[open[i]], taken)
                  : s.now.bits[f.x] == 0
                      ? strike(m, s, r, f.y, f.b, f.offset + f.a * s.value[f.x], taken)
                      : strike(m, s, r, f.x, f.a, f.offset + (f.y < 0 ? 0 : f.b * s.value[f.y]),
                               taken)))
                return status::failed;
        }
        return s.queue.size != 0 ? status::again : status::postponed;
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
        const std::int64_t first = d.step > 0 ? factor * (d.first + d.step * base) + rest : 0;
        const std::int64_t step = d.step > 0 ? factor * d.step : 0;
        bit_set kept = bits;
        for (bit_set left = bits & taken.suspects(first, step); left != 0;
             left &= left - 1, r.cost += cost::test)
            if (taken.has(step != 0 ? first + step * FOREGONE_DETAIL_LOWEST_BIT(left)
                                    : factor * code_of(m, s, variable,
                                                       base + FOREGONE_DETAIL_LOWEST_BIT(left)) +
                                          rest))
                kept ^= left & (0 - left);
        return kept == bits || keep_only(m, s, variable, kept);
    }
};

}  // namespace foregone::detail::solver
