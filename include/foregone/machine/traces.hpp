/// The shortest way to a state of a search, and what the errors tell of a search.
#pragma once

#include "../lookup/chunks.hpp"
#include "breadth_first.hpp"
#include "growth.hpp"
#include "trace_error.hpp"

namespace foregone::detail {

/// Calls `use(edge)` for each transition on the way to a state, from the last.
template <class State>
constexpr void walk_back(const page<State>* at, std::uint32_t number, const auto& use) {
    for (std::uint64_t edge = 0; number != 0; number = edge >> number_bits & number_mask)
        at = at->first > number ? at->holding(number) : at,
        use(edge = at->found_by[number - at->first]);
}

/// The way to state `Last`, which is in the slices up to `Index`. It is a source of chunks of its
/// choices.
template <const auto& M, std::size_t Index, std::uint32_t Last>
struct way_to {
    static constexpr std::size_t length = [] {
        std::size_t steps = 0;
        return walk_back(&page_of<M, Index>, Last, [&steps](std::uint64_t /*edge*/) { ++steps; }),
               steps;
    }();

    static constexpr std::size_t size() { return length; }

    static constexpr const auto& state(std::size_t step) {
        return page_of<M, Index>.state_at(
            step == length ? Last : source_of_edge(edges<>.at[length - 1 - step]));
    }

    static constexpr auto choice(std::size_t step) {
        return choice_at(M, state(step), ordinal_of_edge(edges<>.at[length - 1 - step]));
    }

private:
    template <class = void>
    static constexpr auto edges = [] {
        plain_array<std::uint64_t, length> all{};
        std::uint64_t* to = all.at;
        return walk_back(&page_of<M, Index>, Last, [&to](std::uint64_t edge) { *to++ = edge; }),
               all;
    }();
};

/// Text that cuts a line short at a length that an error can show.
struct story_text {
    static constexpr std::size_t most_lines = shown_first + shown_last + 3;
    static constexpr std::size_t step_width = 150;
    static constexpr std::size_t state_width = 800;

    char chars[most_lines * step_width + 2 * state_width]{};
    std::size_t starts[most_lines + 1]{};
    std::size_t line_count = 0;
    std::size_t size = 0;

    constexpr void operator()(char letter) {
        const std::size_t start = starts[line_count];
        const bool is_step = chars[start] >= '0' && chars[start] <= '9';
        if (letter == '\n') {
            starts[++line_count] = size;
        } else if (size - start != (is_step ? step_width : state_width)) {
            chars[size++] = letter;
        } else {
            chars[size - 1] = chars[size - 2] = chars[size - 3] = '.';
        }
    }
};

template <const story_text& Text>
struct story_lines {
    static constexpr std::size_t line_count = Text.line_count;

    template <std::size_t Index>
    static constexpr auto line =
        text_of<Text.starts[Index + 1] - Text.starts[Index]>(std::string_view{
            Text.chars + Text.starts[Index], Text.starts[Index + 1] - Text.starts[Index]});
};

inline constexpr std::size_t most_shown_steps = shown_first + shown_last;

constexpr std::size_t shown_step(std::size_t place, std::size_t length) {
    return place < shown_first || length <= most_shown_steps ? place
                                                             : length - most_shown_steps + place;
}

/// The enumerators that a trace shows, which are all that need a name.
template <const auto& M, class Way>
inline constexpr auto enumerators_on = [] {
    std::array<std::uint64_t, 64> codes{};
    std::size_t count = 1;
    const auto add = [&]<class Leaf>([[maybe_unused]] Leaf leaf) {
        if constexpr (std::is_enum_v<Leaf>) {
            std::size_t i = 0;
            while (i != count && codes[i] != leaf_code(leaf)) ++i;
            if (i == count && count != codes.size()) codes[count++] = leaf_code(leaf);
        }
    };
    for_each_leaf(shown_state(M, Way::state(0)), add);
    for (std::size_t place = Way::length < most_shown_steps ? Way::length : most_shown_steps;
         place-- != 0;)
        for_each_leaf(Way::choice(shown_step(place, Way::length)), add),
            for_each_leaf(shown_state(M, Way::state(shown_step(place, Way::length) + 1)), add);
    return codes;
}();

template <const auto& M, class Way>
inline constexpr story_text trace_text = [] {
    story_text put;
    return write_trace<speller<enumerators_on<M, Way>>>(put, M, Way{}), put;
}();

template <auto...>
struct after_choices;
template <std::size_t>
struct after_steps;

/// A choice that is no number is left out.
template <class Way, std::size_t... Place>
auto* name_choices(std::index_sequence<Place...> /*shown*/) {
    if constexpr (numeric<decltype(Way::choice(0))>) {
        return static_cast<type_pack<after_steps<Way::length>, after_choices<Way::choice(shown_step(
                                                                   Place, Way::length))...>>*>(
            nullptr);
    } else {
        return static_cast<after_steps<Way::length>*>(nullptr);
    }
}

template <const auto& M, std::size_t Index, std::uint32_t Last, int Flaw>
struct path : story_lines<trace_text<M, way_to<M, Index, Last>>> {
    static constexpr flaw kind{Flaw};  // As a number it takes less of each line.
    using way = way_to<M, Index, Last>;
    using choices = decltype(name_choices<way>(
        std::make_index_sequence<(way::length < most_shown_steps ? way::length
                                                                 : most_shown_steps)>{}));
};

template <const auto& M, std::size_t Index>
inline constexpr story_text growth_text = [] {
    story_text put;
    const auto& pages = page_of<M, Index>;
    write_growth(put, M, pages.end,
                 [&pages](std::uint32_t number) -> const auto& { return pages.state_at(number); });
    write_text(put, ", in "), write_digits(put, pages.end), write_text(put, " states\n");
    return put;
}();

template <const auto& M, std::size_t Index>
struct growth_of : story_lines<growth_text<M, Index>> {
    static constexpr flaw kind = flaw::endless;
    using choices = void;
};

}  // namespace foregone::detail
