/// The rules that no two of some variables have the same value, or the same key.
#pragma once

#include "../../solver/constraints/all_different/matching.hpp"
#include "lambda_arguments.hpp"

namespace foregone {
namespace detail {

template <class... Types>
struct mixed_types {
    static_assert(never<Types...>,
                  "foregone: all_different compares integers, or values of one type. Name the "
                  "variables that it is for.");
};

template <class First, class... Rest>
struct unless_alike : std::conditional<std::conjunction_v<std::is_same<First, Rest>...>, void,
                                       mixed_types<First, Rest...>> {};

struct one_group {
    constexpr int operator()(std::int64_t /*position*/) const { return 0; }
};

struct own_value {};

template <class Key, class Value>
concept key_for = std::same_as<Key, own_value> || requires(const Key& key, Value value) {
    value.*key;
} || std::is_invocable_v<const Key&, Value> || std::is_invocable_v<const Key&, std::int64_t, Value>;

template <class Key, class Value>
constexpr auto key_of([[maybe_unused]] const Key& key, [[maybe_unused]] std::int64_t position,
                      Value value) {
    if constexpr (std::same_as<Key, own_value>) {
        return value;
    } else if constexpr (std::is_array_v<std::remove_reference_t<decltype(mapped(key, position,
                                                                                 Value(value)))>>) {
        return to_std_array(mapped(key, position, value));
    } else {
        return mapped(key, position, Value(value));
    }
}

/// Equal keys have equal hashes. A type with its own `==` may take any two values for equal, so all
/// its values have one hash.
template <class T>
constexpr unsigned hash_key([[maybe_unused]] const T& key) {
    unsigned hash = 0;
    if constexpr (numeric<T>) {
        hash = static_cast<unsigned>(+as_number(key));
    } else if constexpr (c_string<T> || std::same_as<T, std::string_view>) {
        for (const char letter : std::string_view{key})
            hash = 31 * hash + static_cast<unsigned char>(letter);
    } else if constexpr (std::is_array_v<T> || is_std_array<T>) {
        for (const auto& element : key) hash = 31 * hash + hash_key(element);
    }
    return hash;
}

template <std::size_t Size>
constexpr std::size_t variables_among(const reference (&names)[Size]) {
    std::size_t count = 0;
    for (const reference& name : names) count += name.count;
    return count;
}

template <class Layout, std::size_t Position, class Key, class Group, reference First,
          reference... Rest>
struct distinct_test : plain_binding<Layout> {
    using item = typename Layout::template part_at<First.position>::argument;
    using positions = from_index<variables_among({First, Rest...})>;
    using calls =
        call_list<call_on_element<Key, positions, from_variables<Layout, true, First, Rest...>>,
                  call_with<Group, positions>>;
    using misfit =
        typename unless_alike<item,
                              typename Layout::template part_at<Rest.position>::argument...>::type;

    static constexpr bool well_formed = key_for<Key, item> && requires(const Group& group) {
        { group(std::int64_t{}) } -> std::equality_comparable;
    };
    static constexpr bool calls_user_code = !(std::same_as<Key, own_value> && numeric<item>);
    static constexpr reference scope[1 + sizeof...(Rest)] = {First, Rest...};

    static constexpr bool has_broken_body() {
        return breaks_on<Key, item>() || breaks_on<Key, std::int64_t, item>() ||
               breaks_on<Group, std::int64_t>();
    }

    /// Adds each group, with its members in the order of the variables.
    static constexpr void describe(auto& flat, int number, const auto& part) {
        constexpr int variables = Layout::variable_count;
        constexpr bool has_one_key = std::is_invocable_v<const Key&, item> ||
                                     !std::is_invocable_v<const Key&, std::int64_t, item>;
        std::remove_cvref_t<decltype(part.group(std::int64_t{}))> group[variables]{};
        bool is_member[variables]{};
        for (std::int64_t position = 0; const reference& named : scope)
            for (std::size_t v = named.variable; v != named.variable + named.count; ++v) {
                if (is_member[v])
                    misuse("foregone: all_different names a variable twice. Drop one.");
                is_member[v] = true;
                group[v] = part.group(position++);
                flat.add_element(number, static_cast<int>(v));
            }
        int first[variables]{};  // Of each group, whose members are a list that ends at 0.
        int last[variables]{};
        int next[variables]{};
        int groups = 0;
        for (int v = 0; v != variables; ++v) {
            if (!is_member[v]) continue;
            int g = groups - 1;
            while (g >= 0 && !(group[first[g]] == group[v])) --g;
            if (g < 0) {
                g = groups++;
                first[g] = v;
            } else {
                next[last[g]] = v;
            }
            last[g] = v;
        }
        for (int g = 0; g != groups; ++g) {
            flat.add_member(first[g], solver::own_code);
            for (int v = next[first[g]]; v != 0; v = next[v]) flat.add_member(v, solver::own_code);
            flat.add_group(number, calls_user_code, has_one_key);
        }
        solver::insert(flat.forward_checked, number);
    }

    static constexpr solver::bit_set keep([[maybe_unused]] const typename Layout::tuple& parts,
                                          [[maybe_unused]] typename Layout::trial& t,
                                          [[maybe_unused]] const solver::value_run& values,
                                          solver::bit_set kept, [[maybe_unused]] int other,
                                          int /*j*/) {
        if constexpr (calls_user_code) {
            const auto taken = key_at(parts, other, t.value[other]);
            for (solver::bit_set rest = kept; rest != 0; rest &= rest - 1)
                if (same(key_at(parts, values.variable, values.code_at(rest)), taken))
                    kept ^= rest & (0 - rest);
        }
        return kept;
    }

    static constexpr unsigned hash([[maybe_unused]] const typename Layout::tuple& parts,
                                   [[maybe_unused]] int variable,
                                   [[maybe_unused]] std::int64_t code) {
        if constexpr (calls_user_code) return hash_key(key_at(parts, variable, code));
        return 0;
    }

    static constexpr auto result(const typename Layout::tuple& parts,
                                 const typename Layout::codes& value, int i, int /*j*/) {
        return key_at(parts, i, value[i]);
    }

    static constexpr bool holds_at(const auto& m, const typename Layout::codes& value, int number,
                                   int variable) {
        const solver::constant_data<solver::kind::all_different, Layout>& data = m;
        int own = data.first_member[variable] - 1;
        while (own >= 0 && data.rule_of[data.group_of[own]] != number)
            own = data.next_member[own] - 1;
        for (int k = own; own >= 0 && k-- != data.groups[data.group_of[own]].first;) {
            const int other = data.variable_of[k];
            if constexpr (calls_user_code) {
                if (same(key_at(m.parts, other, value[other]),
                         key_at(m.parts, variable, value[variable])))
                    return false;
            } else if (value[other] == value[variable]) {
                return false;
            }
        }
        return true;
    }

private:
    template <std::size_t Index = 0>
    static constexpr auto key_at(const typename Layout::tuple& parts, int variable,
                                 std::int64_t code, std::int64_t position = 0) {
        constexpr reference named = scope[Index];
        const std::int64_t within = variable - static_cast<int>(named.variable);
        if constexpr (Index != sizeof...(Rest)) {
            constexpr auto count = static_cast<std::int64_t>(named.count);
            if (within < 0 || within >= count)
                return key_at<Index + 1>(parts, variable, code, position + count);
        }
        return key_of(hana::at_c<Position>(parts).key, position + within,
                      Layout::template element<named.position>(parts, code));
    }
};

template <class Key, class Group, text... Name>
struct all_different_rule {
    static constexpr part_facts facts{part_kind::rule, solver::kind::all_different};
    using names = name_list<Name...>;

    const char* name;
    Key key;
    Group group;

    template <class Layout, std::size_t Position, reference... Found>
    static constexpr auto bind(references<Found...> /*found*/) {
        return distinct_test<Layout, Position, Key, Group, Found...>{};
    }
};

}  // namespace detail

/// A rule that the named variables, or with no names all, have different values. With `group`, only
/// those with equal `group(position)` must differ; an array's elements have a position each.
template <detail::text... Name, detail::copyable Group = detail::one_group>
constexpr auto all_different(const char* rule, Group group = {}) {
    return detail::all_different_rule<detail::own_value, Group, Name...>{rule, {}, group};
}

/// The same for their keys. `key` is a pointer to a member, `key(value)` or `key(position, value)`.
template <detail::text... Name, detail::copyable Key, detail::copyable Group = detail::one_group>
constexpr auto all_different_by(const char* rule, Key key, Group group = {}) {
    return detail::all_different_rule<Key, Group, Name...>{rule, key, group};
}

}  // namespace foregone
