/// A model as the solver reads it: plain numbers, and the user's code behind function pointers. See
/// docs/solver.md.
///
/// Each element of an array is a variable of its own. The values that a variable may take are its
/// *candidates*, numbered from 0 in the order of its domain. Each has a *code*: the value of an
/// integer or enum, and for any other type its position in the domain. The rules and then the
/// objectives are the model's *parts*.
#pragma once

#include <concepts>
#include <cstdint>

#include "../../support/intrinsics.hpp"

namespace foregone::detail::solver {

/// A set of up to 64 candidates, parts or instances. A larger set is an array of these.
using bit_set = std::uint64_t;
inline constexpr bit_set one = 1;
inline constexpr bit_set all_bits = ~bit_set{0};

constexpr bit_set first_bits(std::int64_t count) {
    return count >= 64 ? all_bits : (one << count) - 1;
}
constexpr bool contains(const bit_set* set, int member) {
    return (set[member / 64] >> member % 64 & 1) != 0;
}
constexpr void insert(bit_set* set, int member) { set[member / 64] |= one << member % 64; }

/// From `low` to `high`, both included.
struct extent {
    std::int64_t low;
    std::int64_t high;
};

/// As `std::predicate`, which takes several times as long to check.
template <class Test, class... Argument>
concept test_of =
    requires(const Test& test, const Argument&... argument) { test(argument...) ? 1 : 0; };

/// Stands in for a member that a model does not need.
struct unused {};
template <bool Needed, class T>
using only_if = std::conditional_t<Needed, T, unused>;

/// Candidate `c` has the code `first + step * c`. If `step` is `listed` or `pooled`, the code is at
/// `first + c` in the model's `codes` or in the store's pool.
struct initial_domain {
    static constexpr std::int64_t listed = 0;
    static constexpr std::int64_t pooled = -1;

    std::int64_t size;
    std::int64_t first;
    std::int64_t step;
};

/// A kind of rule. kinds.hpp lists them.
enum class kind : std::uint8_t;
inline constexpr int most_kinds = 32;
template <kind... Kind>
struct kinds {
    template <kind... More>
    kinds<Kind..., More...> operator+(kinds<More...>) const;
};

/// A set of variables is kept as the sum of `one_variable + variable` over its members. The sum
/// shows whether the set has none, one or more, and if it has one, which.
inline constexpr std::int32_t one_variable = std::int32_t{1} << 18;

/// A part reads all its *named* variables at once, and the *elements* of an array a few at a time.
struct part_shape {
    solver::kind kind;
    std::int32_t named;  ///< A set of variables.
    int last_named;
    int first_element;
    int end_element;
    int conjuncts;  ///< The conditions that a formula rule joins with `&&`.
    /// When a search for a clash leaves a variable out, this rule loses only the conjuncts or items
    /// that read it. Any other rule that names the variable is dropped whole.
    bool is_divisible;
    bool has_propagator;  ///< A formula rule that is partly left to a propagator of another kind.
};

template <int Variables, int Rules, int Objectives, int Codes>
struct flat_model {
    static constexpr int variable_count = Variables;
    static constexpr int rule_count = Rules;
    static constexpr int objective_count = Objectives;
    /// Also the number under which work is counted that belongs to no part.
    static constexpr int part_count = Rules + Objectives;
    /// The length of an array that has a bit for each part.
    static constexpr int part_sets = part_count / 64 + 1;

    part_shape shapes[part_count + 1];
    bit_set reading[Variables][part_sets];  ///< The parts that read a variable,
    bit_set naming[Variables][part_sets];   ///< and those that name it.
    bit_set unary[part_sets];               ///< Lambda rules that read one variable at a time,
    bit_set tested[part_sets];              ///< and all other lambda rules.
    /// Rules that leave a mask only candidates that are solutions once all else is fixed.
    bit_set forward_checked[part_sets];
    bit_set networked[part_sets];  ///< Formula rules that only the network enforces.
    initial_domain domains[Variables];
    std::int64_t codes[Codes + 1];
    bool is_like_previous[Variables];  ///< The variable before it has the same domain.

    constexpr void add_element(int part, int variable) { insert(reading[variable], part); }

    /// One statement, since Clang counts them and a long sum names thousands of variables.
    constexpr void add_named(int part, int variable) {
        static_cast<void>(
            (naming[variable][part / 64] >> part % 64 & 1) != 0 ||
            (naming[variable][part / 64] |= one << part % 64,
             reading[variable][part / 64] |= one << part % 64,
             shapes[part].named += one_variable + variable,
             variable > shapes[part].last_named && (shapes[part].last_named = variable) != 0));
    }

    /// The code of a candidate of the domain as it was declared.
    [[nodiscard]] constexpr std::int64_t code_in(int variable, std::int64_t candidate) const {
        const initial_domain& d = domains[variable];
        return d.step > 0 ? d.first + d.step * candidate : codes[d.first + candidate];
    }
};

/// The change to a domain that wakes a deferred propagator. Fixing a variable also moves its
/// bounds, and either is a change for `any`.
enum class event : std::uint8_t { none, fixed, bounds, any };

/// What the rules of one kind keep in the model, which derives from it. `Size` has the model's
/// `variable_count`, `parts_of(kind)` and `items_of(kind)`.
template <kind Kind, class Size>
struct constant_data {
    bool never_empty;  ///< GCC 12 mistakes an empty base for its neighbour.
};
template <kind Kind, class Model>
using data_of = constant_data<Kind, typename Model::size_type>;

/// The codes that the user's lambdas are called with.
template <int Variables>
struct trial {
    std::int64_t value[Variables];
    std::int64_t incumbent[Variables];  ///< The best row so far.
};

/// The codes of up to 64 candidates of a variable: bit `b` of a set has the code `first + step * b`
/// or, if `step` is 0, `list[b]`.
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

/// A `flat_model` with the `constant_data` of its kinds. It also has `has(kind)`, `has_user_code`
/// and, for each part, pointers to the code that calls its lambda:
/// - `tests[part](parts, trial, run, candidates, i, j)` returns the candidates that pass a rule on
///   the elements `i` and `j`, or that an objective ranks no lower than the incumbent;
/// - `ranks[part](parts, trial)` is negative if an objective ranks `value` above the incumbent;
/// - `hashes[part](parts, variable, code)` is the hash of a key of `all_different_by`.
template <class T>
concept any_model = requires { typename T::kind_list; };

}  // namespace foregone::detail::solver
