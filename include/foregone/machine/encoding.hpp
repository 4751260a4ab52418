/// A state as a few words, which are equal exactly if all its members are. Each leaf has a fixed
/// place in one word.
#pragma once

#include "state_parts.hpp"

namespace foregone::detail {

template <class T>
inline constexpr std::size_t leaf_width = std::is_same_v<T, bool> ? 1 : 8 * sizeof(T);

/// Where a leaf begins if `bit` is the first that is free. It lies on a multiple of its width, and
/// so in one word.
template <class T>
constexpr std::size_t leaf_start(std::size_t bit) {
    return leaf_type<T> ? (bit + leaf_width<T> - 1) / leaf_width<T> * leaf_width<T> : bit;
}

/// The first bit that is free after a `T`.
template <class T>
constexpr std::size_t bit_after(std::size_t bit, std::size_t count = 1) {
    if constexpr (leaf_type<T>) {
        return leaf_start<T>(bit) + count * leaf_width<T>;
    } else if constexpr (array_type<T>) {
        return bit_after<element_in<T>>(bit, count * extent_of<T>);
    } else if constexpr (has_members<T>) {
        for (; count != 0; --count)
            [&bit]<class... Member>(type_pack<Member...> /*all*/) {
                ((bit = bit_after<Member>(bit)), ...);
            }(members_in<T>{});
    }
    return bit;
}

template <std::size_t Bit, class... Member>
constexpr std::size_t member_start(std::size_t index) {
    std::size_t bit = Bit;
    std::size_t position = 0;
    ((bit = position < index    ? bit_after<Member>(bit)
            : position == index ? leaf_start<Member>(bit)
                                : bit,
      ++position),
     ...);
    return bit;
}

template <std::size_t Bit, class T>
constexpr void encode_into(auto& words, const T& value);

/// Lets an integer and any other part stand in one expression.
struct no_integer {
    constexpr explicit no_integer(const auto& /*part*/) {}
    constexpr explicit operator std::uint64_t() const { return 0; }
};

template <class T>
using integer_bits = std::conditional_t<
    !numeric<T>, no_integer,
    std::conditional_t<
        sizeof(T) == 1, std::uint8_t,
        std::conditional_t<sizeof(T) == 2, std::uint16_t,
                           std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>>>>;

// A macro, since a call for each integer would double the cost of a transition.
// NOLINTBEGIN(bugprone-macro-parentheses): `type` is one.
#define FOREGONE_DETAIL_ENCODE(type, bit, part)                                                \
    (numeric<type>                                                                             \
         ? static_cast<void>(words[(bit) / 64] |=                                              \
                             static_cast<std::uint64_t>(static_cast<integer_bits<type>>(part)) \
                             << (bit) % 64)                                                    \
         : encode_into<(bit)>(words, part))

// NOLINTEND(bugprone-macro-parentheses)

template <class Words, class Members, std::size_t... Bit>
struct member_encoder;

template <class Words, class... Member, std::size_t... Bit>
struct member_encoder<Words, type_pack<Member...>, Bit...> {
    Words& words;

    constexpr void operator()(const Member&... member) const {
        (FOREGONE_DETAIL_ENCODE(Member, Bit, member), ...);
    }
};

template <class Words, std::size_t Bit, class... Member, std::size_t... Index>
member_encoder<Words, type_pack<Member...>, member_start<Bit, Member...>(Index)...> encoder_for(
    type_pack<Member...>, std::index_sequence<Index...>);

template <std::size_t Bit, class T, std::size_t Index>
inline constexpr std::size_t element_start = leaf_start<T>(bit_after<T>(Bit, Index));

template <std::size_t Bit, class T, std::size_t... Index>
constexpr void encode_elements([[maybe_unused]] auto& words, [[maybe_unused]] const T* elements,
                               std::index_sequence<Index...> /*all*/) {
    // Not a fold, which Clang limits to 256 operands.
    [[maybe_unused]] const bool done[] = {
        true,
        (FOREGONE_DETAIL_ENCODE(T, (element_start<Bit, T, Index>), elements[Index]), true)...};
}

#undef FOREGONE_DETAIL_ENCODE

template <std::size_t Bit, class T>
constexpr void encode_into([[maybe_unused]] auto& words, [[maybe_unused]] const T& value) {
    if constexpr (leaf_type<T>) {
        words[Bit / 64] |= (leaf_code(value) & ~std::uint64_t{0} >> (64 - leaf_width<T>))
                           << Bit % 64;
    } else if constexpr (std::is_array_v<T>) {
        encode_elements<Bit>(words, value, std::make_index_sequence<extent_of<T>>{});
    } else if constexpr (array_type<T>) {
        encode_elements<Bit>(words, value.data(), std::make_index_sequence<extent_of<T>>{});
    } else if constexpr (has_members<T>) {
        using encoder = decltype(encoder_for<decltype(words), Bit>(
            members_in<T>{}, typename members_in<T>::positions{}));
        if constexpr (open_struct<T>)
            read_back<struct_size<T>>(value, encoder{words});  // One call less.
        else
            with_members(value, encoder{words});
    }
}

template <class T>
inline constexpr std::size_t encoded_bytes = bit_after<T>(0) == 0 ? 1 : (bit_after<T>(0) + 7) / 8;

template <std::size_t Bytes>
struct word_array {
    std::uint64_t at[(Bytes + 7) / 8];
};

template <class T>
struct unpadded {
    T table;
};

/// A `T` that is filled up to whole words.
template <class T>
using cast_buffer =
    std::conditional_t<sizeof(T) % 8 == 0, unpadded<T>, padded<T, sizeof(T) / 8 * 8 + 8>>;

template <class T>
constexpr word_array<sizeof(T)> cast_to_words(const T& value) {
    cast_buffer<T> buffer{};
    return buffer.table = value, __builtin_bit_cast(word_array<sizeof(T)>, buffer);
}

/// Its bytes will do, which a compiler reads several times as fast. Clang cannot cast bit-fields.
template <class T>
concept has_no_padding = std::has_unique_object_representations_v<T> &&
                         requires { typename std::bool_constant<cast_to_words(T{}).at[0] == 0>; };

/// For a search. The words may differ between compilers.
template <class T>
constexpr auto encoded(const T& value) {
    if constexpr (has_no_padding<T>) {
        return cast_to_words(value);
    } else {
        word_array<encoded_bytes<T>> words{};
        return encode_into<0>(words.at, value), words;
    }
}

template <class T>
inline constexpr std::size_t encoded_words = sizeof(encoded(std::declval<const T&>())) / 8;

}  // namespace foregone::detail
