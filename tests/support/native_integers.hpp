// Each C++ operator on integers, with the compiler's own arithmetic as the oracle.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <type_traits>
#include <utility>

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-compare"
#pragma GCC diagnostic ignored "-Wsign-conversion"
#pragma GCC diagnostic ignored "-Wconversion"

inline constexpr const char* operator_names[] = {"+",  "-",  "*",   "/",  "%", "<<", ">>", "&",
                                                 "|",  "^",  "==",  "!=", "<", "<=", ">",  ">=",
                                                 "&&", "||", "neg", "~",  "!", "pos"};
inline constexpr int operator_count = 22;

// Mixing the signs is what it is for.
// NOLINTBEGIN(bugprone-signed-char-misuse)

/// On terms and on numbers alike. The unary ones ignore `y`.
template <int Op>
constexpr auto apply_operator(const auto& x, [[maybe_unused]] const auto& y) {
    // clang-format off
    if constexpr (Op == 0) return x + y;
    if constexpr (Op == 1) return x - y;
    if constexpr (Op == 2) return x * y;
    if constexpr (Op == 3) return x / y;
    if constexpr (Op == 4) return x % y;
    if constexpr (Op == 5) return x << y;
    if constexpr (Op == 6) return x >> y;
    if constexpr (Op == 7) return x & y;
    if constexpr (Op == 8) return x | y;
    if constexpr (Op == 9) return x ^ y;
    if constexpr (Op == 10) return x == y;
    if constexpr (Op == 11) return x != y;
    if constexpr (Op == 12) return x < y;
    if constexpr (Op == 13) return x <= y;
    if constexpr (Op == 14) return x > y;
    if constexpr (Op == 15) return x >= y;
    if constexpr (Op == 16) return x && y;
    if constexpr (Op == 17) return x || y;
    if constexpr (Op == 18) return -x;
    if constexpr (Op == 19) return ~x;
    if constexpr (Op == 20) return !x;
    if constexpr (Op == 21) return +x;
    // clang-format on
}

/// Empty where the standard leaves the result undefined.
template <int Op, class X, class Y>
constexpr auto native_result(X x, Y y) {
    using result = decltype(apply_operator<Op>(x, y));
    bool is_undefined = false;
    if constexpr (Op <= 4 || Op == 18) {
        const auto a = static_cast<result>(x);
        const auto b = static_cast<result>(y);
        result unused{};
        const bool is_least = a == std::numeric_limits<result>::min();
        const bool overflows = Op == 0   ? __builtin_add_overflow(a, b, &unused)
                               : Op == 1 ? __builtin_sub_overflow(a, b, &unused)
                               : Op == 2 ? __builtin_mul_overflow(a, b, &unused)
                                         : is_least && (Op == 18 || b == static_cast<result>(-1));
        is_undefined = (std::is_signed_v<result> && overflows) || ((Op == 3 || Op == 4) && b == 0);
    } else if constexpr (Op <= 6) {
        is_undefined = static_cast<std::uint64_t>(y) >= 8 * sizeof(result);
    }
    return is_undefined ? std::nullopt : std::optional<result>{apply_operator<Op>(x, y)};
}

#pragma GCC diagnostic pop

// NOLINTEND(bugprone-signed-char-misuse)
