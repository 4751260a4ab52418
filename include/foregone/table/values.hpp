/// A row as a flat list of numbers.
#pragma once

#include "../problem/choices.hpp"
#include "../support/parts.hpp"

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
    } else if constexpr (requires { requires array_type<plain> && numeric<element_in<plain>>; }) {
        use(std::data(value), std::size(value));
    } else if constexpr (array_type<plain> || plain_struct<plain>) {
        for_each_part(value, [&use = use](auto& part) { for_each_run(part, use); });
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

/// Added to a signed value, it gives an unsigned key of the same order.
template <class T>
inline constexpr std::uint64_t bias =
    std::is_signed_v<decltype(as_number(T{}))> ? std::uint64_t{1} << 63 : 0;

/// The 64-bit integer that a value is packed as.
template <class T>
using key_number = std::conditional_t<bias<T> != 0, std::int64_t, std::uint64_t>;

/// The least and greatest key at one position of a row.
struct key_range {
    std::uint64_t least = ~std::uint64_t{0};
    std::uint64_t greatest = 0;

    constexpr void include(const key_range& other) {
        if (other.least < least) least = other.least;
        if (other.greatest > greatest) greatest = other.greatest;
    }

    [[nodiscard]] constexpr unsigned width() const {
        unsigned bits = 0;
        for (std::uint64_t gap = least < greatest ? greatest - least : 0; gap != 0; gap >>= 1)
            ++bits;
        return bits;
    }
};

/// A part of a packed table.
template <class Unit, std::size_t Size>
struct packed_units {
    using unit = Unit;
    Unit at[Size];
};

}  // namespace foregone::detail
