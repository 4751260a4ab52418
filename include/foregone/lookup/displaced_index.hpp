/// An index for any fingerprints, by hash and displace. A hash puts them in buckets of about two,
/// and each bucket has a pilot: the first of 256 numbers that sends all its members to free slots.
/// The largest buckets go first.
#pragma once

#include "chunks.hpp"
#include "fingerprint.hpp"

namespace foregone::detail {

/// A number below `End` from the top bits of a hash, with no division.
template <std::uint32_t End>
constexpr std::uint32_t scaled_to(std::uint32_t hash) {
    return (End & (End - 1)) == 0 && End != 1 ? hash >> (32 - FOREGONE_DETAIL_LOWEST_BIT(End)) % 32
                                              : (hash >> 16) * End >> 16;
}

/// A power of two saves two instructions, so it is taken if it is no larger than `most`.
constexpr std::uint32_t rounded_size(std::uint32_t least, std::uint32_t most) {
    const std::uint32_t power = std::uint32_t{2} << FOREGONE_DETAIL_HIGHEST_BIT((least - 1) | 1);
    return power <= most ? power : least;
}

template <std::size_t Count, std::uint32_t Attempt>
struct displacement {
    static constexpr std::uint32_t count = Count;
    /// With row numbers of one byte, an index takes at most 2 bytes a key, and otherwise 3.
    static constexpr std::uint32_t buckets = rounded_size(count / 2 + 1, count * 2 / 3);
    static constexpr std::uint32_t roomy_slots = rounded_size(
        count + count / 8, count <= 0x100 ? 2 * count - buckets : (3 * count - buckets) / 2);
    static constexpr std::uint32_t slot_count = roomy_slots < 0x1'0000 ? roomy_slots : 0x1'0000;

    static constexpr std::uint32_t first_factor = multiplier(2 * Attempt);
    static constexpr std::uint32_t second_factor = multiplier(2 * Attempt + 1);

    /// One product spreads evenly spaced keys too evenly: with no bucket of one, the last slots
    /// cannot be filled. A large table does not risk a second attempt.
    static constexpr bool mixes_twice = Attempt != 0 || count > 1024;

    static constexpr std::uint32_t hash_of(std::uint32_t x) {
        x *= first_factor;
        return mixes_twice ? (x ^ x >> 15) * second_factor : x;
    }

    /// A bare pilot moves all keys by the same steps, and in a large table they then pile up.
    static constexpr std::uint32_t slot_of(std::uint32_t hash, std::uint32_t pilot) {
        return scaled_to<slot_count>((hash ^ (mixes_twice ? pilot * first_factor : pilot)) *
                                     second_factor);
    }
};

/// Linked lists of keys and of buckets. Both count from 1, and a list ends at 0.
template <class Shape>
struct bucket_lists {
    /// A larger bucket means a poor hash.
    static constexpr std::uint8_t largest = 31;

    plain_array<std::uint32_t, Shape::count + 1> hash{};
    plain_array<std::uint16_t, Shape::count + 1> next_key{};
    plain_array<std::uint16_t, Shape::buckets + 1> first_key{};
    plain_array<std::uint16_t, Shape::buckets + 1> next_bucket{};
    std::uint16_t first_of_size[largest + 2]{};

    constexpr explicit bucket_lists(const std::uint32_t* fingerprints) {
        plain_array<std::uint16_t, Shape::buckets + 1> sizes{};
        sizes.fill(0), first_key.fill(0);
        hash.at[0] = next_key.at[0] = next_bucket.at[0] = 0;
        for (std::uint32_t key = 1, b = 0; key <= Shape::count; ++key)
            b = scaled_to<Shape::buckets>(hash.at[key] = Shape::hash_of(fingerprints[key - 1])) + 1,
            next_key.at[key] = first_key.at[b], first_key.at[b] = static_cast<std::uint16_t>(key),
            ++sizes.at[b];
        for (std::uint16_t b = 1, size = 0; b <= Shape::buckets; ++b)
            size = sizes.at[b] > largest ? largest + 1 : sizes.at[b],
            next_bucket.at[b] = first_of_size[size], first_of_size[size] = b;
    }
};

template <class Set, class Shape>
inline constexpr bucket_lists<Shape> buckets_of{Set::fingerprints()};

template <class Set, class Shape>
struct placement {
    /// The tries of one slice, which take half of Clang's steps.
    static constexpr std::int32_t fuel = 60'000;

    plain_array<std::uint16_t, Shape::slot_count> key_in{};
    plain_array<std::uint8_t, Shape::buckets> pilots{};
    int size = bucket_lists<Shape>::largest + 1;  ///< Of the buckets that are being placed,
    std::uint16_t bucket = 0;                     ///< and the next of them.
    bool failed = buckets_of<Set, Shape>.first_of_size[size] != 0;

    constexpr placement() { key_in.fill(0), pilots.fill(0); }

    [[nodiscard]] constexpr bool has_ended() const { return failed || size == 0; }

    constexpr void advance() {
        const bucket_lists<Shape>& lists = buckets_of<Set, Shape>;
        const std::uint32_t* const hash = lists.hash.at;
        const std::uint16_t* const next = lists.next_key.at;
        std::uint32_t taken[bucket_lists<Shape>::largest]{};
        for (std::int32_t left = fuel; left > 0 && !has_ended();) {
            if (bucket == 0) {
                bucket = lists.first_of_size[--size];
                continue;
            }
            const std::uint16_t first = lists.first_key.at[bucket];
            std::uint32_t pilot = 0;
            // The keys take their slots in turn, and give them back if one is not free.
            for (std::uint16_t key = first, held = 0; key != 0 && pilot != 0x100; --left)
                if (key_in.at[taken[held] = Shape::slot_of(hash[key], pilot)] == 0)
                    key_in.at[taken[held++]] = key, key = next[key];
                else
                    for (key = first, ++pilot; held != 0;) key_in.at[taken[--held]] = 0;
            failed = pilot == 0x100;
            pilots.at[bucket - 1] = static_cast<std::uint8_t>(pilot);
            bucket = lists.next_bucket.at[bucket];
        }
    }
};

template <class Set, class Shape>
struct displaced_index {
    static constexpr std::size_t position(std::uint32_t x) {
        const std::uint32_t hash = Shape::hash_of(x);
        return tables
            .positions[Shape::slot_of(hash, tables.pilots[scaled_to<Shape::buckets>(hash)])];
    }

private:
    struct both {
        position_type<Set::count> positions[Shape::slot_count];
        std::uint8_t pilots[Shape::buckets];
    };

    /// One object, so that a lookup needs one address.
    static constexpr both tables = [] {
        both all{};
        const auto& found = finished<placement<Set, Shape>>();
        for (std::size_t i = 0; const std::uint16_t key : found.key_in.at)
            all.positions[i++] = static_cast<position_type<Set::count>>(key == 0 ? 0 : key - 1);
        for (std::size_t i = 0; const std::uint8_t pilot : found.pilots.at) all.pilots[i++] = pilot;
        return all;
    }();
};

template <class Set, std::uint32_t Attempt = 0>
constexpr auto displace() {
    using shape = displacement<Set::count, Attempt>;
    if constexpr (finished<placement<Set, shape>>().failed) {
        return displace<Set, Attempt + 1>();
    } else {
        return displaced_index<Set, shape>{};
    }
}

}  // namespace foregone::detail
