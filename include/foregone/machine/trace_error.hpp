/// Makes a compiler print lines of text with an error, which C++20 has no way to ask for.
///
/// A `Story` has a `kind` of flaw, `line_count`, `line<Index>`, and `choices`, a type that names
/// the choices of its trace.
#pragma once

#include "../support/name.hpp"

namespace foregone::detail {

// Each compiler needs these as literals, in another place.
#define FOREGONE_DETAIL_TEST_FAILS \
    "foregone: the test does not always hold. This shortest trace leads to a state that fails it."
#define FOREGONE_DETAIL_DEADLOCK                                                               \
    "foregone: the machine can deadlock. This shortest trace leads to a state that allows no " \
    "choice. If it may stop there, make done(state) true."
#define FOREGONE_DETAIL_NO_WAY_BACK                                                           \
    "foregone: the test cannot always be reached. This shortest trace leads to a state from " \
    "which none that passes can be."
#define FOREGONE_DETAIL_ENDLESS                                                              \
    "foregone: the search ran out of budget, and the member that is named keeps taking new " \
    "values. Wrap or cap it, or leave it out of key(state). If the states do end, give the " \
    "machine a larger max_nodes, or use CMake's foregone_precompute."

enum class flaw : std::uint8_t { test_fails, deadlock, no_way_back, endless };

template <flaw Flaw, class... Shown>
struct flawed_machine {
    static_assert(Flaw != flaw::test_fails, FOREGONE_DETAIL_TEST_FAILS);
    static_assert(Flaw != flaw::deadlock, FOREGONE_DETAIL_DEADLOCK);
    static_assert(Flaw != flaw::no_way_back, FOREGONE_DETAIL_NO_WAY_BACK);
    static_assert(Flaw != flaw::endless, FOREGONE_DETAIL_ENDLESS);
};

#if defined(__clang__) && __clang_major__ >= 19 && !defined(FOREGONE_DETAIL_PORTABLE)

// Clang lists the rivals of a deleted function, one on each line. It cuts a string short unless
// that comes in pieces.
template <text...>
struct says;

constexpr std::string_view piece_at(std::string_view line, std::size_t index) {
    for (std::size_t size = 0;; line.remove_prefix(size)) {
        const std::size_t comma = line.substr(0, piece_length).rfind(", ");
        size = line.size() <= piece_length ? line.size()
               : comma == line.npos        ? piece_length
                                           : comma + 2;
        if (index-- == 0) return line.substr(0, size);
    }
}

constexpr std::size_t piece_count(std::string_view line) {
    std::size_t count = 0;
    while (!piece_at(line, count).empty()) ++count;
    return count;
}

template <text Line, std::size_t... Piece>
says<text_of<piece_at(Line.view(), Piece).size()>(piece_at(Line.view(), Piece))...>* in_pieces(
    std::index_sequence<Piece...>);

template <text Line, class Pieces = std::remove_pointer_t<decltype(in_pieces<Line>(
                         std::make_index_sequence<piece_count(Line.view())>{}))>>
struct rival {
    template <class Text = Pieces>
    static void check(long);
};

template <flaw>
struct refusal;

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc++26-extensions"
template <>
struct refusal<flaw::test_fails> {
    static void check(int) = delete(FOREGONE_DETAIL_TEST_FAILS);
};
template <>
struct refusal<flaw::deadlock> {
    static void check(int) = delete(FOREGONE_DETAIL_DEADLOCK);
};
template <>
struct refusal<flaw::no_way_back> {
    static void check(int) = delete(FOREGONE_DETAIL_NO_WAY_BACK);
};
template <>
struct refusal<flaw::endless> {
    static void check(int) = delete(FOREGONE_DETAIL_ENDLESS);
};
#pragma clang diagnostic pop

template <flaw Flaw, class Story, class Lines = std::make_index_sequence<Story::line_count>>
struct rivals;

template <flaw Flaw, class Story, std::size_t... Index>
struct rivals<Flaw, Story, std::index_sequence<Index...>> : refusal<Flaw>,
                                                            rival<Story::template line<Index>>... {
    using refusal<Flaw>::check, rival<Story::template line<Index>>::check...;
};

template <class Story>
struct told {
    using error = decltype(rivals<Story::kind, Story>::check(0));
};

#elif defined(__GNUC__) && !defined(__clang__) && !defined(FOREGONE_DETAIL_PORTABLE)

// GCC lists the calls that it is evaluating, one on each line. The parameter keeps it from
// evaluating them ahead.
template <class Story>
constexpr std::size_t end_trace(std::size_t n) {
    return n + sizeof(flawed_machine<Story::kind, Story>);
}

template <class Story, std::size_t Index, text Line>
constexpr std::size_t trace(std::size_t n) {
    if constexpr (Index + 1 == Story::line_count) {
        return end_trace<Story>(n);
    } else {
        return trace<Story, Index + 1, Story::template line<Index + 1>>(n);
    }
}

template <class Story>
struct told {
    using error = raised<trace<Story, 0, Story::template line<0>>(0)>;
};

#else

// Any other compiler shows the choices and the last line, as template arguments.
template <class Story>
struct told : flawed_machine<Story::kind, typename Story::choices,
                             shown<Story::template line<Story::line_count - 1>>> {};

#endif

}  // namespace foregone::detail
