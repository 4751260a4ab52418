// Formulas as trees that are made at run time, and their values by the manual's rules, in Boost's
// integers. No code of the library computes a value here.
#pragma once

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <cstddef>
#include <cstdint>
#include <foregone/constraints.hpp>
#include <optional>
#include <string>
#include <vector>

using big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                          boost::multiprecision::et_off>;

/// `bottom` is positive, or 0 for no value.
struct exact {
    big top = 0;
    big bottom = 1;

    [[nodiscard]] bool defined() const { return bottom != 0; }
    [[nodiscard]] big floor() const { return top / bottom - (top % bottom < 0 ? 1 : 0); }

    friend exact operator-(const exact& a) { return {-a.top, a.bottom}; }
    friend exact operator+(const exact& a, const exact& b) {
        if (a.bottom == b.bottom) return {a.top + b.top, a.bottom};
        return {a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom};
    }
    friend bool operator<(const exact& a, const exact& b) {
        return a.bottom == b.bottom ? a.top < b.top : a.top * b.bottom < b.top * a.bottom;
    }
    friend bool operator==(const exact& a, const exact& b) { return !(a < b) && !(b < a); }
};

using exact_list = std::vector<exact>;

struct term_tree {
    using operation = foregone::detail::operation;
    using kind = foregone::detail::solver::kind;

    operation op = operation::constant;
    std::vector<term_tree> operands{};
    bool whole = true;
    exact constant{};
    std::size_t variable = 0;
    kind global{};
    int items = 0;  ///< Of a schedule or packing, or the rows of a table.
    bool has_resources = false;
    bool has_periods = false;
    bool has_capacities = false;
    std::vector<std::int64_t> cells{};

    [[nodiscard]] bool holds_at(const exact_list& row) const { return value_at(row).top != 0; }

    [[nodiscard]] exact value_at(const exact_list& row) const {
        if (op == operation::constant) return constant;
        if (op == operation::variable) return row[variable];
        exact_list x;
        x.reserve(operands.size());
        for (const term_tree& operand : operands) x.push_back(operand.value_at(row));
        if (op == operation::element) {
            const auto chosen = index_among(x[0], x.size() - 1);
            return chosen ? x[1 + *chosen] : none();
        }
        if (!std::all_of(x.begin(), x.end(), [](const exact& one) { return one.defined(); }))
            return op == operation::global || is_comparison() ? truth(false) : none();
        return op == operation::global ? truth(global_holds(x)) : result_of(x);
    }

    /// For the message of a failure.
    [[nodiscard]] std::string text() const {
        constexpr const char* names[] = {
            "",  "v",   "-",    "abs",   "floor", "ceil", "!",     "+",   "-",     "*",       "/",
            "%", "min", "max",  "<=",    "<",     "==",   "!=",    "sum", "2^",    "element", "&",
            "|", "^",   "ones", "trunc", "wrap",  "fit",  "table", "map", "global"};
        std::string all = names[static_cast<int>(op)];
        if (op == operation::constant) return constant.top.str() + "/" + constant.bottom.str();
        if (op == operation::variable) return all + std::to_string(variable);
        if (op == operation::global)
            all += std::to_string(static_cast<int>(global)) + (has_resources ? ".on" : "") +
                   (has_periods ? ".every" : "");
        for (const std::int64_t cell : cells) all += "," + std::to_string(cell);
        for (const term_tree& operand : operands) all += " " + operand.text();
        return "(" + all + ")";
    }

private:
    static exact none() { return {0, 0}; }
    static exact truth(bool holds) { return {holds ? 1 : 0}; }
    [[nodiscard]] bool is_comparison() const {
        return op >= operation::at_most && op <= operation::unequal;
    }

    static std::optional<std::size_t> index_among(const exact& x, std::size_t size) {
        if (!x.defined() || x.top < 0 || x.top >= size) return {};
        return static_cast<std::size_t>(x.top);
    }

    [[nodiscard]] exact result_of(const exact_list& x) const {
        const exact& a = x.front();
        const exact& b = x.back();
        switch (op) {
            case operation::negation:
                return -a;
            case operation::magnitude:
                return {abs(a.top), a.bottom};
            case operation::floor:
                return {a.floor()};
            case operation::ceiling:
                return {-(-a).floor()};
            case operation::opposite:
                return truth(a.top == 0);
            case operation::difference:
                return a + -b;
            case operation::product:
                return {a.top * b.top, a.bottom * b.bottom};
            case operation::quotient:
                return {a.top * b.bottom * b.top.sign(), a.bottom * abs(b.top)};
            case operation::remainder:
                return b.top == 0 ? none() : exact{a.top % b.top};
            case operation::least:
                return std::min(a, b);
            case operation::greatest:
                return std::max(a, b);
            case operation::at_most:
                return truth(!(b < a));
            case operation::less:
                return truth(a < b);
            case operation::equal:
                return truth(a == b);
            case operation::unequal:
                return truth(!(a == b));
            case operation::power_of_two:
                return a.top < 0 ? none() : exact{big{1} << static_cast<unsigned>(a.top)};
            case operation::table: {
                const auto index = index_among(a, cells.size());
                return index ? exact{cells[*index]} : none();
            }
            default: {
                exact all;
                for (const exact& addend : x) all = all + addend;
                return all;
            }
        }
    }

    [[nodiscard]] bool global_holds(const exact_list& x) const {
        if (global == kind::distinct_terms)
            return std::all_of(x.begin(), x.end(), [&](const exact& one) {
                return std::count(x.begin(), x.end(), one) == 1;
            });
        if (global == kind::in_rows) {
            for (auto row = cells.begin(); row != cells.end(); row += std::ssize(x))
                if (std::equal(x.begin(), x.end(), row,
                               [](const exact& a, std::int64_t b) { return a == exact{b}; }))
                    return true;
            return false;
        }
        const auto n = static_cast<std::size_t>(items);
        const std::size_t amounts = global == kind::no_overlap ? 2 * n : x.size();
        for (std::size_t k = n; k != amounts; ++k)
            if (x[k].top < 0) return false;
        for (std::size_t i = 0; i != n; ++i)
            if (!(global == kind::no_overlap ? is_apart(x, n, i) : has_room(x, n, i))) return false;
        return true;
    }

    [[nodiscard]] bool is_apart(const exact_list& x, std::size_t n, std::size_t i) const {
        const std::size_t periods = x.size() - n;
        if (has_periods && x[n + i].top > x[periods + i].top) return false;
        for (std::size_t j = 0; j != n; ++j) {
            if (j == i || x[n + j].top == 0 || (has_resources && !(x[2 * n + i] == x[2 * n + j])))
                continue;
            // Two intervals meet just if one starts within the other.
            big later = x[j].top - x[i].top;
            if (has_periods) {
                const big cycle = gcd(x[periods + i].top, x[periods + j].top);
                later -= cycle * exact{later, cycle}.floor();
            }
            if (later >= 0 && later < x[n + i].top) return false;
        }
        return true;
    }

    /// Where task `i` starts, or in the bin of item `i`.
    [[nodiscard]] bool has_room(const exact_list& x, std::size_t n, std::size_t i) const {
        big load = 0;
        for (std::size_t j = 0; j != n; ++j)
            if (global == kind::bin_packing) {
                if (x[j] == x[i]) load += x[n + j].top;
            } else if (x[j].top <= x[i].top && x[i].top < x[j].top + x[n + j].top) {
                load += x[2 * n + j].top;
            }
        if (!has_capacities) return load <= x.back().top;
        const auto bin = index_among(x[i], x.size() - 2 * n);
        return bin && load <= x[2 * n + *bin].top;
    }
};
