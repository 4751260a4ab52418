/// What `model(...)` returns: the user's parts, lowered to the solver's data.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include <boost/hana/basic_tuple.hpp>

#include "../search/choices.hpp"
#include "../search/pace.hpp"
#include "../solver/goals/search.hpp"
#include "../solver/kernel/mistake.hpp"
#include "../solver/kernel/outline.hpp"
#include "layout.hpp"
#include "objectives.hpp"
#include "tree_view.hpp"

namespace foregone::detail {

struct node_budget {
    static constexpr part_facts facts{part_kind::budget};
    std::uint64_t nodes;
};

/// Defined in formula.hpp, with which alone a model can have formulas.
template <class Model>
struct formula_lowering;

template <class Model>
struct nested_loops;

/// The bindings of the rules and objectives, by the solver's numbers.
template <class Layout, class Numbers>
struct bound_parts;

template <class Layout, int... Number>
struct bound_parts<Layout, std::integer_sequence<int, Number...>> {
    template <int Part>
    using at = binding<Layout, position_of_number(Layout::facts, Layout::all, Part)>;

    static constexpr solver::bit_set (*tests[sizeof...(Number) + 1])(const typename Layout::tuple&,
                                                                     typename Layout::trial&,
                                                                     const solver::value_run&,
                                                                     solver::bit_set, int,
                                                                     int) = {&at<Number>::keep...};
    static constexpr int (*ranks[sizeof...(Number) + 1])(const typename Layout::tuple&,
                                                         const typename Layout::trial&) = {
        &at<Number>::compare...};
    static constexpr unsigned (*hashes[sizeof...(Number) + 1])(const typename Layout::tuple&, int,
                                                               std::int64_t) = {
        &at<Number>::hash...};
    static constexpr bool has_user_code = [] {
        for (const bool calls : {false, at<Number>::calls_user_code...})
            if (calls) return true;
        return false;
    }();
};

template <class Layout>
using bound_parts_of =
    bound_parts<Layout,
                std::make_integer_sequence<int, Layout::all.rules + Layout::all.objectives>>;

template <class Layout>
using outline_for = solver::outline<Layout::all.variables, Layout::all.rules,
                                    Layout::all.objectives, Layout::all.codes>;

/// `Kind` is the kinds of its parts.
template <class Layout, solver::kind... Kind>
struct lowered : outline_for<Layout>,
                 solver::constant_data<Kind, Layout>...,
                 bound_parts_of<Layout> {
    using lowered_model = lowered;
    using layout_type = Layout;
    using size_type = Layout;
    using kind_list = solver::kinds<Kind...>;
    using row_type = row_for<Layout>;
    using outline = outline_for<Layout>;
    using outline::objective_count, outline::part_count, outline::rule_count,
        outline::variable_count;

    static constexpr bool has([[maybe_unused]] solver::kind kind) {
        return ((kind == Kind) || ...);
    }

    static constexpr bool has_formulas = has(solver::kind::formula);
    /// Every rule can be asked value by value, with no propagator.
    static constexpr bool is_plain = ((Kind <= solver::kind::distinct) && ...);

    template <solver::manner Manner>
    using search_type = std::conditional_t<Manner == solver::manner::guarded && is_plain,
                                           nested_loops<lowered>, solver::search<lowered, Manner>>;

    typename Layout::tuple parts;
    std::uint64_t max_nodes = default_max_nodes;
    const char* rule_names[rule_count + 1]{};
    solver::mistake mistake{};      ///< One that only the values of a domain or a formula show.
    const char* culprit = nullptr;  ///< The name of its variable,
    int culprit_item = -1;          ///< or its place in a list,
    int culprit_variable = -1;      ///< and the variable that stands for that.

    template <class... Parts, std::size_t... Position>
    constexpr explicit lowered(std::index_sequence<Position...> /*all*/, const Parts&... part)
        : outline{}, solver::constant_data<Kind, Layout>{}..., parts{part...} {
        census seen;
        // Not a fold, which Clang limits to 256 operands.
        [[maybe_unused]] const bool added[] = {(add<Position>(part, seen), true)...};
        if constexpr (has_formulas)
            if (mistake.kind == solver::fault::none)
                formula_lowering<lowered>::lower(*this, part...);
    }

    /// The row for these codes. An output that has no value sets `flaw`.
    [[nodiscard]] constexpr row_type row_at(const typename Layout::codes& value,
                                            solver::mistake& flaw) const {
        return row_at(value, flaw, typename Layout::column_indices{});
    }

    [[nodiscard]] constexpr auto cost(const row_type& from) const
        requires(objective_count != 0)
    {
        return rank(from, false, std::make_integer_sequence<int, objective_count>{});
    }

    /// The same as the solver ranks these codes, which may have no value for an objective or
    /// output.
    [[nodiscard]] constexpr auto rank_at(const typename Layout::codes& value) const {
        solver::mistake ignored{};
        return rank(row_at(value, ignored), true,
                    std::make_integer_sequence<int, objective_count>{});
    }

    /// The first objective that divides by zero at these codes, if any.
    [[nodiscard]] constexpr solver::mistake undefined_objective(
        [[maybe_unused]] const typename Layout::codes& value) const {
        if constexpr (has_formulas)
            for (int part = rule_count, count = 0; part != part_count; ++part)
                if (this->shapes[part].kind == solver::kind::formula &&
                    wide_value(*this, this->roots[part], value, count).bottom.sign() == 0)
                    return {solver::fault::divides_by_zero, part};
        return {};
    }

    /// An entry of a formula's table, or what its map gives for a code.
    [[nodiscard]] constexpr auto entry(const auto& compound, std::int64_t index) const {
        return formula_lowering<lowered>::entry(parts, compound, index);
    }

    /// Calls `use` with each part as the user wrote it.
    constexpr void for_each_declared(const auto& use) const {
        for_each_declared(use, std::make_index_sequence<std::size(Layout::facts)>{});
    }

    // A model is a problem too, though no query searches it this way.
    using state = tree_state<variable_count>;
    static constexpr std::size_t max_depth = state::max_depth;

    [[nodiscard]] constexpr state start() const { return tree_start(*this); }
    [[nodiscard]] constexpr bit_indices choices(const state& s) const {
        return tree_choices(*this, s);
    }
    constexpr void choose(state& s, int digit) const { tree_choose(*this, s, digit); }
    [[nodiscard]] constexpr bool done(const state& s) const { return s.slot == variable_count; }
    [[nodiscard]] constexpr row_type solution(const state& s) const { return tree_row(*this, s); }

private:
    template <std::size_t... Position>
    constexpr void for_each_declared(const auto& use,
                                     std::index_sequence<Position...> /*all*/) const {
        [[maybe_unused]] const bool used[] = {(use(hana::at_c<Position>(parts)), true)...};
    }

    template <std::size_t Position, class Part>
    constexpr void add(const Part& part, census& seen) {
        constexpr part_kind kind = Part::facts.kind;
        if constexpr (kind == part_kind::variable) {
            const solver::fault flaw = part.flaw();
            if (mistake.kind == solver::fault::none) mistake = {flaw, static_cast<int>(Position)};
            const solver::initial_domain domain = flaw == solver::fault::none
                                                      ? describe(part.domain, seen.codes)
                                                      : solver::initial_domain{};
            for (std::size_t i = 0; i != Part::count; ++i)
                this->follows_its_like[seen.variables] = i != 0,
                this->domains[seen.variables++] = domain;
        } else if constexpr (kind == part_kind::budget) {
            max_nodes = part.nodes;
        } else if constexpr (kind != part_kind::output) {
            const int number =
                kind == part_kind::rule ? seen.rules++ : rule_count + seen.objectives++;
            this->shapes[number].kind = Part::facts.form;
            this->shapes[number].index = seen.parts_of[static_cast<int>(Part::facts.form)]++;
            if constexpr (kind == part_kind::rule) rule_names[number] = part.name;
            if constexpr (Part::facts.form != solver::kind::formula)
                binding<Layout, Position>::describe(*this, number, part);
            check_parameters<Position, Part>(number);
        } else {
            check_parameters<Position, Part>(part_count + seen.outputs++);
        }
    }

    template <std::size_t Position, class Part>
    constexpr void check_parameters(int number) {
        const char* narrowed = nullptr;
        if constexpr ((Part::facts.also >> static_cast<int>(solver::kind::tables) & 1) != 0) {
            narrowed = decltype(Part::written.sources)::template calls<Layout>::narrowed(parts);
        } else if constexpr (Part::facts.form != solver::kind::formula) {
            narrowed = binding<Layout, Position>::calls::narrowed(parts);
        }
        if (narrowed != nullptr && mistake.kind == solver::fault::none)
            mistake = {solver::fault::narrow_parameter, number}, culprit = narrowed;
    }

    template <class Domain>
    constexpr solver::initial_domain describe(const Domain& values, [[maybe_unused]] int& listed) {
        const auto size = static_cast<std::int64_t>(size_of(values));
        if constexpr (is_interval<Domain>) {
            return {size, static_cast<std::int64_t>(values.low), 1};
        } else if constexpr (is_stepped<Domain>) {
            return {size, static_cast<std::int64_t>(values.low),
                    size > 1 ? static_cast<std::int64_t>(values.step) : 1};
        } else if constexpr (!numeric<element_t<Domain>>) {
            return {size, 0, 1};
        } else {
            const int first = listed;
            if constexpr (is_std_array<Domain>) {
                for (const auto value : values)
                    this->codes[listed++] = static_cast<std::int64_t>(value);
            } else {
                for (auto rest = static_cast<std::uint64_t>(values); rest != 0; rest &= rest - 1)
                    this->codes[listed++] = FOREGONE_DETAIL_LOWEST_BIT(rest);
            }
            return {size, first, solver::initial_domain::listed};
        }
    }

    template <std::size_t... Column>
    constexpr row_type row_at(const typename Layout::codes& value, solver::mistake& flaw,
                              std::index_sequence<Column...> /*all*/) const {
        row_type result{};
        [[maybe_unused]] const bool stored[] = {
            (store<Column>(row_type::tree::template at<Column>(result.values), value, flaw),
             true)...};
        return result;
    }

    template <std::size_t Column, class Field>
    constexpr void store(Field& to, const typename Layout::codes& value,
                         [[maybe_unused]] solver::mistake& flaw) const {
        constexpr std::size_t position = Layout::template column_position<Column>;
        using part = typename Layout::template part_at<position>;
        using stored = typename part::stored;
        constexpr std::size_t variable = Layout::template whole<position>.variable;
        if constexpr (part::facts.kind == part_kind::output) {
            constexpr int number = part_count + outputs_before(Layout::facts, position);
            if constexpr (part::facts.form == solver::kind::lambda) {
                to = binding<Layout, position>::value(parts, value, number, flaw);
            } else {
                to = formula_lowering<lowered>::template output<stored>(*this, number, value, flaw);
            }
        } else if constexpr (part::is_array) {
            stored* const elements = to.data();
            for (std::size_t i = 0; i != part::count; ++i)
                elements[i] = static_cast<stored>(
                    Layout::template element<position>(parts, value[variable + i]));
        } else {
            to = static_cast<stored>(Layout::template element<position>(parts, value[variable]));
        }
    }

    template <int... Index>
    constexpr auto rank(const row_type& from, bool lenient,
                        std::integer_sequence<int, Index...> /*all*/) const {
        using all = bound_parts_of<Layout>;
        return ranking<decltype(all::template at<rule_count + Index>::rank(*this, from,
                                                                           lenient))...>{
            all::template at<rule_count + Index>::rank(*this, from, lenient)...};
    }
};

template <class Layout>
inline constexpr solver::kind_list kinds_in = [] {
    solver::kind_list found{};
    for (int k = 0; k != solver::most_kinds; ++k)
        if (Layout::all.parts_of[k] != 0) found.at[found.size++] = static_cast<solver::kind>(k);
    return found;
}();

template <class Layout, std::size_t... Index>
lowered<Layout, kinds_in<Layout>.at[Index]...>* lowered_with(std::index_sequence<Index...>);

template <class Layout>
using lowered_for = std::remove_pointer_t<decltype(lowered_with<Layout>(
    std::make_index_sequence<kinds_in<Layout>.size>{}))>;

/// A model, or a type derived from one.
template <class T>
concept is_model =
    requires { typename T::lowered_model; } && std::is_base_of_v<typename T::lowered_model, T>;

}  // namespace foregone::detail
