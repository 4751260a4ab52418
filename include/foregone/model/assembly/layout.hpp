/// A model's parts by type: where each name points, and what the user's code receives for it.
#pragma once

#include "../parts/callable.hpp"
#include "../parts/variables.hpp"
#include "row.hpp"

namespace foregone::detail {

namespace hana = boost::hana;

template <reference... Name>
struct references {};

template <class Part>
using field_for = field<Part::label, typename Part::stored, Part::count, Part::is_array>;

/// Parts are picked by their positions in a constant array. Hana's `filter` would add a third to
/// the time that a small model takes.
template <class... Parts>
struct layout {
    using tuple = hana::basic_tuple<Parts...>;
    template <std::size_t Position>
    using part_at = nth<Position, Parts...>;

    static constexpr part_facts facts[sizeof...(Parts)] = {Parts::facts...};
    static constexpr declaration declared[sizeof...(Parts)] = {Parts::facts.declared...};
    static constexpr census all = census_of(facts, sizeof...(Parts));
    static constexpr int variable_count = all.variables;

    static constexpr int parts_of(solver::kind kind) {
        return all.parts_of[static_cast<int>(kind)];
    }
    static constexpr bool uses(solver::kind kind) {
        return (all.uses >> static_cast<int>(kind) & 1) != 0;
    }
    static constexpr int items_of(solver::kind kind) {
        return all.items_of[static_cast<int>(kind)];
    }

    using trial = solver::trial<variable_count>;
    using codes = std::int64_t[variable_count];

    using declaration_indices =
        std::make_index_sequence<static_cast<std::size_t>(all.declarations)>;
    using column_indices =
        std::make_index_sequence<static_cast<std::size_t>(all.declarations + all.outputs)>;

    template <std::size_t Index>
    static constexpr std::size_t declaration_position =
        position_of(facts, Index, part_kind::variable, part_kind::variable);
    template <std::size_t Index>
    static constexpr std::size_t column_position =
        position_of(facts, Index, part_kind::variable, part_kind::output);

    template <text Name>
    static constexpr reference find = look_up(declared, Name.view());

    template <std::size_t Position>
    static constexpr reference whole = whole_of(declared, Position);

    /// What the user's code receives for the code of one variable.
    template <std::size_t Position>
    static constexpr auto element([[maybe_unused]] const tuple& parts, std::int64_t code) {
        using argument = typename part_at<Position>::argument;
        if constexpr (numeric<argument>) {
            return static_cast<argument>(code);
        } else {
            return argument{hana::at_c<Position>(parts).domain[static_cast<std::size_t>(code)]};
        }
    }

    /// The same for a name.
    template <reference Name>
    static constexpr auto read(const tuple& parts, const codes& value) {
        if constexpr (Name.is_array) {
            std::array<typename part_at<Name.position>::argument, Name.count> values{};
            auto* const to = values.data();
            for (std::size_t i = 0; i != Name.count; ++i)
                to[i] = element<Name.position>(parts, value[Name.variable + i]);
            return values;
        } else {
            return element<Name.position>(parts, value[Name.variable]);
        }
    }

    /// The same, from a finished row.
    template <reference Name>
    static constexpr auto read(const auto& from) {
        using argument = typename part_at<Name.position>::argument;
        const auto& stored = from.template get<part_at<Name.position>::label>();
        if constexpr (Name.is_array) {
            std::array<argument, Name.count> values{};
            for (std::size_t i = 0; i != Name.count; ++i)
                values[i] = static_cast<argument>(stored[i]);
            return values;
        } else if constexpr (part_at<Name.position>::is_array) {
            return static_cast<argument>(stored[Name.element]);
        } else {
            return static_cast<argument>(stored);
        }
    }
};

template <class Layout, std::size_t... Column>
row<field_for<typename Layout::template part_at<Layout::template column_position<Column>>>...>
    row_with(std::index_sequence<Column...>);

template <class Layout>
using row_for = decltype(row_with<Layout>(typename Layout::column_indices{}));

/// Where some names point. With no names, at all the variables.
template <class Layout, text... Name, std::size_t... Index>
constexpr auto resolve(name_list<Name...> /*names*/, std::index_sequence<Index...> /*all*/) {
    if constexpr (sizeof...(Name) == 0) {
        return references<
            Layout::template whole<Layout::template declaration_position<Index>>...>{};
    } else {
        return references<Layout::template find<Name>...>{};
    }
}

template <class Layout, reference Name>
using argument_for = std::conditional_t<
    Name.is_array,
    std::array<typename Layout::template part_at<Name.position>::argument, Name.count>,
    typename Layout::template part_at<Name.position>::argument>;

/// The code that takes a rule or an objective to the solver. It has:
/// - `well_formed`, whether its lambda takes the right arguments, `has_broken_body()`, whether it
///   has had an error of its own, and `misfit`, void or the error for names of the wrong kind;
/// - `calls`, the `call_list` of its lambdas;
/// - `describe(model, number, part)`, which enters it in the flat model and its constant data;
/// - if it calls the user's code, `result(parts, codes, i, j)`, which is one call, and those of
///   `keep`, `hash` and `compare` that its propagator wants;
/// - for a rule, `holds_at(model, codes, number, variable)`, which `verify` calls for each variable
///   that it reads, in order; for an objective, `rank(model, row, lenient)`, where `lenient` makes
///   a division by zero the least key.
template <class Layout, std::size_t Position>
using binding = decltype(Layout::template part_at<Position>::template bind<Layout, Position>(
    resolve<Layout>(typename Layout::template part_at<Position>::names{},
                    typename Layout::declaration_indices{})));

template <class Binding, class Layout>
concept bound_part = requires(const typename Layout::tuple& parts, typename Layout::trial& t) {
    { Binding::well_formed } -> std::convertible_to<bool>;
    typename Binding::misfit;
    {
        Binding::keep(parts, t, solver::value_run{}, solver::bit_set{}, 0, 0)
    } -> std::same_as<solver::bit_set>;
    { Binding::hash(parts, 0, std::int64_t{}) } -> std::same_as<unsigned>;
};

/// Some calls of the user's functions. `may_wrap` says that one has an unsigned parameter as wide
/// as `int`. `narrowed(parts)` is the name of a variable that its parameter cannot hold, or null.
template <class... Call>
struct call_list {
    static constexpr bool may_wrap = !none_of<Call::may_wrap...>;

    static constexpr const char* narrowed([[maybe_unused]] const auto& parts) {
        const char* const names[] = {nullptr, Call::narrowed(parts)...};
        for (const char* const name : names)
            if (name != nullptr) return name;
        return nullptr;
    }
};

/// The members of a binding that most have no use for.
template <class Layout>
struct plain_binding {
    using calls = call_list<>;
    using misfit = void;
    static constexpr bool calls_user_code = true;

    static constexpr bool has_broken_body() { return false; }

    static constexpr unsigned hash(const typename Layout::tuple& /*parts*/, int /*variable*/,
                                   std::int64_t /*code*/) {
        return 0;
    }

    static constexpr solver::bit_set keep(const typename Layout::tuple& /*parts*/,
                                          typename Layout::trial& /*t*/,
                                          const solver::value_run& /*values*/,
                                          solver::bit_set candidates, int /*i*/, int /*j*/) {
        return candidates;
    }

    static constexpr int compare(const typename Layout::tuple& /*parts*/,
                                 const typename Layout::trial& /*t*/) {
        return 0;
    }
};

template <std::size_t Size>
constexpr void name_variables(auto& flat, int number, const reference (&names)[Size]) {
    for (const reference& name : names)
        for (std::size_t variable = name.variable; variable != name.variable + name.count;
             ++variable)
            flat.add_named(number, static_cast<int>(variable));
}

}  // namespace foregone::detail
