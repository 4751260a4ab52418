/// Text that is worked out while compiling, as part of an error.
#pragma once

#include "../../support/name.hpp"

namespace foregone::detail {

/// A compiler's line has room for about this much.
struct sentence {
    char chars[prints_string_arguments ? 400 : 200]{};
    std::size_t size = 0;

    /// A sentence that is too long ends in dots.
    constexpr void operator()(char letter) {
        if (size != sizeof chars) return static_cast<void>(chars[size++] = letter);
        chars[size - 3] = chars[size - 2] = chars[size - 1] = '.';
    }

    /// Where a piece ends that Clang prints whole: after a comma or a colon, or else after a space.
    [[nodiscard]] constexpr std::size_t end_of_piece(std::size_t first) const {
#ifdef __clang__
        const std::string_view piece{chars + first,
                                     size - first < piece_length ? size - first : piece_length};
        for (const std::string_view mark : {", ", ": ", " "})
            if (const std::size_t at = piece.rfind(mark);
                first + piece.size() != size && at != piece.npos)
                return first + at + mark.size();
        return first + piece.size();
#else
        return static_cast<void>(first), size;
#endif
    }
};

/// Returns a pointer to a type that the compiler prints as the sentence.
template <template <text...> class Says, const sentence& Whole, std::size_t First = 0,
          text... Piece>
constexpr auto* spell_sentence() {
    if constexpr (!prints_string_arguments) {
        return static_cast<shown<text_of<Whole.size>(std::string_view{Whole.chars, Whole.size})>*>(
            nullptr);
    } else if constexpr (First == Whole.size) {
        return static_cast<Says<Piece...>*>(nullptr);
    } else {
        constexpr std::size_t size = Whole.end_of_piece(First) - First;
        return spell_sentence<Says, Whole, First + size, Piece...,
                              text_of<size>(std::string_view{Whole.chars + First, size})>();
    }
}

template <text...>
struct because;

template <const sentence& Whole>
using reason = std::remove_pointer_t<decltype(spell_sentence<because, Whole>())>;

}  // namespace foregone::detail
