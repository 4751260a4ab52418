/// Sorts a table's row numbers by key, with a stable merge sort. Each pass takes an evaluation for
/// each chunk.
///
/// `Rows::keys::order(a, b)` is negative, zero or positive.
#pragma once

#include "chunks.hpp"

namespace foregone::detail {

/// Whether no key is less than the one before it or, with `Strictly`, each is greater.
template <class Rows, bool Strictly>
struct rise_source {
    static constexpr std::size_t size = Rows::size;

    static constexpr bool chunk(std::size_t first, std::size_t end) {
        const auto* const rows = Rows::rows();
        for (std::size_t i = first == 0 ? 1 : first; i < end; ++i)
            if (Rows::keys::order(rows[i - 1], rows[i]) >= (Strictly ? 0 : 1)) return false;
        return true;
    }
};

template <class Rows>
concept has_number_keys = requires { Rows::keys::number_of(*Rows::rows()); };
template <class Rows>
struct number_source {
    static constexpr std::size_t size = Rows::size;

    static constexpr auto chunk(std::size_t first, std::size_t end) {
        const auto* const rows = Rows::rows();
        chunk_array<decltype(Rows::keys::number_of(*rows))> found{};
        for (std::size_t i = first; i != end; ++i)
            found.at[i - first] = Rows::keys::number_of(rows[i]);
        return found;
    }
};

/// The row numbers, in which each run of `Width` is sorted.
template <class Rows, std::size_t Width>
struct merge_source {
    using position = position_type<Rows::size>;
    static constexpr std::size_t size = Rows::size;

    static constexpr chunk_array<position> chunk(std::size_t first, std::size_t end) {
        chunk_array<position> merged{};
        if constexpr (Width == 1) {
            for (std::size_t i = first; i != end; ++i)
                merged.at[i - first] = static_cast<position>(i);
        } else {
            const auto& from = joined_chunks<merge_source<Rows, Width / 2>>.at;
            for (std::size_t to = first; to != end;) {
                const std::size_t start = to - to % Width;
                const std::size_t middle = size - start < Width / 2 ? size : start + Width / 2;
                const std::size_t stop = size - start < Width ? size : start + Width;
                std::size_t left =
                    to == start ? start : left_after(from, start, middle, stop, to - start);
                std::size_t right = middle + (to - left);
                const std::size_t last = end < stop ? end : stop;
                // A call for each comparison would double the time that numbers take.
                if constexpr (has_number_keys<Rows>) {
                    for (const auto& key = joined_chunks<number_source<Rows>>.at; to != last; ++to)
                        merged.at[to - first] =
                            from[left == middle ||
                                         (right != stop && key[from[right]] < key[from[left]])
                                     ? right++
                                     : left++];
                } else {
                    for (; to != last; ++to)
                        merged.at[to - first] =
                            from[left == middle ||
                                         (right != stop && is_less(from[right], from[left]))
                                     ? right++
                                     : left++];
                }
            }
        }
        return merged;
    }

    static constexpr bool is_less(position a, position b) {
        if constexpr (has_number_keys<Rows>) {
            return joined_chunks<number_source<Rows>>.at[a] <
                   joined_chunks<number_source<Rows>>.at[b];
        } else {
            return Rows::keys::order(Rows::rows()[a], Rows::rows()[b]) < 0;
        }
    }

private:
    /// Where a merge of two runs stands in the first, once it has taken `taken` rows.
    static constexpr std::size_t left_after(const position* from, std::size_t start,
                                            std::size_t middle, std::size_t stop,
                                            std::size_t taken) {
        std::size_t low = taken > stop - middle ? taken - (stop - middle) : 0;
        for (std::size_t high = taken < middle - start ? taken : middle - start; low != high;)
            if (const std::size_t left = low + (high - low) / 2;
                is_less(from[middle + (taken - left - 1)], from[start + left])) {
                high = left;
            } else {
                low = left + 1;
            }
        return start + low;
    }
};

constexpr std::size_t power_of_two_from(std::size_t least) {
    return least <= 1 ? 1 : 2 * power_of_two_from((least + 1) / 2);
}

/// In the order of the keys, whether a row is the earliest of its key.
template <class Rows>
struct earliest_source {
    using sorted =
        merge_source<Rows,
                     all_chunks<rise_source<Rows, false>> ? 1 : power_of_two_from(Rows::size)>;
    static constexpr std::size_t size = Rows::size;

    static constexpr chunk_array<bool> chunk(std::size_t first, std::size_t end) {
        chunk_array<bool> found{};
        const auto* const order = joined_chunks<sorted>.at;
        for (std::size_t i = first; i != end; ++i)
            found.at[i - first] = i == 0 || sorted::is_less(order[i - 1], order[i]);
        return found;
    }
};

/// The earliest row of each key, in the order of the keys: their `count`, and the `position` of
/// each.
template <class Rows>
struct sorted_rows {
    static constexpr std::size_t count = [] {
        std::size_t sum = 0;
        for (const bool earliest : joined_chunks<earliest_source<Rows>>.at) sum += earliest ? 1 : 0;
        return sum;
    }();

    static constexpr std::size_t position(std::size_t rank) { return positions.at[rank]; }

private:
    static constexpr auto positions = [] {
        plain_array<position_type<Rows::size>, count> kept{};
        const auto* const order = joined_chunks<typename earliest_source<Rows>::sorted>.at;
        const bool* const earliest = joined_chunks<earliest_source<Rows>>.at;
        for (std::size_t i = 0, rank = 0; i != Rows::size; ++i)
            if (earliest[i]) kept.at[rank++] = order[i];
        return kept;
    }();
};

/// A table whose keys rise needs no index.
template <class Rows>
    requires all_chunks<rise_source<Rows, true>>
struct sorted_rows<Rows> {
    static constexpr std::size_t count = Rows::size;

    static constexpr std::size_t position(std::size_t rank) { return rank; }
};

/// The first of `count` ranks for which `is_below(rank)` is false.
constexpr std::size_t first_not_below(std::size_t count, const auto& is_below) {
    std::size_t low = 0;
    for (std::size_t high = count; low != high;)
        if (const std::size_t middle = low + (high - low) / 2; is_below(middle)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    return low;
}

}  // namespace foregone::detail
