/// A solution of a model.
#pragma once

#include <compare>

#include <boost/hana/basic_tuple.hpp>

#include "../../support/compare.hpp"
#include "../../support/member_names.hpp"
#include "references.hpp"

namespace foregone::detail {

template <std::size_t Index, class... Ts>
using nth = std::remove_cvref_t<decltype(boost::hana::at_c<Index>(
    std::declval<boost::hana::basic_tuple<Ts...>>()))>;

/// Where to cut the values from `first` to `last` so that two nested structs have the offsets of
/// one flat struct: next to a value of the greatest alignment, and near the middle.
template <std::size_t Size>
constexpr std::size_t cut_between(const std::size_t (&alignments)[Size], std::size_t first,
                                  std::size_t last) {
    std::size_t greatest = 0;
    for (std::size_t i = first; i != last; ++i)
        if (alignments[i] > greatest) greatest = alignments[i];
    std::size_t cut = 0;
    for (std::size_t i = first + 1; i != last && (cut == 0 || 2 * i <= first + last); ++i)
        if (alignments[i - 1] == greatest || alignments[i] == greatest) cut = i;
    return cut;
}

template <class Front, class Back>
struct cells {
    Front front;
    Back back;
};

/// Values laid out as the members of a C struct would be, which no tuple promises.
template <std::size_t First, std::size_t Last, class... Ts>
struct cell_tree {
    static constexpr std::size_t cut = cut_between({alignof(Ts)...}, First, Last);
    using front = cell_tree<First, cut, Ts...>;
    using back = cell_tree<cut, Last, Ts...>;
    using type = cells<typename front::type, typename back::type>;

    template <std::size_t Index>
    static constexpr auto& at(auto& tree) {
        if constexpr (Index < cut) {
            return front::template at<Index>(tree.front);
        } else {
            return back::template at<Index>(tree.back);
        }
    }
};

template <std::size_t First, std::size_t Last, class... Ts>
    requires(First + 1 == Last)
struct cell_tree<First, Last, Ts...> {
    using type = nth<First, Ts...>;

    template <std::size_t>
    static constexpr auto& at(auto& value) {
        return value;
    }
};

/// Converts to the member of a user's struct: its own type, or an integer that holds the value.
template <class T>
struct member_value {
    const T& value;

    template <class To>
        requires std::same_as<To, T> || (integer<To> && integer<T>)
    constexpr operator To() const {  // NOLINT(google-explicit-constructor)
        if (!fits<To>(value))
            misuse("foregone: a value does not fit its member. Widen the member.");
        return static_cast<To>(value);
    }
};

template <class T, class Member>
constexpr bool is_kept([[maybe_unused]] const T& value, [[maybe_unused]] const Member& member) {
    if constexpr (numeric<T> && numeric<Member>) return static_cast<Member>(value) == member;
    return true;
}

template <text Name, class Stored, std::size_t Count, bool IsArray>
struct field {
    static constexpr auto label = Name;
    static constexpr declaration declared{label.view(), Count, IsArray};
    using type = std::conditional_t<IsArray, std::array<Stored, Count>, Stored>;
};

/// 2 for equal names, 1 for those that differ only in the case of letters, and otherwise 0.
constexpr int likeness(std::string_view member, std::string_view column) {
    constexpr int case_bit = 'a' ^ 'A';
    if (member.size() != column.size()) return 0;
    for (std::size_t i = 0; i != member.size(); ++i)
        if (((member[i] ^ column[i]) & ~case_bit) != 0) return 0;
    return member == column ? 2 : 1;
}

/// The first column that another member than its own is named after, or `Count`.
template <class Struct, std::size_t Count, std::size_t... Index>
constexpr std::size_t misplaced_column(const std::string_view (&columns)[Count],
                                       std::index_sequence<Index...> /*all*/) {
    const std::string_view members[] = {member_name<Struct, Count, Index>()...};
    for (std::size_t column = 0; column != Count; ++column)
        for (std::size_t own = 0; own != Count; ++own)
            if (likeness(members[own], columns[column]) > likeness(members[own], columns[own]))
                return column;
    return Count;
}

template <class Name>
struct member_out_of_order {
    static_assert(never<Name>,
                  "foregone: as<Struct>() fills the members in the model's order, so the member of "
                  "this name would get "
                  "another column's value. Order the members as the variables and outputs are.");
};

// `as` checks for itself what a bit-field keeps, and may fill a nested member.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wmissing-braces"

template <class... Fields>
struct row {
    static constexpr bool is_model_row = true;
    static constexpr bool compares_by_members = true;

    using tree = cell_tree<0, sizeof...(Fields), typename Fields::type...>;

    template <text Name>
    static constexpr reference find = look_up({Fields::declared...}, Name.view());

    template <text Name>
    using unknown = unknown_variable<shown<Name>, variables<shown<Fields::label>...>>;

    using column_types = type_pack<typename Fields::type...>;

    typename tree::type values;

    /// Calls `use(name, value)`.
    friend constexpr void for_each_column(const row& from, const auto& use) {
        [[maybe_unused]] const bool used[] = {
            (use(Fields::label.view(), from.template get<Fields::label>()), true)...};
    }

    /// The value of one variable, array or element.
    template <text Name>
    [[nodiscard]] constexpr auto get() const {
        constexpr reference found = find<Name>;
        const auto& value = tree::template at<found.position>(values);
        if constexpr (found.count == 0) {
            using error [[maybe_unused]] = raised<sizeof(unknown<Name>)>;
            return value;
        } else if constexpr (nth<found.position, Fields...>::declared.is_array && !found.is_array) {
            return value[found.element];
        } else {
            return value;
        }
    }

    /// All values in an aggregate that has one member for each, in the order of declaration.
    template <class Struct>
        requires std::is_aggregate_v<Struct>
    [[nodiscard]] constexpr Struct as() const {
        constexpr bool matches = requires(member_value<typename Fields::type>... value) {
            Struct{value...};
        } && !requires(member_value<typename Fields::type>... value) { Struct{value..., {}}; };
        static_assert(
            matches,
            "foregone: as<Struct>() needs one member for each var, vars and output, in the order "
            "of "
            "declaration: the stored type, any integer for an integer, a std::array for vars.");
        if constexpr (matches) {
            const Struct filled{member_value<typename Fields::type>{get<Fields::label>()}...};
            if constexpr (can_read_back<Struct>(std::index_sequence_for<Fields...>{})) {
                if constexpr (constexpr std::size_t column = misplaced_column<Struct>(
                                  {Fields::label.view()...}, std::index_sequence_for<Fields...>{});
                              column != sizeof...(Fields)) {
                    using error [[maybe_unused]] =
                        raised<sizeof(member_out_of_order<shown<nth<column, Fields...>::label>>)>;
                }
                read_back<sizeof...(Fields)>(filled, [&](auto... kept) {
                    if (!(is_kept(get<Fields::label>(), kept) && ...))
                        misuse("foregone: a value does not fit its bit-field. Widen the field.");
                });
            }
            return filled;
        } else {
            return {};
        }
    }

    friend constexpr bool operator==(const row& a, const row& b) {
        // Not a fold, which Clang limits to 256 operands.
        for (const bool equal :
             {same(a.template get<Fields::label>(), b.template get<Fields::label>())...})
            if (!equal) return false;
        return true;
    }

    /// By value, variable by variable.
    friend constexpr std::strong_ordering operator<=>(const row& a, const row& b) {
        return compare(a.values, b.values) <=> 0;
    }
};

#pragma GCC diagnostic pop

}  // namespace foregone::detail
