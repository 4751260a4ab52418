/// Finds which rows have the same key, and a recipe that gives all other keys different
/// fingerprints.
///
/// A round takes the fingerprints of all rows, and compares each row with the first that has its
/// fingerprint. If two of those differ, the next round has another multiplier and, for text, reads
/// a word in which they differ.
#pragma once

#include "chunks.hpp"
#include "fingerprint.hpp"

namespace foregone::detail {

template <class Rows, recipe How>
struct fingerprint_source {
    static constexpr std::size_t size = Rows::size;

    static constexpr chunk_array<std::uint32_t> chunk(std::size_t first, std::size_t end) {
        chunk_array<std::uint32_t> found{};
        const auto* const rows = Rows::rows();
        for (std::size_t i = first; i != end; ++i)
            found.at[i - first] = Rows::keys::template fingerprint_of<How>(rows[i]);
        return found;
    }
};

template <std::size_t Size>
struct leaders {
    plain_array<std::uint16_t, Size> of;  ///< The first row with the same fingerprint.
    std::size_t count;                    ///< Of the rows that lead.
};

/// A hash table with a chain in each slot. Rows count from 1 in it, and a chain ends at 0.
template <std::size_t Size>
constexpr leaders<Size> find_leaders(const std::uint32_t* fingerprints) {
    constexpr std::uint32_t chains = Size | 1;
    constexpr std::uint32_t first_multiplier = multiplier(0);
    leaders<Size> found{};
    plain_array<std::uint16_t, chains> head{};
    plain_array<std::uint16_t, Size + 1> next{};
    head.fill(0), next.fill(0);
    for (std::uint16_t row = 0, other = 0; row != Size; ++row) {
        const std::uint32_t own = fingerprints[row];
        std::uint16_t& chain = head.at[((own ^ own >> 13) * first_multiplier >> 8) % chains];
        for (other = chain; other != 0 && fingerprints[other - 1] != own;) other = next.at[other];
        other != 0
            ? found.of.at[row] = other - 1
            : (next.at[row + 1] = chain, chain = row + 1, ++found.count, found.of.at[row] = row);
    }
    return found;
}

template <class Rows, recipe How>
inline constexpr auto leaders_under =
    find_leaders<Rows::size>(joined_chunks<fingerprint_source<Rows, How>>.at);

/// Rows that share a fingerprint and not their key.
struct collisions {
    bool any;
    std::uint64_t middle_words;  ///< They tell the texts among those apart,
    bool reads_all;              ///< unless they differ too far from their start.
};

template <class Rows, recipe How>
struct collision_source {
    using keys = typename Rows::keys;
    static constexpr std::size_t size = Rows::size;

    static constexpr collisions chunk(std::size_t first, std::size_t end) {
        collisions found{};
        const auto* const rows = Rows::rows();
        const std::uint16_t* const leader = leaders_under<Rows, How>.of.at;
        for (std::size_t i = first; i != end; ++i)
            if (leader[i] != i && !keys::are_same(rows[i], rows[leader[i]])) {
                found.any = true;
                if constexpr (keys::is_one_text)
                    add_word(found, span_of(keys::first::of(rows[i])),
                             span_of(keys::first::of(rows[leader[i]])));
            }
        return found;
    }

private:
    static constexpr void add_word(collisions& found, text_span a, text_span b) {
        constexpr bool any_case = keys::first::any_case;
        const std::size_t place = common_prefix<any_case>(a, b) / word_bytes;
        // These agreed only by chance.
        if (a.size != b.size || place == 0 || word_bytes * (place + 1) >= a.size) return;
        for (std::uint64_t rest = found.middle_words; rest != 0; rest &= rest - 1)
            if (const auto at =
                    word_bytes * static_cast<std::size_t>(FOREGONE_DETAIL_LOWEST_BIT(rest));
                at + word_bytes < a.size &&
                word_at<any_case>(a.data + at) != word_at<any_case>(b.data + at))
                return;
        place < 64 ? static_cast<void>(found.middle_words |= std::uint64_t{1} << place)
                   : static_cast<void>(found.reads_all = true);
    }
};

/// The recipe for the next round, or the same one if it has no collision.
template <class Rows, recipe How>
constexpr recipe next_recipe() {
    // Past these, choosing words takes longer to compile than it saves.
    constexpr int most_middle_words = 6;
    constexpr std::uint32_t most_choosing_rounds = 4;
    recipe next = How;
    if constexpr (!Rows::keys::is_one_word && leaders_under<Rows, How>.count != Rows::size)
        for (const collisions* const found : chunks_of<collision_source<Rows, How>>.at)
            if (found->any)
                next = {next.middle_words | found->middle_words, How.attempt + 1,
                        next.reads_all || found->reads_all};
    if (FOREGONE_DETAIL_BIT_COUNT(next.middle_words) > most_middle_words ||
        next.attempt > most_choosing_rounds)
        next.reads_all = true;
    return next;
}

template <class Rows, recipe How = recipe{0, 0, false}>
constexpr recipe find_recipe() {
    if constexpr (constexpr recipe next = next_recipe<Rows, How>(); next.attempt == How.attempt) {
        return How;
    } else {
        return find_recipe<Rows, next>();
    }
}

template <class Rows>
struct distinct_keys {
    static constexpr recipe how = find_recipe<Rows>();
    static constexpr std::size_t count = leaders_under<Rows, how>.count;

    /// By row: the first row with its key, and its fingerprint.
    static constexpr const std::uint16_t* leader() { return leaders_under<Rows, how>.of.at; }
    static constexpr const std::uint32_t* fingerprints() {
        return joined_chunks<fingerprint_source<Rows, how>>.at;
    }
};

}  // namespace foregone::detail
