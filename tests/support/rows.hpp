#pragma once

#include <cstddef>
#include <cstdint>
#include <foregone/table.hpp>

/// Whether a model's row holds exactly these values.
constexpr bool row_is(const auto& row, auto... wanted) {
    const std::int64_t values[] = {wanted...};
    std::size_t next = 0;
    bool equal = true;
    foregone::detail::for_each_run(row, [&](const auto* value, std::size_t count) {
        for (std::size_t i = 0; i != count; ++i) equal = equal && value[i] == values[next++];
    });
    return equal && next == sizeof...(wanted);
}
