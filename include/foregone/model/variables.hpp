/// Declaring variables.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../search/choices.hpp"
#include "../search/compiler.hpp"
#include "../search/numbers.hpp"
#include "../search/problem.hpp"
#include "name.hpp"

namespace foregone {
namespace detail {

enum class part_kind : std::uint8_t { variable, rule, objective, budget };

template <class T>
concept model_part = std::same_as<decltype(T::kind), const part_kind>;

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

/// The most values that a domain of this type lists one by one.
template <class Domain>
inline constexpr std::size_t listed_size = is_interval<Domain> ? 0 : 64;
template <class T, std::size_t Size>
inline constexpr std::size_t listed_size<std::array<T, Size>> = Size;

inline constexpr std::uint64_t max_domain_size = std::uint64_t{1} << 32;

/// One variable or, with `IsArray`, `Count` of them.
template <text Name, class Stored, class Domain, std::size_t Count, bool IsArray>
struct variable {
    static constexpr part_kind kind = part_kind::variable;
    static constexpr auto label = Name;
    static constexpr std::size_t count = Count;
    static constexpr bool is_array = IsArray;

    using domain_type = Domain;
    using element = element_t<Domain>;
    using stored = std::conditional_t<std::is_void_v<Stored>, element, Stored>;
    /// What rules and objectives receive.
    using argument = std::conditional_t<integer<element>, std::int64_t, element>;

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

    constexpr explicit variable(const Domain& values) : domain{values} {
        const std::uint64_t size = size_of(values);
        if (size > max_domain_size) misuse("foregone: a domain has over 2^32 values. Narrow it.");
        // An interval fits if its ends do.
        const std::uint64_t stride = is_interval<Domain> && size > 1 ? size - 1 : 1;
        for (std::uint64_t i = 0; i < size; i += stride) {
            if (!fits<stored>(value_at(values, i))) {
                misuse("foregone: the domain does not fit the stored type. Widen that type.");
            }
            if (!fits<argument>(value_at(values, i))) {
                misuse("foregone: the domain does not fit int64_t, in which rules get integers.");
            }
        }
    }
};

}  // namespace detail

/// A variable. `Stored` is its type in the table, by default the domain's.
template <detail::text Name, class Stored = void, detail::choice_set Domain>
constexpr auto var(const Domain& domain) {
    return detail::variable<Name, Stored, Domain, 1, false>{domain};
}

/// `Count` variables with one domain. "name" is all of them, as a `std::array`; "name[2]" is one.
template <detail::text Name, std::size_t Count, class Stored = void, detail::choice_set Domain>
constexpr auto vars(const Domain& domain) {
    return detail::variable<Name, Stored, Domain, Count, true>{domain};
}

}  // namespace foregone
