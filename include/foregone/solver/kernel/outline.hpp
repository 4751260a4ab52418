/// A model as the solver reads it: plain numbers, and the user's code behind function pointers. See
/// docs/solver.md.
///
/// Each element of an array is a variable of its own. A variable's candidates are numbered from 0
/// in the order of its domain, and each has a code: an integer's or enum's value, and for any other
/// type its position in the domain. The rules and then the objectives are the parts.
#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>

#include "../../support/intrinsics.hpp"

namespace foregone::detail::solver {

/// Some of 64 candidates, parts or instances.
using bit_set = std::uint64_t;
inline constexpr bit_set one = 1;
inline constexpr bit_set all_bits = ~bit_set{0};

/// The first `count` bits, for a count from 1 up.
constexpr bit_set first_bits(std::int64_t count) {
    return count >= 64 ? all_bits : (one << count) - 1;
}

/// For a set of any size.
constexpr bool contains(const bit_set* set, int member) {
    return (set[member / 64] >> member % 64 & 1) != 0;
}

/// Stands in for what a model does not need.
struct unused {};

template <bool Needed, class T>
using only_if = std::conditional_t<Needed, T, unused>;

/// Candidate `c` has the code `first + step * c`, unless `step` names the list in which it is at
/// `first + c`.
struct initial_domain {
    static constexpr std::int64_t listed = 0;
    static constexpr std::int64_t pooled = -1;

    std::int64_t size;
    std::int64_t first;
    std::int64_t step;
};

/// A kind of rule or of propagator. propagators/kinds.hpp lists them.
enum class kind : std::uint8_t;
inline constexpr int most_kinds = 32;

template <kind...>
struct kinds {};

/// Added to each of some variables, it makes a sum that shows if they are one, and which.
inline constexpr std::int32_t one_variable = std::int32_t{1} << 18;

/// A part reads all its named variables at once, and its elements a few at a time.
struct part_shape {
    solver::kind kind;
    std::int32_t named;  ///< The sum of `one_variable + variable` over the named variables.
    int last_named;
    int first_element;
    int end_element;
    int index;         ///< Among the parts of its kind.
    bool is_unary;     ///< A rule that never reads two variables together.
    int pieces;        ///< The conditions of a formula rule.
    bool in_pieces;    ///< It outlasts a variable that it names, and loses only what reads that.
    bool handed_over;  ///< A formula rule that is partly left to propagators of its own.
};

template <int Variables, int Rules, int Objectives, int Codes>
struct outline {
    static constexpr int variable_count = Variables;
    static constexpr int rule_count = Rules;
    static constexpr int objective_count = Objectives;
    static constexpr int part_count = Rules + Objectives;
    /// How many bit sets hold a bit for each part.
    static constexpr int part_sets = part_count / 64 + 1;

    part_shape shapes[part_count + 1];
    bit_set touching[Variables][part_sets];  ///< The parts that read a variable,
    bit_set naming[Variables][part_sets];    ///< and those that name it.
    initial_domain domains[Variables];
    std::int64_t codes[Codes + 1];
    bool follows_its_like[Variables];  ///< The variable before is an element of the same array.

    constexpr void add_element(int part, int variable) {
        touching[variable][part / 64] |= one << part % 64;
    }

    constexpr void add_named(int part, int variable) {
        // One statement, since Clang counts them and a long sum names thousands.
        static_cast<void>(
            (naming[variable][part / 64] >> part % 64 & 1) != 0 ||
            (naming[variable][part / 64] |= one << part % 64,
             touching[variable][part / 64] |= one << part % 64,
             shapes[part].named += one_variable + variable,
             variable > shapes[part].last_named && (shapes[part].last_named = variable) != 0));
    }

    /// The code of a candidate of the domain as it was declared.
    [[nodiscard]] constexpr std::int64_t code_in(int variable, std::int64_t candidate) const {
        const initial_domain& d = domains[variable];
        return d.step > 0 ? d.first + d.step * candidate : codes[d.first + candidate];
    }
};

/// What the rules of one kind keep in the model, which derives from it. `Size` has the model's
/// `variable_count`, and `parts_of(kind)` and `items_of(kind)`.
template <kind Kind, class Size>
struct constant_data {};

template <kind Kind, class Model>
using data_of = constant_data<Kind, typename Model::size_type>;

/// The codes that the user's code is called with.
template <int Variables>
struct trial {
    std::int64_t value[Variables];
    std::int64_t incumbent[Variables];  ///< The best row so far.
};

/// Up to 64 candidates of a variable: bit `b` of a set has the code `first + step * b` or, if
/// `step` is 0, `list[b]`.
struct value_run {
    int variable;
    std::int64_t first;
    std::int64_t step;
    const std::int64_t* list;

    /// The code for the lowest bit of a set.
    [[nodiscard]] constexpr std::int64_t code_at(bit_set candidates) const {
        return step != 0 ? first + step * FOREGONE_DETAIL_LOWEST_BIT(candidates)
                         : list[FOREGONE_DETAIL_LOWEST_BIT(candidates)];
    }
};

/// `tests[part](model.parts, trial, run, candidates, i, j)` returns the candidates that pass a rule
/// on the elements `i` and `j`, or that an objective ranks no lower than the incumbent.
template <class Model>
concept solvable_model = requires(const Model& model, trial<Model::variable_count>& t) {
    typename Model::size_type;
    { Model::has(kind{}) } -> std::same_as<bool>;
    { Model::has_user_code } -> std::convertible_to<bool>;
    { Model::tests[0](model.parts, t, value_run{}, bit_set{}, 0, 0) } -> std::same_as<bit_set>;
};

}  // namespace foregone::detail::solver
