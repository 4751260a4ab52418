/// Defines a lookup function that the user's C header declares.
#pragma once

#include "index_by.hpp"

namespace foregone::detail {

enum class find_fault : std::uint8_t {
    none,
    not_a_function,
    not_an_index,
    result,
    parameters,
    narrow
};

template <find_fault Fault, class... Where>
struct bad_find {
    using enum find_fault;
    static_assert(
        Fault != not_a_function,
        "foregone: this name is no function. Declare it in your C header, and include that.");
    static_assert(Fault != not_an_index, "foregone: FOREGONE_EXPORT_FIND takes an index_by.");
    static_assert(Fault != result,
                  "foregone: the function must return a pointer to a const row, a bool, or a "
                  "signed integer that holds every "
                  "position. The rows of a packed table have no address.");
    static_assert(
        Fault != parameters,
        "foregone: the function needs a parameter for each key, in order: a number for a number, "
        "const char* with or "
        "without a length for a string, a pointer for an array, and a struct or a pointer to it.");
    static_assert(
        Fault != narrow,
        "foregone: a parameter of the function cannot hold every key of the table. Widen it.");
};

template <class T>
concept byte_pointer =
    c_string<T> || std::is_convertible_v<T, const unsigned char*> || std::is_same_v<T, const void*>;

/// Whether a parameter holds one key of every row.
template <class Rows, class Reader, class Parameter>
struct held_source {
    static constexpr std::size_t size = Rows::size;

    static constexpr bool chunk(std::size_t first, std::size_t end) {
        for (std::size_t i = first; i != end; ++i)
            if (!fits<Parameter>(Reader::of(Rows::rows()[i]))) return false;
        return true;
    }
};

template <find_fault Fault>
using find_error = std::integral_constant<find_fault, Fault>;

/// Makes a value for each of the keys that are left, from the C function's parameters.
/// `then(values...)` is the query. Returns what that does, or a `find_error`.
template <class Rows, class... Reader>
struct c_arguments {
    static constexpr auto pass(const auto& then, const auto&... surplus) {
        if constexpr (sizeof...(surplus) == 0) {
            return then();
        } else {
            return find_error<find_fault::parameters>{};
        }
    }
};

template <class Rows, class Reader, class... Rest>
struct c_arguments<Rows, Reader, Rest...> {
    using key = std::remove_cvref_t<decltype(Reader::of(*Rows::rows()))>;

    static constexpr auto pass(const auto& /*then*/) {
        return find_error<find_fault::parameters>{};
    }

    /// An integer after a string is its length, unless the later keys need it.
    template <byte_pointer Text, integer Length, class... More>
        requires(text_type<key> && sizeof...(More) >= sizeof...(Rest))
    static auto pass(const auto& then, const Text& text, const Length& length,
                     const More&... more) {
        text_argument value{reinterpret_cast<const char*>(text), static_cast<std::size_t>(length)};
        value.is_possible = !(length < Length{}) && (text != nullptr || length == 0);
        return go_on(then, value, more...);
    }

    template <class Given, class... More>
    static auto pass([[maybe_unused]] const auto& then, [[maybe_unused]] const Given& given,
                     [[maybe_unused]] const More&... more) {
        if constexpr (number_type<key> && number_for<Given, key>) {
            if constexpr (all_chunks<held_source<Rows, Reader, Given>>) {
                return go_on(then, given, more...);
            } else {
                return find_error<find_fault::narrow>{};
            }
        } else if constexpr (text_type<key> ? c_string<Given> : std::is_same_v<Given, key>) {
            return go_on(then, given, more...);
        } else if constexpr (std::is_class_v<key> && !text_type<key> &&
                             std::is_convertible_v<Given, const key*>) {
            using outcome = decltype(go_on(then, *given, more...));
            if constexpr (std::is_same_v<outcome, std::size_t>)
                if (given == nullptr) return Rows::size;
            return go_on(then, *given, more...);
        } else if constexpr (requires {
                                 requires !text_type<key> && flat_array<key> &&
                                              std::is_convertible_v<Given, const element_in<key>*>;
                             }) {
            return go_on(then, array_argument<key>{given}, more...);
        } else {
            return find_error<find_fault::parameters>{};
        }
    }

private:
    static auto go_on(const auto& then, const auto& value, const auto&... more) {
        return c_arguments<Rows, Rest...>::pass(
            [&](const auto&... later) { return then(value, later...); }, more...);
    }
};

template <class Result, std::size_t Size>
concept holds_positions = std::signed_integral<Result> && (Size == 0 || fits<Result>(Size - 1));

template <class Result, const auto& Table, class... Reader>
Result find_for_c(unique_index<Table, Reader...> index, const auto&... parameter) {
    using rows = typename decltype(index)::rows;
    const auto at = c_arguments<rows, Reader...>::pass(
        [index](const auto&... value) { return index.position(value...); }, parameter...);
    using outcome = decltype(at);
    if constexpr (std::is_class_v<outcome>) {
        using error [[maybe_unused]] = raised<sizeof(bad_find<outcome::value>)>;
        return Result();
    } else if constexpr (std::is_same_v<Result, bool>) {
        return at != rows::size;
    } else if constexpr (holds_positions<Result, rows::size>) {
        return at != rows::size ? static_cast<Result>(at) : Result{-1};
    } else if constexpr (std::is_same_v<Result, decltype(row_or_none<Table>(at))>) {
        return row_or_none<Table>(at);
    } else {
        using error [[maybe_unused]] = raised<sizeof(bad_find<find_fault::result, Result>)>;
        return Result();
    }
}

template <class Result, class Other>
Result find_for_c(const Other& /*index*/, const auto&... /*parameter*/) {
    if constexpr (!requires { Other::contains(); }) {
        using error [[maybe_unused]] = raised<sizeof(bad_find<find_fault::not_an_index, Result>)>;
    }
    return Result();
}

}  // namespace foregone::detail

// A macro cannot know the function's parameters. A friend of a template can, and it keeps the C
// linkage of its first declaration. Such a friend is inline, so `used` keeps it in the program.
// NOLINTBEGIN(bugprone-macro-parentheses): `name` is one.

/// Defines the function `name`, which the user's header declares, as a lookup in an `index_by`. It
/// returns a pointer to the row or null, whether there is one, or its position or -1. Use it once,
/// at global scope.
#define FOREGONE_EXPORT_FIND(name, ...)                                                            \
    inline constexpr const auto& foregone_index_of_##name = __VA_ARGS__;                           \
    template <class Function>                                                                      \
    struct foregone_find_##name                                                                    \
        : ::foregone::detail::bad_find<::foregone::detail::find_fault::not_a_function, Function> { \
    };                                                                                             \
    template <class Result, class... Parameter>                                                    \
    struct foregone_find_##name<Result(Parameter...)> {                                            \
        [[gnu::used]] friend Result name(Parameter... parameter) {                                 \
            return ::foregone::detail::find_for_c<Result>(foregone_index_of_##name, parameter...); \
        }                                                                                          \
    };                                                                                             \
    template struct foregone_find_##name<decltype(name)>;                                          \
    [[maybe_unused]] static constexpr auto foregone_address_of_##name = &name

// NOLINTEND(bugprone-macro-parentheses)
