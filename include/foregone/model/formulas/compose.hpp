/// Makes a formula of others: element by element, or of all their elements together.
#pragma once

#include <initializer_list>

#include "formula_type.hpp"

namespace foregone::detail {

template <int First, int Second>
struct list_lengths {
    static_assert(
        First == Second,
        "foregone: these lists have different lengths. Give each the same number of elements, or "
        "choose some with terms<N>(f).");
};

template <bool IsList>
struct list_wanted {
    static_assert(IsList,
                  "foregone: this takes a list, such as a vars, an array or terms(a, b, c).");
};

template <bool IsList>
struct term_wanted {
    static_assert(!IsList,
                  "foregone: this takes one term, and has got a list. Take an element of it, or "
                  "its sum, min, max or for_all.");
};

template <bool IsCondition>
struct condition_wanted {
    static_assert(IsCondition,
                  "foregone: &&, || and ! take conditions, as do their like. Compare the number, "
                  "as in x != 0.");
};

/// The length of the first list, or of the first that differs from `other`.
constexpr int first_count(std::initializer_list<int> counts, int other = single) {
    for (const int count : counts)
        if (count != single && count != other) return count;
    return other;
}

/// Whether the formulas have had no error, and their lists have one length. If not, this raises it.
template <class... F>
constexpr bool are_alike() {
    constexpr int first = first_count({F::count...});
    if constexpr (((F::size == 0) || ...)) {
        return false;
    } else if constexpr (constexpr int second = first_count({F::count...}, first);
                         first != second) {
        return refuse<list_lengths<first, second>>(), false;
    } else {
        return true;
    }
}

/// Whether a formula has had no error, and `Fine` holds. If only that fails, this raises `Error`.
template <class F, bool Fine, class Error>
constexpr bool passes() {
    if constexpr (F::size != 0 && !Fine) refuse<Error>();
    return F::size != 0 && Fine;
}

template <class F>
inline constexpr bool is_list = passes<F, F::count != single, list_wanted<false>>();
template <class F>
inline constexpr bool is_term = passes<F, F::count == single, term_wanted<true>>();
template <class F>
inline constexpr bool is_test = passes<F, F::is_condition, condition_wanted<false>>();

/// Applies `last` to one element of each of `f`, for each element. One term stands beside them all.
template <bool Condition, std::uint32_t Needs = 0, class... F>
constexpr auto elementwise([[maybe_unused]] const formula_step& last,
                           [[maybe_unused]] const F&... f) {
    constexpr int size = (1 + ... + F::size);
    constexpr int count = first_count({F::count...});
    if constexpr (!are_alike<F...>()) {
        return refused_formula{};
    } else if constexpr (constexpr std::int64_t length =
                             std::int64_t{size} * (count == single ? 1 : count);
                         length > most_steps) {
        return refuse<too_many_terms<length>>();
    } else {
        using sources = joined_t<typename F::sources_type...>;
        formula<size, Condition, count, (Needs | ... | F::kinds), sources> result{
            {}, {}, joined(f.sources...)};
        int offset = 0;
        int earlier = 0;
        // Clang counts statements, so each step takes just one.
        const auto place = [&]<class One>(const One& one) {
            for (int k = 0; k != length / size * One::size; ++k)
                result.steps[k / One::size * size + offset + k % One::size] =
                    one.steps[One::count == single ? k % One::size : k];
            if constexpr (One::sources_type::count != 0)
                for (int i = 0; i != length; i += size)
                    renumber(result.steps + i + offset, One::size, earlier);
            offset += One::size, earlier += One::sources_type::count;
        };
        (place(f), ...);
        for (int k = size - 1; k < length; k += size) result.steps[k] = last;
        return result;
    }
}

/// The same for plain terms, which most models and the function of a `terms` make, in few
/// statements.
template <bool Condition, std::uint32_t Needs = 0, int Left, bool A, std::uint32_t First, int Right,
          bool B, std::uint32_t Second>
    requires(Left != 0 && Right != 0 && Left + Right < most_steps)
constexpr auto elementwise(const formula_step& last, const formula<Left, A, single, First>& x,
                           const formula<Right, B, single, Second>& y) {
    formula<Left + Right + 1, Condition, single, Needs | First | Second> result{};
    for (int k = 0; k != Left + Right; ++k)
        result.steps[k] = k < Left ? x.steps[k] : y.steps[k - Left];
    return result.steps[Left + Right] = last, result;
}

template <bool Condition, std::uint32_t Needs = 0, int Size, bool A, std::uint32_t First>
    requires(Size != 0 && Size < most_steps)
constexpr auto elementwise(const formula_step& last, const formula<Size, A, single, First>& x) {
    formula<Size + 1, Condition, single, Needs | First> result{};
    for (int k = 0; k != Size; ++k) result.steps[k] = x.steps[k];
    return result.steps[Size] = last, result;
}

/// Applies `last` to all the elements of `f`, in order. `own` is its table, if it has one.
template <bool Condition, std::uint32_t Needs, class Own, class... F>
constexpr auto gathered([[maybe_unused]] const formula_step& last, [[maybe_unused]] const Own& own,
                        [[maybe_unused]] const F&... f) {
    constexpr int size = (1 + ... + F::length);
    if constexpr (((F::size == 0) || ...)) {
        return refused_formula{};
    } else if constexpr (size > most_steps) {
        return refuse<too_many_terms<size>>();
    } else {
        formula<size, Condition, single, ((Needs | on_lists) | ... | F::kinds),
                joined_t<Own, typename F::sources_type...>>
            result{{}, {}, joined(own, f.sources...)};
        formula_step* to = result.steps;
        int earlier = Own::count;
        ((append(to, f.steps, F::length),
          renumber(to, F::length, F::sources_type::count != 0 ? earlier : 0), to += F::length,
          earlier += F::sources_type::count),
         ...);
        return *to = last, result;
    }
}

template <bool IsEmpty>
struct empty_list {
    static_assert(!IsEmpty, "foregone: an empty list has no least or greatest element.");
};

/// Joins the elements as a balanced tree: a change of one then reaches the whole in few steps.
template <bool Condition, class F>
constexpr auto reduced([[maybe_unused]] operation op, [[maybe_unused]] const F& f) {
    if constexpr (!is_list<F>) {
        return refused_formula{};
    } else if constexpr (F::count == 0 && Condition) {
        return as_formula(op == operation::least);
    } else if constexpr (F::count == 0) {
        return refuse<empty_list<F::count == 0>>();
    } else if constexpr (constexpr int size = F::length + F::count - 1; size > most_steps) {
        return refuse<too_many_terms<size>>();
    } else {
        formula<size, Condition, single, F::kinds, typename F::sources_type> result{
            {}, {}, f.sources};
        const formula_step join = step_for(op);
        formula_step* to = result.steps;
        for (int i = 1; i <= F::count; ++i) {
            to = append(to, f.steps + (i - 1) * F::size, F::size);
            for (int run = i; run % 2 == 0; run /= 2) *to = join, ++to;
        }
        for (; to != result.steps + size; ++to) *to = join;
        return result;
    }
}

}  // namespace foregone::detail
