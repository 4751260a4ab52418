/// States and choices as text, with members and enumerators by name.
#pragma once

#include "../support/member_names.hpp"
#include "../support/value_text.hpp"
#include "requirements.hpp"

namespace foregone::detail {

/// A member by its name, or else by its position, as an element is. The name of a bit-field cannot
/// be read.
struct part_label {
    std::string_view name;
    std::size_t position;

    constexpr void write(auto& put) const {
        if (!name.empty()) return write_text(put, name);
        put('['), write_digits(put, position), put(']');
    }
};

template <has_members T, std::size_t... Index>
constexpr std::array<std::string_view, sizeof...(Index)> name_members(
    std::index_sequence<Index...> /*all*/) {
    if constexpr (is_optional<T>)
        return {"has_value", "value"};
    else if constexpr (tuple_like<T>)
        return {};
    else
        return {member_name<T, sizeof...(Index), Index>()...};
}

template <has_members T>
inline constexpr auto member_names = name_members<T>(typename members_in<T>::positions{});

/// Calls `use(label, part)` for each element or member.
template <class T>
constexpr void for_each_labelled([[maybe_unused]] const T& value,
                                 [[maybe_unused]] const auto& use) {
    if constexpr (has_parts<T>)
        for_each_part(value, [&use = use, i = std::size_t{0}](const auto& part) mutable {
            part_label label{{}, i++};
            if constexpr (has_members<T>) label.name = member_names<T>[label.position];
            use(label, part);
        });
}

/// Writes the way to the leaf at `position`, as in `queue.slots[2]`.
constexpr void write_leaf_path(auto& put, const auto& value, std::size_t position,
                               bool is_inner = false) {
    for_each_labelled(
        value, [&put = put, &position, is_inner]<class Part>(part_label label, const Part& part) {
            if (position < leaf_count<Part>()) {
                write_text(put, is_inner && !label.name.empty() ? "." : "");
                label.write(put);
                write_leaf_path(put, part, position, true);
            }
            position -= leaf_count<Part>();  // Past the leaf it wraps, and so matches no more.
        });
}

/// It ends as in "Value = phase::boot]", or for a number that has no name as in "Value =
/// (phase)9]".
template <auto Value>
constexpr auto enumerator_name() {
    const std::string_view spelt = __PRETTY_FUNCTION__;
    const std::string_view last = spelt.substr(spelt.find_last_of(" :)") + 1);
    return last[0] <= '9' ? std::string_view{} : last.substr(0, last.size() - 1);
}

// A code may lie outside an enum that has no fixed type.
#pragma GCC diagnostic push
#if defined(__clang__) && __clang_major__ >= 16
#pragma GCC diagnostic ignored "-Wunknown-warning-option"
#pragma GCC diagnostic ignored "-Wenum-constexpr-conversion"
#endif
#pragma GCC diagnostic ignored "-Wconversion"

template <class Enum, std::uint64_t Code>
constexpr std::string_view name_for_code() {
    if constexpr (requires {
                      typename std::enable_if_t<leaf_code(static_cast<Enum>(Code)) == Code>;
                  })
        return enumerator_name<static_cast<Enum>(Code)>();
    return {};
}

#pragma GCC diagnostic pop

/// Only a constant has a name, so this names the enumerators whose `leaf_code` is in the array
/// `Codes`.
template <const auto& Codes>
struct speller {
    template <class T>
    static constexpr void write(auto& put, const T& value) {
        if constexpr (std::is_enum_v<T>) {
            for (std::size_t i = 0; i != Codes.size(); ++i)
                if (Codes[i] == leaf_code(value) && !names<T>[i].empty())
                    return write_text(put, names<T>[i]);
            write_value(put, value);
        } else if constexpr (is_optional<T>) {
            value ? write(put, *value) : write_text(put, "none");
        } else if constexpr (has_parts<T>) {
            put('{'), write_parts(put, value), put('}');
        } else if constexpr (std::is_class_v<T> && std::is_aggregate_v<T>) {
            put('?');
        } else {
            write_value(put, value);
        }
    }

    /// As in `now = boot, written = {4, 0}`.
    template <class T>
    static constexpr void write_state(auto& put, const T& state) {
        if constexpr (open_struct<T>)
            write_parts(put, state);
        else
            write(put, state);
    }

    /// The choice, and the members that it has changed.
    template <class T>
    static constexpr void write_step(auto& put, const auto& choice, const T& before,
                                     const T& after) {
        write(put, choice);
        write_text(put, ": ");
        write_changes(put, before, after);
    }

    template <class T>
    static constexpr void write_changes(auto& put, [[maybe_unused]] const T& before,
                                        const T& after) {
        if constexpr (open_struct<T> || array_type<T>) {
            bool any = false;
            for_each_labelled(after, [&, &put = put](part_label label, const auto& part) {
                if (!has_changed(before, after, label.position)) return;
                write_text(put, any ? ", " : ""), label.write(put), write_text(put, " = "),
                    write(put, part);
                any = true;
            });
        } else {
            write(put, after);
        }
    }

private:
    template <class Enum>
    static constexpr auto names = []<std::size_t... Index>(std::index_sequence<Index...> /*all*/) {
        return std::array<std::string_view, Codes.size()>{name_for_code<Enum, Codes[Index]>()...};
    }(std::make_index_sequence<Codes.size()>{});

    template <class T>
    static constexpr void write_parts(auto& put, const T& value) {
        for_each_labelled(value, [&put = put](part_label label, const auto& part) {
            write_text(put, label.position != 0 ? ", " : "");
            if (open_struct<T>) label.write(put), write_text(put, " = ");
            write(put, part);
        });
    }

    template <class T>
    static constexpr bool has_changed(const T& before, const T& after, std::size_t position) {
        const auto hash_of_part = [position](const T& whole) {
            std::uint64_t hash = 0;
            const auto add = [&hash](auto leaf) {
                hash = hash * 0x9E37'79B9'7F4A'7C15 + leaf_code(leaf);
            };
            if constexpr (array_type<T>)
                for_each_leaf(whole[position], add);
            else
                for_each_labelled(whole, [&](part_label label, const auto& part) {
                    if (label.position == position) for_each_leaf(part, add);
                });
            return hash;
        };
        return hash_of_part(before) != hash_of_part(after);
    }
};

/// What a trace shows of a state: the state, unless only its key can be read.
template <class M>
constexpr decltype(auto) shown_state([[maybe_unused]] const M& machine, const state_t<M>& state) {
    if constexpr (is_readable_state<state_t<M>>()) {
        return state;  // NOLINT(*-const-ref-from-parameter)
    } else {
        return machine.key(state);
    }
}

/// A long trace shows this many of its first and of its last steps.
inline constexpr std::size_t shown_first = 6;
inline constexpr std::size_t shown_last = 14;

constexpr bool is_shown(std::size_t step, std::size_t length) {
    return step < shown_first || step + shown_last >= length;
}

/// Writes a trace as lines. `trace.state(i)` is the state before `trace.choice(i)`.
template <class Speller>
constexpr void write_trace(auto& put, const auto& machine, const auto& trace) {
    const std::size_t length = trace.size();
    write_text(put, "start: "), Speller::write_state(put, shown_state(machine, trace.state(0))),
        put('\n');
    for (std::size_t i = 0; i != length; ++i) {
        if (!is_shown(i, length)) {
            write_text(put, "... "), write_digits(put, length - shown_last - i),
                write_text(put, " more steps ...\n");
            i = length - shown_last;
        }
        write_digits(put, i + 1), write_text(put, ". ");
        Speller::write_step(put, trace.choice(i), shown_state(machine, trace.state(i)),
                            shown_state(machine, trace.state(i + 1)));
        put('\n');
    }
    write_text(put, "last state: "),
        Speller::write_state(put, shown_state(machine, trace.state(length))), put('\n');
}

}  // namespace foregone::detail
