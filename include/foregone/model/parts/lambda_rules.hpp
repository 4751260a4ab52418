/// Rules with a test: `require`, `require_each` and `require_pairs`.
#pragma once

#include "../../solver/constraints/lambdas/forward_checker.hpp"
#include "lambda_arguments.hpp"

namespace foregone {
namespace detail {

template <class Test, class... Arguments>
concept rule_test = std::is_invocable_v<const Test&, Arguments...> &&
                    std::is_constructible_v<bool, std::invoke_result_t<const Test&, Arguments...>>;

template <class Layout, reference... Name>
concept only_integers = (std::same_as<argument_for<Layout, Name>, std::int64_t> && ...);

constexpr void add_lambda_rule(auto& flat, int number, bool is_unary) {
    solver::insert(is_unary ? flat.unary : flat.tested, number);
    solver::insert(flat.forward_checked, number);
}

/// Eight candidates, which repay the call of a loop of their own.
inline constexpr solver::bit_set shortest_kept_run = 0xFF;

/// The variables are template arguments of their own, because an evaluator reads those for free.
template <class Layout, std::size_t Position, class Test, class Names, class Variables>
struct whole_test;

template <class Layout, std::size_t Position, class Test, reference... Name,
          std::size_t... Variable>
struct whole_test<Layout, Position, Test, references<Name...>, std::index_sequence<Variable...>>
    : plain_binding<Layout> {
    using calls = call_with<Test, from_variables<Layout, false, Name>...>;

    static constexpr bool well_formed = rule_test<Test, argument_for<Layout, Name>...>;

    static constexpr bool has_broken_body() {
        return breaks_on<Test, argument_for<Layout, Name>...>();
    }

    static constexpr void describe(auto& flat, int number, const auto& /*part*/) {
        name_variables(flat, number, {Name...});
        add_lambda_rule(flat, number, flat.shapes[number].named < 2 * solver::one_variable);
    }

    static constexpr solver::bit_set keep(const typename Layout::tuple& parts,
                                          typename Layout::trial& t,
                                          const solver::value_run& values, solver::bit_set rest,
                                          int /*i*/, int /*j*/) {
        const Test& test = hana::at_c<Position>(parts).test;
        auto& value = t.value;
        const int variable = values.variable;
        const std::int64_t first = values.first;
        const std::int64_t step = values.step;
        solver::bit_set kept = 0;
        // Clang counts statements, hence the commas.
        if constexpr (only_integers<Layout, Name...>) {
            if (rest >= shortest_kept_run && (rest & (rest + 1)) == 0 && step == 1 &&
                first < INT64_MAX - 64)
                return keep_run(test, static_cast<std::size_t>(variable), first,
                                first + FOREGONE_DETAIL_BIT_COUNT(rest), value[Variable]...);
            for (; rest != 0; rest &= rest - 1)
                if (value[variable] = step != 0 ? first + step * FOREGONE_DETAIL_LOWEST_BIT(rest)
                                                : values.list[FOREGONE_DETAIL_LOWEST_BIT(rest)],
                    static_cast<bool>(test(+value[Variable]...)))
                    kept |= rest & (0 - rest);
        } else {
            for (; rest != 0; rest &= rest - 1)
                if (value[variable] = values.code_at(rest),
                    static_cast<bool>(test(Layout::template read<Name>(parts, value)...)))
                    kept |= rest & (0 - rest);
        }
        return kept;
    }

    /// The inner loop of a long search, over consecutive values. It has copies of the `fixed` ones,
    /// since GCC reads a parameter twice as fast as a member deep in the search.
    static constexpr solver::bit_set keep_run(const Test& test, std::size_t variable,
                                              std::int64_t first, std::int64_t end,
                                              std::same_as<std::int64_t> auto... fixed) {
        solver::bit_set kept = 0;
        for (std::int64_t tried = first; tried != end; ++tried)
            if (test(+(Variable == variable ? tried : fixed)...))
                kept |= solver::one << (tried - first);
        return kept;
    }

    static constexpr bool result(const typename Layout::tuple& parts,
                                 const typename Layout::codes& value, int /*i*/, int /*j*/) {
        return static_cast<bool>(
            hana::at_c<Position>(parts).test(Layout::template read<Name>(parts, value)...));
    }

    static constexpr bool holds_at(const auto& m, const typename Layout::codes& value, int number,
                                   int variable) {
        return variable != m.shapes[number].last_named || result(m.parts, value, 0, 0);
    }
};

template <bool IsArray>
struct names_an_array {
    static_assert(IsArray,
                  "foregone: require_each and require_pairs take a vars as their first name.");
};

/// A test of every element of `Array`, or with `Pairs` of every two, beside the values of `Other`.
template <class Layout, std::size_t Position, class Test, bool Pairs, reference Array,
          reference... Other>
struct element_test : plain_binding<Layout> {
    using item = typename Layout::template part_at<Array.position>::argument;
    using index = from_index<Array.count>;
    using element = from_variables<Layout, true, Array>;
    using calls = std::conditional_t<
        Pairs,
        call_with<Test, index, element, index, element, from_variables<Layout, false, Other>...>,
        call_with<Test, index, element, from_variables<Layout, false, Other>...>>;
    using misfit = std::conditional_t<Array.is_array, void, names_an_array<Array.is_array>>;

    static constexpr bool well_formed =
        Pairs ? rule_test<Test, std::int64_t, item, std::int64_t, item,
                          argument_for<Layout, Other>...>
              : rule_test<Test, std::int64_t, item, argument_for<Layout, Other>...>;
    static constexpr int begin = static_cast<int>(Array.variable);
    static constexpr int end = static_cast<int>(Array.variable + Array.count);

    static constexpr bool has_broken_body() {
        if constexpr (Pairs) {
            return breaks_on<Test, std::int64_t, item, std::int64_t, item,
                             argument_for<Layout, Other>...>();
        } else {
            return breaks_on<Test, std::int64_t, item, argument_for<Layout, Other>...>();
        }
    }

    static constexpr void describe(auto& flat, int number, const auto& /*part*/) {
        flat.shapes[number].first_element = begin;
        flat.shapes[number].end_element = end;
        add_lambda_rule(flat, number, !Pairs && sizeof...(Other) == 0);
        for (int variable = begin; variable != end; ++variable) flat.add_element(number, variable);
        if constexpr (sizeof...(Other) != 0) name_variables(flat, number, {Other...});
    }

    static constexpr solver::bit_set keep(const typename Layout::tuple& parts,
                                          typename Layout::trial& t,
                                          const solver::value_run& values, solver::bit_set rest,
                                          int i, [[maybe_unused]] int j) {
        const Test& test = hana::at_c<Position>(parts).test;
        auto& value = t.value;
        const int variable = values.variable;
        const std::int64_t first = values.first;
        const std::int64_t step = values.step;
        const std::int64_t at_i = i - begin;
        [[maybe_unused]] const std::int64_t at_j = j - begin;
        [[maybe_unused]] const auto* const items = items_of(parts);
        solver::bit_set kept = 0;
        for (; rest != 0; rest &= rest - 1) {
            value[variable] = step != 0 ? first + step * FOREGONE_DETAIL_LOWEST_BIT(rest)
                                        : values.list[FOREGONE_DETAIL_LOWEST_BIT(rest)];
            // Four cases, so that the test is the only call.
            if constexpr (Pairs && numeric<item>) {
                if (test(+at_i, static_cast<item>(value[i]), +at_j, static_cast<item>(value[j]),
                         Layout::template read<Other>(parts, value)...))
                    kept |= rest & (0 - rest);
            } else if constexpr (Pairs) {
                if (test(+at_i, item(items[value[i]]), +at_j, item(items[value[j]]),
                         Layout::template read<Other>(parts, value)...))
                    kept |= rest & (0 - rest);
            } else if constexpr (numeric<item>) {
                if (test(+at_i, static_cast<item>(value[i]),
                         Layout::template read<Other>(parts, value)...))
                    kept |= rest & (0 - rest);
            } else {
                if (test(+at_i, item(items[value[i]]),
                         Layout::template read<Other>(parts, value)...))
                    kept |= rest & (0 - rest);
            }
        }
        return kept;
    }

    /// No element pairs with itself.
    static constexpr bool result(const typename Layout::tuple& parts,
                                 const typename Layout::codes& value, int i,
                                 [[maybe_unused]] int j) {
        const Test& test = hana::at_c<Position>(parts).test;
        if constexpr (Pairs) {
            return i == j ||
                   static_cast<bool>(test(std::int64_t{i - begin},
                                          Layout::template element<Array.position>(parts, value[i]),
                                          std::int64_t{j - begin},
                                          Layout::template element<Array.position>(parts, value[j]),
                                          Layout::template read<Other>(parts, value)...));
        } else {
            return static_cast<bool>(test(std::int64_t{i - begin},
                                          Layout::template element<Array.position>(parts, value[i]),
                                          Layout::template read<Other>(parts, value)...));
        }
    }

    /// Once the other names have their values, the elements so far are all due.
    static constexpr bool holds_at(const auto& m, const typename Layout::codes& value, int number,
                                   int variable) {
        const int ready = m.shapes[number].last_named;
        for (int j = variable == ready ? begin : variable;
             variable >= ready && j <= variable && j < end; ++j)
            for (int i = Pairs ? j - 1 : j; i >= (Pairs ? begin : j); --i)
                if (!result(m.parts, value, i, j)) return false;
        return true;
    }

private:
    static constexpr const auto* items_of(const typename Layout::tuple& parts) {
        if constexpr (numeric<item>) {
            return &parts;
        } else {
            return hana::at_c<Array.position>(parts).domain.data();
        }
    }
};

template <solver::kind Form, class Test, text... Name>
struct tested_rule {
    static constexpr part_facts facts{part_kind::rule, Form};
    using names = name_list<Name...>;

    const char* name;
    Test test;

    template <class Layout, std::size_t Position, reference... Found>
    static constexpr auto bind(references<Found...> /*found*/) {
        if constexpr (Form == solver::kind::lambda) {
            return whole_test<Layout, Position, Test, references<Found...>,
                              std::index_sequence<Found.variable...>>{};
        } else {
            return element_test<Layout, Position, Test, Form == solver::kind::pairs, Found...>{};
        }
    }
};

}  // namespace detail

/// A rule that `test(values...)` must pass. With no names, `test` receives all variables.
template <detail::text... Name, detail::copyable Test>
constexpr auto require(const char* rule, Test test) {
    return detail::tested_rule<detail::solver::kind::lambda, Test, Name...>{rule, test};
}

/// A rule that `test(index, value, others...)` must pass for every element of `Array`.
template <detail::text Array, detail::text... Other, detail::copyable Test>
constexpr auto require_each(const char* rule, Test test) {
    return detail::tested_rule<detail::solver::kind::each, Test, Array, Other...>{rule, test};
}

/// A rule that `test(i, a, j, b, others...)` must pass for every two elements of `Array`: `a` at
/// index `i` and `b` at a greater index `j`.
template <detail::text Array, detail::text... Other, detail::copyable Test>
constexpr auto require_pairs(const char* rule, Test test) {
    return detail::tested_rule<detail::solver::kind::pairs, Test, Array, Other...>{rule, test};
}

}  // namespace foregone
