/// `claim`: a part of a model that only `proven` and `counterexample` read.
#pragma once

#include "../parts/formula_parts.hpp"
#include "../parts/lambda_rules.hpp"

namespace foregone {
namespace detail {

template <class Formula>
struct formula_claim {
    static constexpr part_facts facts{part_kind::claim, solver::kind::formula};
    using names = name_list<>;

    const char* name;
    Formula written;

    template <class Layout, std::size_t Position>
    static formula_binding<Layout, Position> bind(auto /*all_variables*/) {
        return {};
    }
};

template <class Layout, std::size_t Position, class Test, class Names, class Variables,
          class Places>
struct failing_test;

/// The rule that a claim's lambda returns false.
template <class Layout, std::size_t Position, class Test, reference... Name,
          std::size_t... Variable, std::size_t... Place>
struct failing_test<Layout, Position, Test, references<Name...>, std::index_sequence<Variable...>,
                    std::index_sequence<Place...>> : plain_binding<Layout> {
    /// Wrapping may be just what the claim is about.
    struct calls : call_with<Test, from_variables<Layout, false, Name>...> {
        static constexpr bool may_wrap = false;
    };

    static constexpr bool well_formed = rule_test<Test, argument_for<Layout, Name>...>;

    static constexpr bool has_broken_body() {
        return breaks_on<Test, argument_for<Layout, Name>...>();
    }

    static constexpr void describe(auto& flat, int number, const auto& part) {
        name_variables(flat, number, {Name...});
        for (int v = 0; part.waits_for_row && v != Layout::variable_count; ++v)
            flat.add_named(number, v);
        add_lambda_rule(flat, number, flat.shapes[number].named < 2 * solver::one_variable);
    }

    static constexpr solver::bit_set keep(const typename Layout::tuple& parts,
                                          typename Layout::trial& t,
                                          const solver::value_run& values, solver::bit_set rest,
                                          int /*i*/, int /*j*/) {
        if constexpr (only_integers<Layout, Name...>)
            if ((rest & (rest + 1)) == 0 && values.step == 1 && values.first < INT64_MAX - 64) {
                const std::int64_t end = values.first + FOREGONE_DETAIL_BIT_COUNT(rest);
                const std::int64_t found = sweep(hana::at_c<Position>(parts).test,
                                                 static_cast<std::size_t>(values.variable),
                                                 values.first, end, t.value[Variable]...);
                if (found == end) return 0;
                rest &= solver::all_bits << (found - values.first);
            }
        solver::bit_set kept = 0;
        // With no other rule, the first input that fails is the earliest counterexample.
        for (; rest != 0 && (kept == 0 || Layout::all.rules != 1); rest &= rest - 1)
            if (t.value[values.variable] = values.code_at(rest); result(parts, t.value, 0, 0))
                kept |= rest & (0 - rest);
        return kept;
    }

    static constexpr bool result(const typename Layout::tuple& parts,
                                 const typename Layout::codes& value, int /*i*/, int /*j*/) {
        return !hana::at_c<Position>(parts).test(
            static_cast<parameter<Place, Name>>(Layout::template read<Name>(parts, value))...);
    }

    static constexpr bool holds_at(const auto& m, const typename Layout::codes& value, int number,
                                   int variable) {
        return variable != m.shapes[number].last_named || result(m.parts, value, 0, 0);
    }

private:
    template <std::size_t At, reference Own,
              class Taken = parameter_type<Test, At, argument_for<Layout, Name>...>>
    using parameter = std::conditional_t<std::is_void_v<Taken>, argument_for<Layout, Own>, Taken>;

    /// The first value of `variable` that fails, or `end`. GCC calls a copy of the test a sixth
    /// quicker than a reference to it.
    static constexpr std::int64_t sweep(const Test test, std::size_t variable, std::int64_t tried,
                                        std::int64_t end,
                                        std::same_as<std::int64_t> auto... fixed) {
        while (tried != end &&
               test(static_cast<parameter<Place, Name>>(Variable == variable ? tried : fixed)...))
            ++tried;
        return tried;
    }
};

/// As a rule, it holds where the claim is broken.
template <part_kind Kind, class Test, text... Name>
struct tested_claim {
    static constexpr part_facts facts{Kind};
    using names = name_list<Name...>;
    using broken = tested_claim<part_kind::rule, Test, Name...>;

    const char* name;
    Test test;
    /// It reads all variables, so that a guarded search calls it only on rows.
    bool waits_for_row = false;

    template <class Layout, std::size_t Position, reference... Found>
    static failing_test<Layout, Position, Test, references<Found...>,
                        std::index_sequence<Found.variable...>,
                        std::make_index_sequence<sizeof...(Found)>>
    bind(references<Found...> /*found*/) {
        return {};
    }
};

}  // namespace detail

/// Says that `holds`, or every condition in that list, is true in every row of the model. It is
/// broken where it has no value.
template <detail::text... Name, detail::formula_argument Condition>
constexpr auto claim([[maybe_unused]] const char* name, [[maybe_unused]] Condition holds) {
    using written = detail::formula_for<Condition>;
    if constexpr (written::size == 0) {
        return detail::refused_part{};
    } else if constexpr (sizeof...(Name) != 0 || !written::is_condition) {
        using error [[maybe_unused]] = detail::raised<sizeof(
            detail::unfit_formula < detail::part_kind::claim, sizeof...(Name) != 0 >)>;
        return detail::refused_part{};
    } else {
        return detail::formula_claim<written>{name, detail::as_formula(holds)};
    }
}

/// Says that `test(values...)` passes in every row. With no names, `test` receives all variables.
template <detail::text... Name, detail::copyable Test>
constexpr auto claim(const char* name, Test test) {
    return detail::tested_claim<detail::part_kind::claim, Test, Name...>{name, test};
}

/// A claim whose name was forgotten, which `model(...)` explains.
template <detail::text... Name, detail::copyable Test>
constexpr detail::unnamed_rule claim(Test /*test*/) {
    return {};
}

}  // namespace foregone
