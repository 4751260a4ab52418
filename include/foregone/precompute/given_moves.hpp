/// A next-move table that the host has made. Its keys do not depend on the size of any type.
///
/// A key has some bytes for each leaf of a state, lowest first, which hold its distance from the
/// least that the leaf takes. The rows are sorted into buckets of up to about four, by the FNV-1a
/// hash of those bytes. The C output has the same table.
#pragma once

#include "../support/hide_macros.hpp"

#include <cstddef>
#include <cstdint>

#include "../machine/machine_queries.hpp"
#include "shape.hpp"

namespace foregone::detail {

struct leaf_field {
    std::uint64_t least;
    std::uint8_t bytes;
};

struct packed_key {
    std::uint32_t hash = 0x811C'9DC5;
    bool fits = true;

    [[nodiscard]] constexpr std::uint32_t bucket(std::uint32_t count) const {
        return (hash ^ hash >> 15) & (count - 1);
    }
};

constexpr packed_key pack_key(const auto& key, const leaf_field* field, std::uint8_t* bytes) {
    packed_key result;
    for_each_leaf(key, [&](auto leaf) {
        std::uint64_t rest = leaf_code(leaf) - field->least;
        for (int i = 0; i != field->bytes; ++i, rest >>= 8)
            result.hash =
                (result.hash ^ (*bytes++ = static_cast<std::uint8_t>(rest))) * 0x0100'0193U;
        result.fits = result.fits && rest == 0, ++field;
    });
    return result;
}

/// `Data` has the `fields`, the `starts` of the buckets, and for each row `key_size` bytes of
/// `keys` and one of the `moves`.
template <const auto& M, class Data>
struct given_moves {
    using value_type = typename Data::move;

    [[nodiscard]] static constexpr const value_type* find(const state_t<type_of<M>>& state) {
        std::uint8_t bytes[Data::key_size + 1]{};
        const packed_key key = pack_key(key_of(M, state), Data::fields, bytes);
        const std::uint32_t bucket = key.bucket(std::size(Data::starts) - 1);
        for (std::size_t row = Data::starts[bucket], i = 0;
             key.fits && row != Data::starts[bucket + 1]; ++row) {
            for (i = 0;
                 i != Data::key_size &&
                 static_cast<std::uint8_t>(Data::keys[row * Data::key_size + i]) == bytes[i];)
                ++i;
            if (i == Data::key_size) return Data::moves + row;
        }
        return nullptr;
    }

    [[nodiscard]] static constexpr std::size_t size() {
        return Data::starts[std::size(Data::starts) - 1];
    }
};

}  // namespace foregone::detail

#include "../support/restore_macros.hpp"
