// Tables with the kinds of key on which a hash goes wrong.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace keys {

/// The finaliser of SplitMix64, which gives no two numbers the same result.
constexpr std::uint64_t drawn(std::uint64_t i) {
    i = (i ^ i >> 30) * 0xBF58'476D'1CE4'E5B9 + 1;
    i = (i ^ i >> 27) * 0x94D0'49BB'1331'11EB;
    return i ^ i >> 31;
}

constexpr std::uint64_t scattered(std::uint64_t i) { return (drawn(i) & 0xFFFF'0000) | i; }
constexpr std::uint64_t top_bits(std::uint64_t i) { return i << 55 | 0x1234; }
constexpr std::uint64_t aligned(std::uint64_t i) {
    return 0x4000'0000 + (7 * i + drawn(i) % 7) * 0x400;
}
constexpr std::uint64_t stepped(std::uint64_t i) { return 1000 * i; }
constexpr std::uint64_t counted(std::uint64_t i) { return i + 3; }
constexpr std::uint64_t round_zero(std::uint64_t i) { return i % 2 == 0 ? 4 * i : 0 - 4 * i; }
constexpr std::uint64_t repeating(std::uint64_t i) { return drawn(i) % 60 * 4 - 100; }

template <class Key>
struct keyed {
    Key key;
    int number;
};

template <class Key, auto Make, std::size_t Size>
inline constexpr auto table_of = [] {
    std::array<keyed<Key>, Size> rows{};
    for (int i = 0; auto& one : rows)
        one = {static_cast<Key>(Make(static_cast<std::uint64_t>(i))), i}, ++i;
    return rows;
}();

template <std::size_t Size>
struct letters {
    char at[Size + 1];
};

/// The empty text, and then ever longer ones of three letters.
constexpr letters<8> short_text(std::size_t i) {
    letters<8> text{};
    for (char* to = text.at; i != 0; i = (i - 1) / 3) *to++ = "aZ\xE9"[(i - 1) % 3];
    return text;
}

constexpr letters<5> anagram(std::size_t i) {
    letters<5> text{"least"};
    for (std::size_t left = 5; left != 1; i /= left--) {
        const char moved = text.at[i % left];
        text.at[i % left] = text.at[left - 1];
        text.at[left - 1] = moved;
    }
    return text;
}

/// They differ only in three digits, with `Side` letters or more before and after.
template <std::size_t Side>
constexpr letters<3 * Side> topic(std::size_t i) {
    letters<3 * Side> text{};
    for (std::size_t at = 0; at != 3 * Side; ++at) text.at[at] = "plant/Hall/"[at % 11];
    for (std::size_t at = 2 * Side - 1; at != 2 * Side - 4; i /= 10)
        text.at[at--] = static_cast<char>('0' + i % 10);
    return text;
}

/// No few positions tell these apart.
constexpr letters<70> one_letter_apart(std::size_t i) {
    letters<70> text{};
    for (std::size_t at = 0; at != 70; ++at) text.at[at] = at == i ? '[' : '{';
    return text;
}

template <auto Make, std::size_t Size>
inline constexpr auto storage = [] {
    std::array<decltype(Make(0)), Size> all{};
    for (std::size_t i = 0; auto& text : all) text = Make(i++);
    return all;
}();

template <class Key, auto Make, std::size_t Size>
inline constexpr auto texts_of = [] {
    std::array<keyed<Key>, Size> rows{};
    for (std::size_t i = 0; i != Size; ++i)
        rows[i] = {storage<Make, Size>[i].at, static_cast<int>(i)};
    return rows;
}();

enum class bus : std::uint8_t { can, lin };

struct address {
    std::array<std::uint8_t, 6> station;
    bus on;

    friend bool operator==(const address&, const address&) = default;
};

struct route {
    address to;
    std::uint16_t port;
    std::string_view name;
};

template <std::size_t Size>
inline constexpr auto routes = [] {
    std::array<route, Size> rows{};
    for (std::size_t i = 0; i != Size; ++i) {
        rows[i] = {{{}, static_cast<bus>(i % 2)},
                   static_cast<std::uint16_t>(i / 24),
                   i / 2 % 2 == 0 ? "" : "diagnostics"};
        rows[i].to.station[i / 4 % 6] = 0x80;
    }
    return rows;
}();

}  // namespace keys
