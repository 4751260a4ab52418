/// Finds a row by its key: the fingerprint gives the one row that may have it, and one comparison
/// decides.
#pragma once

#include "direct_index.hpp"
#include "displaced_index.hpp"
#include "distinct_keys.hpp"
#include "multiplied_index.hpp"

namespace foregone::detail {

template <class Set>
constexpr auto cheapest_index() {
    if constexpr (direct_index<Set>::bytes <=
                  (Set::count <= 0x100 ? 2 : 3) * std::uint64_t{Set::count}) {
        return direct_index<Set>{};
    } else if constexpr (multiplied_index<Set>::factor != 0) {
        return multiplied_index<Set>{};
    } else {
        return displace<Set>();
    }
}

/// A `Set` has a `count` of distinct `fingerprints()`, at least one. `position(x)` is the place of
/// `x` among them, and for any other number some place.
template <class Set>
using perfect_hash = decltype(cheapest_index<Set>());

/// The lengths of some texts, as far as a byte holds them.
template <class Rows>
struct length_source {
    static constexpr std::size_t size = Rows::size;

    static constexpr chunk_array<std::uint8_t> chunk(std::size_t first, std::size_t end) {
        chunk_array<std::uint8_t> found{};
        for (std::size_t i = first; i != end; ++i) {
            const std::size_t length = span_of(Rows::keys::first::of(Rows::rows()[i])).size;
            found.at[i - first] =
                length < UINT8_MAX ? static_cast<std::uint8_t>(length) : UINT8_MAX;
        }
        return found;
    }
};

/// For rows whose keys all differ. It holds no rows, and reads them through `row_at(position)`.
template <class Rows>
struct row_finder {
    using keys = typename Rows::keys;

    /// The position of the row, or the table's size.
    template <class... Value>
    static constexpr std::size_t find(const auto& row_at, const Value&... value) {
        return find_in_line<
            std::conditional_t<std::is_same_v<Value, text_span>, Value, const Value&>...>(row_at,
                                                                                          value...);
    }

private:
    /// One function with no calls, which gets a text in registers.
    template <class... Passed>
    [[gnu::flatten]] static constexpr std::size_t find_in_line([[maybe_unused]] auto row_at,
                                                               [[maybe_unused]] Passed... value) {
        if constexpr (Rows::size != 0) {
            constexpr recipe how = distinct_keys<Rows>::how;
            const std::size_t at = perfect_hash<distinct_keys<Rows>>::position(
                keys::template fingerprint<how>(value...));
            if (at >= Rows::size) __builtin_unreachable();  // This spares the caller its test.
            if (has_key(row_at(at), at, value...)) return at;
        }
        return Rows::size;
    }

    /// Where a byte more for each key leaves the index within three, it spares measuring a C
    /// string.
    static constexpr bool keeps_lengths() {
        if constexpr (keys::is_one_text && Rows::size <= 0x100 &&
                      (c_string<typename keys::first_type> ||
                       std::is_array_v<typename keys::first_type>)) {
            for (std::size_t i = 0; i != Rows::size; ++i)
                if (joined_chunks<length_source<Rows>>.at[i] == UINT8_MAX) return false;
            return Rows::size > most_multiplied;
        }
        return false;
    }

    static constexpr bool has_key(const auto& row, [[maybe_unused]] std::size_t at,
                                  const auto&... value) {
        if constexpr (keeps_lengths()) {
            return are_same_text<keys::first::any_case>(
                {keys::first::of(row), joined_chunks<length_source<Rows>>.at[at]}, value...);
        } else {
            return keys::matches(row, value...);
        }
    }
};

}  // namespace foregone::detail
