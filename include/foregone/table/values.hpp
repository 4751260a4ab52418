/// A row as a flat list of numbers.
#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

#include "../search/choices.hpp"
#include "../support/errors.hpp"
#include "../support/members.hpp"
#include "../support/numbers.hpp"

namespace foregone::detail {

template <class T>
struct not_packable {
    static_assert(never<T>,
                  "foregone: packed rows hold integers, enums, arrays, and plain structs of up to "
                  "8 of those, with no base class. Use solutions<P> for this row.");
};

/// Calls `use(first, count)` for the numbers in `value`, in order. An array of numbers is one call,
/// which makes packing a table several times cheaper to compile.
template <class T>
constexpr void for_each_run(T& value, auto&& use) {
    using plain = std::remove_const_t<T>;
    if constexpr (numeric<plain>) {
        use(&value, std::size_t{1});
    } else if constexpr (std::is_array_v<plain> || is_std_array<plain>) {
        if constexpr (numeric<std::remove_cvref_t<decltype(value[0])>>) {
            use(std::data(value), std::size(value));
        } else {
            for (auto& element : value) for_each_run(element, use);
        }
    } else if constexpr (plain_struct<plain>) {
        for_each_member_index<plain>([&](auto index) {
            with_member<index>(value, [&use](auto& member) { for_each_run(member, use); });
        });
    } else {
        using error [[maybe_unused]] = raised<sizeof(not_packable<plain>)>;
    }
}

template <class Row>
constexpr std::size_t value_count() {
    std::size_t total = 0;
    const Row row{};
    for_each_run(row, [&total](const auto* /*first*/, std::size_t count) { total += count; });
    return total;
}

}  // namespace foregone::detail
