/// Declaring variables.
#pragma once

#include "../../solver/kernel/mistake.hpp"
#include "../../support/digest.hpp"
#include "../../support/parameters.hpp"
#include "part.hpp"
#include "symbol.hpp"

namespace foregone {
namespace detail {

constexpr std::uint64_t size_of(bit_indices values) {
    std::uint64_t size = 0;
    for (auto rest = static_cast<std::uint64_t>(values); rest != 0; rest &= rest - 1) ++size;
    return size;
}

template <class Domain>
constexpr element_t<Domain> value_at(const Domain& values, std::uint64_t index) {
    if constexpr (std::same_as<Domain, bit_indices>) {
        auto rest = static_cast<std::uint64_t>(values);
        for (; index != 0; --index) rest &= rest - 1;
        return FOREGONE_DETAIL_LOWEST_BIT(rest);
    } else {
        return from_end(values, size_of(values) - index);
    }
}

template <class Domain>
concept arithmetic_domain = is_interval<Domain> || is_stepped<Domain>;

/// The most values that a domain of this type lists one by one.
template <class Domain>
inline constexpr int listed_size = arithmetic_domain<Domain> ? 0 : 64;
template <class T, std::size_t Size>
inline constexpr int listed_size<std::array<T, Size>> = static_cast<int>(Size);

inline constexpr std::uint64_t max_domain_size = std::uint64_t{1} << 32;

/// A class, such as a fixed-point number, must give a number back as it was.
template <class Stored, class T>
constexpr bool stores_exactly(const T& value) {
    if constexpr (std::is_class_v<Stored> && std::is_arithmetic_v<T>) {
        return static_cast<T>(static_cast<Stored>(value)) == value;
    } else {
        return fits<Stored>(value);
    }
}

struct unlabelled {};

template <class Names>
struct unfit_labels {
    static_assert(never<Names>,
                  "foregone: labelled is for a vars, and takes a function from an element's index "
                  "to a string, or to a std::array of words.");
};

template <std::size_t Count>
struct narrow_index {
    static_assert(never<raised<Count>>,
                  "foregone: this lambda's parameter cannot hold every index. Take it as auto.");
};

/// A table of structs is expensive to read, so its hash has at most this many rows.
inline constexpr std::size_t most_hashed_rows = 64;

/// Two domains with the same values have the same hash, whether they are ranges or lists. It reads
/// only where the gap between neighbours changes, so a range takes two values.
template <class Domain>
constexpr std::uint64_t hash_of_domain(const Domain& values) {
    const std::uint64_t size = size_of(values);
    digest all{.hash = size, .follows_c_strings = false};
    if constexpr (!numeric<element_t<Domain>>) {
        const std::size_t stride =
            std::floating_point<element_t<Domain>> ? 1 : (values.size() - 1) / most_hashed_rows + 1;
        for (std::size_t i = 0; i < values.size(); i += stride)
            all.add(values[values.size() - 1 - i]);
    } else {
        std::uint64_t last = 0;
        std::uint64_t gap = 0;
        for (std::uint64_t i = 0; i != size && (i != 2 || !arithmetic_domain<Domain>); ++i) {
            const auto value = static_cast<std::uint64_t>(value_at(values, i));
            if (i < 2 || value - last != gap) all.hash = mixed(all.hash + i, gap = value - last);
            last = value;
        }
    }
    return mixed(all.hash, 0);
}

/// A domain as the solver reads it. The values of a list are added to the `listed` ones in `codes`.
template <class Domain>
constexpr solver::initial_domain describe_domain(const Domain& values,
                                                 [[maybe_unused]] std::int64_t* codes,
                                                 [[maybe_unused]] int& listed) {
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
            for (const auto value : values) codes[listed++] = static_cast<std::int64_t>(value);
        } else {
            for (auto rest = static_cast<std::uint64_t>(values); rest != 0; rest &= rest - 1)
                codes[listed++] = FOREGONE_DETAIL_LOWEST_BIT(rest);
        }
        return {size, first, solver::initial_domain::listed};
    }
}

/// What `v[i]` is. With `void`, it has had an error.
template <class Variable>
struct element_term : algebra::symbol {
    std::uint64_t identity;
    std::int64_t index;

    using symbol::operator=;

    template <copyable Function>
    [[nodiscard]] constexpr auto map(Function f) const {
        return map_of(algebra::mapping<Variable, -1>{}, identity, index, f);
    }
};

/// One variable or, with `IsArray`, `Count` of them.
template <text Name, class Stored, class Domain, std::size_t Count, bool IsArray,
          class Label = unlabelled>
struct variable : algebra::symbol {
    static constexpr auto label = Name;
    static constexpr std::size_t count = Count;
    static constexpr bool is_array = IsArray;

    using domain_type = Domain;
    using element = element_t<Domain>;
    using stored = std::conditional_t<std::is_void_v<Stored>, element, Stored>;
    /// What rules and objectives receive.
    using argument = std::conditional_t<integer<element>, std::int64_t, element>;

    static constexpr part_facts facts{
        .kind = std::same_as<Label, refused_part> ? part_kind::refused : part_kind::variable,
        .declared = {label.view(), Count, IsArray},
        .codes = numeric<element> ? listed_size<Domain> : 0,
        .reals = std::floating_point<element> ? listed_size<Domain> : 0};

    static_assert(Count != 0, "foregone: vars needs at least one element.");
    static_assert(
        storable<stored> &&
            requires(element e, stored s) {
                static_cast<stored>(e);
                static_cast<element>(s);
            },
        "foregone: a variable's stored type must be default-constructible and copyable, "
        "and convert to and from its domain's type.");

    Domain domain;
    [[no_unique_address]] Label labeller;
    /// How a formula knows it: the low half is the hash of the name, and the high half that of the
    /// domain and the count.
    std::uint64_t identity = (hash_of_domain(domain) >> 32 ^ Count) << 32 | name_hash<Name>;

    constexpr explicit variable(const Domain& values, const Label& names = {})
        : domain{values}, labeller{names} {}

    /// Whether a `T` holds every value. It holds a range if it holds the two values at each end:
    /// the gaps between floating-point numbers only narrow towards 0.
    template <class T>
    [[nodiscard]] constexpr bool has_only() const {
        if constexpr (!std::same_as<T, element> &&
                      (!std::same_as<T, argument> || sizeof(element) >= sizeof(T)))
            for (std::uint64_t i = 0, size = size_of(domain); i < size; ++i) {
                if (arithmetic_domain<Domain> && i == 2 && size > 4) i = size - 2;
                if (!stores_exactly<T>(value_at(domain, i))) return false;
            }
        return true;
    }

    /// What is wrong with the domain. The model keeps it for its queries: an error here would bring
    /// another from Clang for each constant that is made of this one.
    [[nodiscard]] constexpr solver::fault flaw() const {
        const std::uint64_t size = size_of(domain);
        if (size > max_domain_size) return solver::fault::domain_too_large;
        if (!has_only<stored>()) return solver::fault::domain_not_stored;
        if (!has_only<argument>()) return solver::fault::domain_beyond_int64;
        if constexpr (is_stepped<Domain>)
            if (size > 1 && domain.step > INT64_MAX / (size - 1))
                return solver::fault::domain_too_wide;
        return solver::fault::none;
    }

    /// One element, for a formula.
    template <numeric Index>
        requires IsArray
    constexpr element_term<variable> operator[](Index index) const {
        return {{}, identity, position_for(index)};
    }

    template <class Index>
        requires(!IsArray || !numeric<Index>)
    constexpr auto operator[](const Index& /*index*/) const {
        return subscript<IsArray, Index>(), element_term<void>{};
    }

    /// The number that `f(value)`, `f(i, value)` or a member gives, as a formula or a list of them.
    template <copyable Function>
    [[nodiscard]] constexpr auto map(Function f) const {
        return map_of(algebra::mapping<variable, IsArray ? int{Count} : -1>{}, identity,
                      IsArray ? 0 : -1, f);
    }

    using symbol::operator=;

    /// The same variables, with `names(i)` as the name of element `i` in errors and clashes.
    template <copyable Names>
    [[nodiscard]] constexpr auto labelled(Names names) const {
        constexpr bool fit = IsArray && requires { text_size(names(std::int64_t{})); };
        if constexpr (fit && takes_unchanged<Names>(std::int64_t{Count - 1})) {
            return variable<Name, Stored, Domain, Count, IsArray, Names>{domain, names};
        } else {
            using error [[maybe_unused]] =
                raised<sizeof(std::conditional_t<fit, narrow_index<Count>, unfit_labels<Names>>)>;
            return variable<Name, Stored, Domain, Count, IsArray, refused_part>{domain};
        }
    }
};

template <class Domain>
constexpr decltype(auto) as_domain(const Domain& values) {
    if constexpr (std::is_array_v<Domain>) {
        return to_std_array(values);
    } else {
        return values;
    }
}

template <class Domain>
using domain_for = std::remove_cvref_t<decltype(as_domain(std::declval<const Domain&>()))>;

}  // namespace detail

/// A variable. `Stored` is its type in the table, by default the domain's.
template <detail::text Name, class Stored = void, detail::choice_set Domain>
constexpr auto var(const Domain& domain) {
    return detail::variable<Name, Stored, detail::domain_for<Domain>, 1, false>{
        detail::as_domain(domain)};
}

/// `Count` variables with one domain. "name" is all of them, as a `std::array`; "name[2]" is one.
template <detail::text Name, std::size_t Count, class Stored = void, detail::choice_set Domain>
constexpr auto vars(const Domain& domain) {
    return detail::variable<Name, Stored, detail::domain_for<Domain>, Count, true>{
        detail::as_domain(domain)};
}

}  // namespace foregone
