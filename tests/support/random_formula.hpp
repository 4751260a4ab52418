// Random formulas, and their values by the rules of school arithmetic.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <foregone/formula.hpp>
#include <numeric>
#include <vector>

#include "random.hpp"

/// In lowest terms. A denominator of 0 is no value.
struct rational {
    std::int64_t top, bottom;

    // NOLINTNEXTLINE(google-explicit-constructor): it stands in for an integer.
    rational(std::int64_t numerator, std::int64_t denominator = 1) : top{0}, bottom{0} {
        if (denominator == 0) return;
        const std::int64_t factor = std::gcd(numerator, denominator) * (denominator < 0 ? -1 : 1);
        top = numerator / factor;
        bottom = denominator / factor;
    }

    /// By whole parts and then by the inverses of the rest, so that nothing overflows.
    friend bool operator<(const rational& a, const rational& b) {
        if (a.floor() != b.floor()) return a.floor() < b.floor();
        const std::int64_t x = a.top - a.floor() * a.bottom;
        const std::int64_t y = b.top - b.floor() * b.bottom;
        return x == 0 || y == 0 ? x < y : rational{b.bottom, y} < rational{a.bottom, x};
    }

    [[nodiscard]] std::int64_t floor() const { return top / bottom - (top % bottom < 0 ? 1 : 0); }
};

/// A variable that a random formula may use. One that is not whole has its values in tenths.
struct leaf {
    foregone::detail::formula_step step;
    bool whole;
};

constexpr leaf leaf_of(const auto& variable, bool whole = true) {
    return {foregone::detail::as_formula(variable).steps[0], whole};
}

template <int Size, bool Condition>
struct random_formula {
    using operation = foregone::detail::operation;

    foregone::detail::algebra::formula<Size, Condition> written{};
    std::array<int, static_cast<std::size_t>(Size)> variable{};  ///< For each step, or -1.
    std::array<bool, static_cast<std::size_t>(Size)> in_tenths{};

    constexpr random_formula() = default;

    /// With `safe`, no divisor can be 0.
    template <std::size_t Count>
    constexpr random_formula(dice& d, const std::array<leaf, Count>& leaves, bool safe = false)
        : safe_{safe} {
        Condition ? add_condition(d, leaves, Size) : add_number(d, leaves, Size, false);
    }

    [[nodiscard]] bool reads_only(const std::vector<bool>& has) const {
        for (const int read : variable)
            if (read >= 0 && !has[static_cast<std::size_t>(read)]) return false;
        return true;
    }

    [[nodiscard]] rational at(const std::vector<std::int64_t>& x) const {
        std::size_t end = Size;
        return value(x, end);
    }

private:
    /// Of the part that ends before `end`, which moves to its start.
    rational value(const std::vector<std::int64_t>& x, std::size_t& end) const {
        const auto& step = written.steps[--end];
        if (step.op == operation::variable)
            return {x[static_cast<std::size_t>(variable[end])], in_tenths[end] ? 10 : 1};
        if (step.op == operation::constant)
            return {static_cast<std::int64_t>(step.number.top) * (step.number.negative ? -1 : 1),
                    static_cast<std::int64_t>(step.number.bottom)};
        const rational b = value(x, end);
        const rational a = step.op >= operation::sum ? value(x, end) : b;
        if (a.bottom == 0 || b.bottom == 0) return {0, step.op >= operation::at_most ? 1 : 0};
        switch (step.op) {
            case operation::negation:
                return {-a.top, a.bottom};
            case operation::magnitude:
                return {std::abs(a.top), a.bottom};
            case operation::floor:
                return a.floor();
            case operation::ceiling:
                return a.floor() + (a.bottom == 1 ? 0 : 1);
            case operation::opposite:
                return 1 - a.top;
            case operation::sum:
                return {a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom};
            case operation::difference:
                return {a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom};
            case operation::product:
                return {a.top * b.top, a.bottom * b.bottom};
            case operation::quotient:
                return {a.top * b.bottom, a.bottom * b.top};
            case operation::remainder:
                return b.top == 0 ? rational{0, 0} : rational{a.top % b.top};
            case operation::least:
                return a < b ? a : b;
            case operation::greatest:
                return a < b ? b : a;
            case operation::at_most:
                return b < a ? 0 : 1;
            case operation::less:
                return a < b ? 1 : 0;
            case operation::equal:
                return a.top == b.top && a.bottom == b.bottom ? 1 : 0;
            default:
                return a.top == b.top && a.bottom == b.bottom ? 0 : 1;
        }
    }

    constexpr void push(const foregone::detail::formula_step& step, int read = -1) {
        variable[used_] = read;
        written.steps[used_++] = step;
    }

    constexpr void push(operation op) { push({op, {}, "", 0, 0}); }

    constexpr void push_between(dice& d, operation first, operation last) {
        push(static_cast<operation>(d.roll(static_cast<int>(first), static_cast<int>(last))));
    }

    constexpr void push_constant(int top, int bottom) {
        push(foregone::detail::as_formula(foregone::fraction(top, bottom)).steps[0]);
    }

    template <std::size_t Count>
    constexpr void add_number(dice& d, const std::array<leaf, Count>& leaves, int size,
                              bool whole) {
        if (size == 1) {
            const auto pick = static_cast<std::size_t>(d.roll(0, static_cast<int>(Count) + 1));
            if (pick < Count && (leaves[pick].whole || !whole)) {
                in_tenths[used_] = !leaves[pick].whole;
                return push(leaves[pick].step, static_cast<int>(pick));
            }
            const int top = d.roll(-4, 12);
            return push_constant(top, whole || d.roll(0, 2) != 0 ? 1 : d.roll(2, 5));
        }
        if (size == 2 || d.roll(0, 7) == 0) {
            const bool rounds = d.roll(0, 1) == 0;
            add_number(d, leaves, size - 1, whole && !rounds);
            return rounds ? push_between(d, operation::floor, operation::ceiling)
                          : push_between(d, operation::negation, operation::magnitude);
        }
        auto op = static_cast<operation>(
            d.roll(static_cast<int>(operation::sum), static_cast<int>(operation::greatest)));
        if (whole && op == operation::quotient) op = operation::product;
        const bool fixed_divisor =
            safe_ && (op == operation::quotient || op == operation::remainder);
        const int left = fixed_divisor ? size - 2 : d.roll(1, size - 2);
        add_number(d, leaves, left, whole || op == operation::remainder);
        fixed_divisor ? push_constant(d.roll(2, 7), 1)
                      : add_number(d, leaves, size - 1 - left, whole || op == operation::remainder);
        push(op);
    }

    template <std::size_t Count>
    constexpr void add_condition(dice& d, const std::array<leaf, Count>& leaves, int size) {
        if (size > 3 && d.roll(0, 5) == 0) {
            add_condition(d, leaves, size - 1);
            push(operation::opposite);
        } else if (size >= 7 && (size > 11 || d.roll(0, 2) == 0)) {
            const int left = d.roll(3, size - 4);
            add_condition(d, leaves, left);
            add_condition(d, leaves, size - 1 - left);
            d.roll(0, 2) == 0 ? push(operation::least) : push(operation::greatest);
        } else {
            const int left = d.roll(1, size - 2);
            add_number(d, leaves, left, false);
            add_number(d, leaves, size - 1 - left, false);
            push_between(d, operation::at_most, operation::unequal);
        }
    }

    std::size_t used_ = 0;
    bool safe_ = false;
};
