/// The exact values of the compounds that only a model over lists has.
#pragma once

#include "exact.hpp"
#include "network.hpp"

namespace foregone::detail::solver {

/// See constraints/global.hpp.
template <kind... Kind>
constexpr bool global_holds(const any_model auto& m, const compound& c, const auto* x,
                            const auto& lacks, bool& fits, kinds<Kind...> /*all*/) {
    const auto ask = [&, &m = m, &c = c, &lacks = lacks,
                      &fits = fits]<kind One>(kinds<One> /*one*/) {
        if constexpr (constraint<One>::is_global)
            return c.kind == One && constraint<One>::holds(m, c, x, lacks, fits);
        return false;
    };
    return (ask(kinds<Kind>{}) || ...);
}

template <class Whole>
constexpr bool are_equal(const ratio<Whole>& x, const ratio<Whole>& y, bool& fits) {
    return x.bottom == y.bottom
               ? x.top == y.top
               : product_of(x.top, y.bottom, fits) == product_of(y.top, x.bottom, fits);
}

/// An entry of a table or map, which is undefined if it is not finite.
template <class Whole>
constexpr bool set_entry(const any_model auto& m, const compound& c, std::int64_t index,
                         ratio<Whole>& z) {
    const literal entry = m.entry(c, index);
    return entry.flaw == literal::none ? set_literal(z, entry) : (z = {0, 0}, true);
}

template <class Model>
struct exact_lists {
    const Model& m;
    bool lacking[Model::term_capacity];  ///< The terms that read an absent variable.
    /// A map must not be called for a variable that has no value yet.
    bool needed[Model::term_capacity];

    /// A conjunct that lacks a variable holds.
    template <class Whole>
    constexpr bool is_lacking(int i, ratio<Whole>& z) const {
        if (!lacking[i] || m.terms[i].op == operation::global) return false;
        return m.is_conjunct[i] ? (z = {1, 1}, true) : m.terms[i].op == operation::map;
    }

    /// Returns false if a number is too wide for `Whole`.
    template <class Whole>
    constexpr bool work_out(const term& t, const std::int64_t* codes, const ratio<Whole>* values,
                            ratio<Whole>& z, int& count) const {
        const compound& c = m.compounds[t.left];
        const operand* const o = m.operands + c.first;
        if (t.op == operation::global) return count += c.count, decide(c, values, z);
        if constexpr (Model::has(kind::bits))
            if (is_bit_operation(t.op))
                return bit_terms<Model>::work_out(t.op, c, values[o->term],
                                                  values[o[c.count - 1].term], z);
        std::int64_t index = 0;
        for (int k = 0, end = t.op == operation::table ? c.count
                              : t.op == operation::map ? 0
                                                       : 1;
             k != end; ++k) {
            const ratio<Whole>& x = values[o[k].term];
            const int size = k == 0 ? c.rows : c.columns;
            if (x.bottom == 0) return z = {0, 0}, x.top == 0;
            if (x.top < 0 || !(x.top < size))
                return z = {0, 0}, x.top < 0 || t.op != operation::power_of_two;
            index = index * size + small(x.top);
        }
        if (t.op == operation::element)
            return z = values[o[1 + index].term], !(z.bottom == 0) || z.top == 0;
        if (t.op == operation::power_of_two) return set_power(z, static_cast<int>(index));
        if constexpr (Model::has(kind::tables))
            return set_entry(m, c, t.op == operation::map ? codes[c.variable] : index, z);
        return true;
    }

private:
    static constexpr std::int64_t small(std::int64_t x) { return x; }
    static constexpr std::int64_t small(const wide& x) {
        return static_cast<std::int64_t>(x.magnitude());
    }

    static constexpr bool set_power(ratio<std::int64_t>& z, int exponent) {
        return exponent < 62 && (z = {std::int64_t{1} << exponent, 1}, true);
    }
    static constexpr bool set_power(ratio<wide>& z, int exponent) {
        return z = {wide{1}.shifted(exponent), 1}, true;
    }

    template <class Whole>
    constexpr bool decide(const compound& c, const ratio<Whole>* values, ratio<Whole>& z) const {
        const operand* const o = m.operands + c.first;
        const auto lacks = [this, o](int k) { return o[k].factor != 0 && lacking[o[k].term]; };
        ratio<Whole> x[Model::most_terms]{};
        bool fits = true;
        for (int k = 0; k != c.count; ++k) {
            if (lacks(k)) continue;
            if (!value_of(o[k], values, x[k])) return false;
            if (x[k].bottom == 0) return z = {0, 1}, true;
        }
        z = {global_holds(m, c, +x, lacks, fits, typename Model::kind_list{}) ? 1 : 0, 1};
        return fits;
    }
};

}  // namespace foregone::detail::solver
