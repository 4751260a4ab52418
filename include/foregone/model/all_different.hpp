/// The rule that no two of some variables have the same value.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../search/choices.hpp"
#include "rules.hpp"
#include "space.hpp"

namespace foregone {
namespace detail {

template <class... Types>
struct mixed_types {
    static_assert(never<Types...>,
                  "foregone: all_different compares integers, or values of one type. Name the "
                  "variables that it is for.");
};

template <class First, class... Rest>
struct unless_alike
    : std::conditional<(std::same_as<First, Rest> && ...), void, mixed_types<First, Rest...>> {};

struct one_group {
    constexpr int operator()(std::int64_t /*position*/) const { return 0; }
};

template <class Space, class Group, reference... Name>
struct bound_all_different {
    static constexpr reference scope[sizeof...(Name)] = {Name...};
    static constexpr bool elementwise = true;
    static constexpr bool well_formed = requires(const Group& group) {
        { group(std::int64_t{}) } -> std::equality_comparable;
    };

    using misfit = typename unless_alike<
        typename Space::template variable_at<Name.variable>::argument...>::type;

    static constexpr bool due_at(std::size_t variable) {
        return ((variable == Name.variable) || ...);
    }

    const char* name;
    /// For each slot, 1 more than the nearest earlier slot in its group, or 0.
    std::uint16_t before[Space::slot_count]{};

    constexpr bound_all_different(const char* rule, [[maybe_unused]] const Group& group)
        : name{rule} {
        if constexpr (well_formed) {
            std::remove_cvref_t<decltype(group(std::int64_t{}))> key[Space::slot_count]{};
            bool member[Space::slot_count]{};
            std::int64_t position = 0;
            for (const reference& named : scope) {
                for (std::size_t slot = named.slot; slot != named.slot + named.count; ++slot) {
                    if (member[slot])
                        misuse("foregone: all_different names a variable twice. Drop one.");
                    member[slot] = true;
                    key[slot] = group(position++);
                }
            }
            for (std::size_t slot = 0; slot != Space::slot_count; ++slot) {
                std::size_t link = member[slot] ? slot : 0;
                while (link != 0 && !(member[link - 1] && key[link - 1] == key[slot])) --link;
                before[slot] = static_cast<std::uint16_t>(link);
            }
        }
    }

    [[nodiscard]] constexpr std::uint64_t narrow(const Space& space, const typename Space::state& s,
                                                 std::uint64_t mask) const {
        const bool listed = space.slots[s.slot].listed;
        const std::int64_t first = space.slots[s.slot].low + (s.index[s.slot] << digit_bits);
        for (std::size_t link = before[s.slot]; link != 0 && mask != 0; link = before[link - 1]) {
            if (!space.slots[link - 1].present) continue;
            const std::int64_t taken = s.code[link - 1];
            if (listed) {
                for (std::uint64_t rest = mask; rest != 0; rest &= rest - 1)
                    if (space.codes[first + FOREGONE_DETAIL_LOWEST_BIT(rest)] == taken)
                        mask ^= rest & (0 - rest);
            } else if (const auto digit =
                           static_cast<std::uint64_t>(taken) - static_cast<std::uint64_t>(first);
                       digit < 64) {
                mask &= ~(std::uint64_t{1} << digit);
            }
        }
        return mask;
    }
};

template <class Group, text... Name>
struct all_different_rule {
    static constexpr part_kind kind = part_kind::rule;
    using names = name_list<Name...>;

    const char* name;
    Group group;

    template <class Space, reference... Found>
    [[nodiscard]] constexpr auto bind(references<Found...> /*found*/) const {
        return bound_all_different<Space, Group, Found...>{name, group};
    }
};

}  // namespace detail

/// A rule that the named variables, or with no names all, have different values. With `group`, only
/// those with equal `group(position)` must differ; an array's elements have a position each.
template <detail::text... Name, std::copy_constructible Group = detail::one_group>
constexpr auto all_different(const char* rule, Group group = {}) {
    return detail::all_different_rule<Group, Name...>{rule, group};
}

}  // namespace foregone
