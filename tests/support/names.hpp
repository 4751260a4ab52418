#pragma once

#include <array>
#include <string_view>

/// Whether a clash is exactly these names, in this order.
constexpr bool names_are(const auto& names, auto... wanted) {
    return names == std::array<std::string_view, sizeof...(wanted)>{wanted...};
}
