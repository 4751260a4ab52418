/// A model's variables as a tree of choices, before any rule.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include <boost/hana/basic_tuple.hpp>

#include "../search/members.hpp"
#include "lookup.hpp"
#include "row.hpp"
#include "variables.hpp"

namespace foregone::detail {

namespace hana = boost::hana;

inline constexpr std::size_t max_slots = 512;

/// The index of a slot's value is chosen six bits at a time, so that a set of choices is one mask,
/// which a rule narrows in one tight loop.
inline constexpr unsigned digit_bits = 6;

constexpr unsigned extra_digits(std::uint64_t size) {
    return size > 64 ? 1 + extra_digits((size + 63) / 64) : 0;
}

template <std::size_t Slots>
struct assignment {
    std::uint32_t index[Slots];  ///< Into the slot's domain. For `slot`, the digits so far.
    /// An integer's or enum's value. For any other type, a number that equal values share.
    std::int64_t code[Slots];
    std::size_t slot;    ///< The one being chosen.
    unsigned digits;     ///< How many of its digits come after the next one.
    std::size_t tested;  ///< About how many candidates rules have tested. `undo` leaves it.
};

struct slot_domain {
    std::uint64_t size = 0;
    std::int64_t low = 0;  ///< An interval's first value, or where a list starts in `codes`.
    bool listed = false;
    unsigned digits = 0;  ///< Beyond the first.
    unsigned tests = 0;   ///< The values that rules test when it is reached.
    std::size_t variable = 0;
    bool present = true;  ///< False while the search for a clash leaves it out.
};

template <class Indices, class... Variables>
struct space;

template <std::size_t... V, class... Variables>
struct space<std::index_sequence<V...>, Variables...> {
    using solution_row = row<field<Variables::label, typename Variables::stored, Variables::count,
                                   Variables::is_array>...>;
    template <std::size_t Index>
    using variable_at = nth<Index, Variables...>;

    static constexpr std::size_t slot_count = (Variables::count + ...);
    static constexpr std::size_t max_depth =
        ((Variables::count *
          (1 + extra_digits(is_interval<typename Variables::domain_type>
                                ? max_domain_size
                                : listed_size<typename Variables::domain_type>))) +
         ...);
    static constexpr reference wholes[sizeof...(V)] = {
        solution_row::template find<Variables::label>...};

    using indices = std::index_sequence<V...>;
    using state = assignment<slot_count>;

    hana::basic_tuple<Variables...> declared;
    slot_domain slots[slot_count + 1]{};
    std::int64_t codes[(listed_size<typename Variables::domain_type> + ... + 1)]{};
    bool hollow = false;  ///< Some domain is empty.

    constexpr explicit space(const hana::basic_tuple<Variables...>& all) : declared{all} {
        std::size_t listed = 0;
        (describe(V, hana::at_c<V>(all), listed), ...);
    }

    [[nodiscard]] constexpr state start() const {
        state s{};
        s.digits = slots[0].digits;
        return s;
    }

    /// The digits that keep the index within the domain.
    [[nodiscard]] static constexpr std::uint64_t candidates(const slot_domain& domain,
                                                            const state& s) {
        const std::uint64_t last = ((domain.size - 1) >> digit_bits * s.digits) -
                                   (std::uint64_t{s.index[s.slot]} << digit_bits);
        return last < 63 ? (std::uint64_t{2} << last) - 1 : ~std::uint64_t{0};
    }

    constexpr void choose(state& s, int digit) const {
        const std::size_t slot = s.slot;
        const std::uint32_t index = s.index[slot] =
            s.index[slot] << digit_bits | static_cast<unsigned>(digit);
        if (s.digits != 0) {
            --s.digits;
        } else {
            s.code[slot] =
                slots[slot].listed ? codes[slots[slot].low + index] : slots[slot].low + index;
            s.digits = slots[s.slot = slot + 1].digits;
        }
        if (s.digits == 0) s.tested += slots[s.slot].tests;
    }

    constexpr void undo(state& s, int /*digit*/) const {
        s.digits = s.digits == slots[s.slot].digits ? (--s.slot, 0) : s.digits + 1;
        s.index[s.slot] >>= digit_bits;
    }

    [[nodiscard]] static constexpr bool done(const state& s) { return s.slot == slot_count; }

    [[nodiscard]] constexpr solution_row solution(const state& s) const {
        solution_row result{};
        (store<V>(s, solution_row::tree::template at<V>(result.values)), ...);
        return result;
    }

    [[nodiscard]] constexpr std::int64_t code_at(std::size_t slot, std::uint32_t index) const {
        return slots[slot].listed ? codes[slots[slot].low + index] : slots[slot].low + index;
    }

    [[nodiscard]] constexpr bool has_all(reference name) const {
        for (std::size_t i = 0; i != name.count; ++i)
            if (!slots[name.slot + i].present) return false;
        return true;
    }

    /// What a rule receives for one slot of variable `Index`.
    template <std::size_t Index>
    [[nodiscard]] constexpr auto element(const state& s, std::size_t slot) const {
        using argument = typename variable_at<Index>::argument;
        if constexpr (numeric<argument>) {
            return static_cast<argument>(s.code[slot]);
        } else {
            return value_at(hana::at_c<Index>(declared).domain, s.index[slot]);
        }
    }

    /// What a rule receives for a name.
    template <reference Name>
    [[nodiscard]] constexpr auto read(const state& s) const {
        if constexpr (Name.is_array) {
            std::array<typename variable_at<Name.variable>::argument, Name.count> values{};
            for (std::size_t i = 0; i != Name.count; ++i)
                values[i] = element<Name.variable>(s, Name.slot + i);
            return values;
        } else {
            return element<Name.variable>(s, Name.slot);
        }
    }

    /// The same, from a finished row.
    template <reference Name>
    [[nodiscard]] static constexpr auto read(const solution_row& from) {
        using argument = typename variable_at<Name.variable>::argument;
        const auto& stored = solution_row::tree::template at<Name.variable>(from.values);
        if constexpr (Name.is_array) {
            std::array<argument, Name.count> values{};
            for (std::size_t i = 0; i != Name.count; ++i)
                values[i] = static_cast<argument>(stored[i]);
            return values;
        } else if constexpr (variable_at<Name.variable>::is_array) {
            return static_cast<argument>(stored[Name.element]);
        } else {
            return static_cast<argument>(stored);
        }
    }

private:
    template <std::size_t Index>
    constexpr void store(const state& s, auto& to) const {
        using stored = typename variable_at<Index>::stored;
        constexpr reference whole = wholes[Index];
        if constexpr (whole.is_array) {
            for (std::size_t i = 0; i != whole.count; ++i)
                to[i] = static_cast<stored>(element<Index>(s, whole.slot + i));
        } else {
            to = static_cast<stored>(element<Index>(s, whole.slot));
        }
    }

    template <class Variable>
    constexpr void describe(std::size_t number, const Variable& v, std::size_t& listed) {
        slot_domain d{.size = size_of(v.domain), .variable = number};
        d.digits = extra_digits(d.size);
        hollow = hollow || d.size == 0;
        if constexpr (is_interval<typename Variable::domain_type>) {
            d.low = static_cast<std::int64_t>(v.domain.low);
        } else {
            d.listed = true;
            d.low = static_cast<std::int64_t>(listed);
            for (std::uint64_t i = 0; i != d.size; ++i)
                codes[listed++] = code_of(value_at(v.domain, i));
        }
        for (std::size_t i = 0; i != Variable::count; ++i) slots[wholes[number].slot + i] = d;
    }

    template <class T>
    [[nodiscard]] constexpr std::int64_t code_of(const T& value) const {
        if constexpr (numeric<T>) {
            return static_cast<std::int64_t>(value);
        } else {
            // The position of its first equal in the domains of that type.
            std::int64_t position = 0;
            const auto holds = [&]<class Variable>(const Variable& v) {
                if constexpr (std::is_same_v<typename Variable::element, T>) {
                    for (const T& other : v.domain) {
                        if (same(other, value)) return true;
                        ++position;
                    }
                }
                return false;
            };
            static_cast<void>((holds(hana::at_c<V>(declared)) || ...));
            return position;
        }
    }
};

/// Where some names point in `Space`. With no names, at all its variables.
template <reference... Name>
struct references {};

template <class Space, text... Name, std::size_t... V>
constexpr auto resolve(name_list<Name...> /*names*/, std::index_sequence<V...> /*all*/) {
    if constexpr (sizeof...(Name) == 0) {
        return references<Space::wholes[V]...>{};
    } else {
        return references<Space::solution_row::template find<Name>...>{};
    }
}

template <class Space, class Part>
using references_of = decltype(resolve<Space>(typename Part::names{}, typename Space::indices{}));

template <class Space, reference Name>
using argument_for = decltype(Space::template read<Name>(typename Space::solution_row{}));

}  // namespace foregone::detail
