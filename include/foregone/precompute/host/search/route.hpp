/// A row as the host keeps it and as shards pass it on.
#pragma once

#include <cstring>
#include <string>
#include <vector>

#include "../../../queens/board.hpp"

namespace foregone::detail::host {

/// The bytes of the steps in routes.hpp or, since a board is always literal, of its columns. A
/// string holds a small board with no allocation, and orders as boards do.
using route = std::string;

template <class T>
inline constexpr bool is_board = false;
template <std::size_t N>
inline constexpr bool is_board<board<N>> = true;

using step_list = std::vector<std::uint64_t>;

inline route route_of(const step_list& steps) {
    return {reinterpret_cast<const char*>(steps.data()), steps.size() * sizeof(std::uint64_t)};
}

template <std::size_t N>
route route_of(const std::int64_t (&codes)[N]) {
    return {reinterpret_cast<const char*>(codes), sizeof codes};
}

inline step_list steps_of(const route& bytes) {
    step_list steps(bytes.size() / sizeof(std::uint64_t));
    bytes.copy(reinterpret_cast<char*>(steps.data()), bytes.size());
    return steps;
}

template <std::size_t N>
route route_of(const board<N>& b) {
    return {reinterpret_cast<const char*>(b.columns), N};
}

template <std::size_t N>
board<N> board_of(const route& bytes) {
    board<N> b{};
    std::memcpy(b.columns, bytes.data(), N);
    return b;
}

}  // namespace foregone::detail::host
