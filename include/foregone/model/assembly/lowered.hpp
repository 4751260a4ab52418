/// What `model(...)` returns: the user's parts, lowered to the solver's data.
#pragma once

#include "../parts/objectives.hpp"
#include "bound_parts.hpp"
#include "row_builder.hpp"
#include "tree_view.hpp"

namespace foregone::detail {

struct node_budget {
    static constexpr part_facts facts{part_kind::budget};
    std::uint64_t nodes;
};

template <class Layout>
using flat_model_for = solver::flat_model<Layout::all.variables, Layout::all.rules,
                                          Layout::all.objectives, Layout::all.codes>;

/// `Kind` is the kinds of its parts.
template <class Layout, solver::kind... Kind>
struct lowered : flat_model_for<Layout>,
                 solver::constant_data<Kind, Layout>...,
                 bound_parts<Layout> {
    using lowered_model = lowered;
    using layout_type = Layout;
    using size_type = Layout;
    using kind_list = solver::kinds<Kind...>;
    using row_type = row_for<Layout>;
    using flat = flat_model_for<Layout>;
    using flat::objective_count, flat::part_count, flat::rule_count, flat::variable_count;

    static constexpr bool has([[maybe_unused]] solver::kind kind) {
        return ((kind == Kind) || ...);
    }

    static constexpr bool has_formulas = has(solver::kind::formula);

    typename Layout::tuple parts;
    std::uint64_t max_nodes = default_max_nodes;
    const char* rule_names[rule_count + 1]{};
    solver::mistake mistake{};      ///< One that only the values of a domain or a formula show.
    const char* culprit = nullptr;  ///< The name of its variable,
    int culprit_item = -1;          ///< or its place in a list,
    int culprit_variable = -1;      ///< and the variable that stands for that.

    template <class... Parts, std::size_t... Position>
    constexpr explicit lowered(std::index_sequence<Position...> /*all*/, const Parts&... part)
        : flat{}, solver::constant_data<Kind, Layout>{}..., parts{part...} {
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
        return build_row(*this, value, flaw, typename Layout::column_indices{});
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
        [this, &use]<std::size_t... Position>(std::index_sequence<Position...> /*all*/) {
            [[maybe_unused]] const bool used[] = {(use(hana::at_c<Position>(parts)), true)...};
        }(std::make_index_sequence<std::size(Layout::facts)>{});
    }

    // A model is a problem too, though no query searches it this way.
    using state = tree_state<variable_count>;
    static constexpr std::size_t max_depth = state::max_depth;

    [[nodiscard]] constexpr state start() const { return tree_start(*this); }
    [[nodiscard]] constexpr bit_indices choices(const state& s) const {
        return tree_choices(*this, s);
    }
    constexpr void choose(state& s, int digit) const { tree_choose(*this, s, digit); }
    [[nodiscard]] constexpr bool done(const state& s) const { return s.variable == variable_count; }
    [[nodiscard]] constexpr row_type solution(const state& s) const { return tree_row(*this, s); }

private:
    template <std::size_t Position, class Part>
    constexpr void add(const Part& part, census& seen) {
        constexpr part_kind kind = Part::facts.kind;
        if constexpr (kind == part_kind::variable) {
            const solver::fault flaw = part.flaw();
            if (mistake.kind == solver::fault::none) mistake = {flaw, static_cast<int>(Position)};
            const solver::initial_domain domain =
                flaw == solver::fault::none ? describe_domain(part.domain, this->codes, seen.codes)
                                            : solver::initial_domain{};
            for (std::size_t i = 0; i != Part::count; ++i)
                this->is_like_previous[seen.variables] = i != 0,
                this->domains[seen.variables++] = domain;
        } else if constexpr (kind == part_kind::budget) {
            max_nodes = part.nodes;
        } else if constexpr (kind == part_kind::rule || kind == part_kind::objective) {
            const int number =
                kind == part_kind::rule ? seen.rules++ : rule_count + seen.objectives++;
            this->shapes[number].kind = Part::facts.form;
            if constexpr (kind == part_kind::rule) rule_names[number] = part.name;
            if constexpr (Part::facts.form != solver::kind::formula)
                binding<Layout, Position>::describe(*this, number, part);
            check_parameters<Position, Part>(number);
        } else if constexpr (kind == part_kind::output) {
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

    template <int... Index>
    constexpr auto rank(const row_type& from, bool lenient,
                        std::integer_sequence<int, Index...> /*all*/) const {
        using all = bound_parts<Layout>;
        return ranking<decltype(all::template at<rule_count + Index>::rank(*this, from,
                                                                           lenient))...>{
            all::template at<rule_count + Index>::rank(*this, from, lenient)...};
    }
};

template <class Layout, solver::kind... Kind>
lowered<Layout, Kind...>* lowered_with(solver::kinds<Kind...>);

/// The kinds that have their bits set.
template <std::uint32_t Bits>
constexpr auto kinds_in() {
    if constexpr (Bits == 0) {
        return solver::kinds<>{};
    } else {
        using first = solver::kinds<static_cast<solver::kind>(FOREGONE_DETAIL_LOWEST_BIT(Bits))>;
        return decltype(first{} + kinds_in<Bits&(Bits - 1)>()){};
    }
}

template <class Layout>
using lowered_for =
    std::remove_pointer_t<decltype(lowered_with<Layout>(kinds_in<Layout::all.uses>()))>;

/// A type that is derived from a model is only a problem.
template <class T>
concept is_model = std::same_as<std::remove_cv_t<T>, typename T::lowered_model>;

}  // namespace foregone::detail
