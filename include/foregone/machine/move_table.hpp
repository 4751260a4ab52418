/// The table of `next_move`. It has a row for each state that has a way to the goal, under an index
/// of lookup.hpp.
#pragma once

#include "../lookup/keys.hpp"
#include "../lookup/perfect_hash.hpp"
#include "distances.hpp"

namespace foregone::detail {

template <class Distance, class Choice>
struct best_move {
    Distance distance;
    Choice choice;  ///< Blank at the goal.
};

template <std::int64_t Least, std::uint64_t Greatest, class T, class... Wider>
constexpr auto first_that_holds() {
    if constexpr (sizeof...(Wider) == 0 || (fits<T>(Least) && fits<T>(Greatest)))
        return T{};
    else
        return first_that_holds<Least, Greatest, Wider...>();
}

/// For values of a `T` that run from `Least`, which is 0 or less, to `Greatest`.
template <class T, std::int64_t Least, std::uint64_t Greatest>
using narrowest =
    std::conditional_t<integer<T> && (sizeof(T) > 1),
                       decltype(first_that_holds<Least, Greatest, std::uint8_t, std::int8_t,
                                                 std::uint16_t, std::int16_t, std::int32_t,
                                                 std::conditional_t<integer<T>, T, int>>()),
                       T>;

/// What the types of a table must hold.
struct move_bounds {
    std::uint64_t distance = 0;
    std::int64_t least_choice = 0;
    std::uint64_t greatest_choice = 0;

    template <class Choice>
    constexpr void include(std::uint64_t far, [[maybe_unused]] const Choice& choice) {
        if (far > distance) distance = far;
        if constexpr (integer<Choice>) {
            if (choice > 0 && static_cast<std::uint64_t>(choice) > greatest_choice)
                greatest_choice = static_cast<std::uint64_t>(choice);
            if (choice <= 0 && static_cast<std::int64_t>(choice) < least_choice)
                least_choice = static_cast<std::int64_t>(choice);
        }
    }
};

template <class M, move_bounds Bounds>
struct move_for {
    using distance = narrowest<std::uint32_t, 0, Bounds.distance>;
    using choice = narrowest<choice_t<M>, Bounds.least_choice, Bounds.greatest_choice>;
    using type = best_move<distance, choice>;
};

template <class Key>
struct key_bytes {
    std::uint8_t at[encoded_bytes<Key>];
};

template <class Key>
constexpr key_bytes<Key> bytes_of_key(const Key& key) {
    std::uint64_t words[(encoded_bytes<Key> + 7) / 8]{};
    encode_into<0>(words, key);
    key_bytes<Key> bytes{};
    for (std::size_t i = 0; i != encoded_bytes<Key>; ++i)
        bytes.at[i] = static_cast<std::uint8_t>(words[i / 8] >> i % 8 * 8);
    return bytes;
}

/// The states come nearest first.
template <const auto& M, auto Test>
struct move_source {
    static constexpr const auto& found() { return finished<distances<M, Test>>(); }
    static constexpr std::size_t size = found().reached;
    using choice = choice_t<type_of<M>>;

    static constexpr auto chunk(std::size_t first, std::size_t end) {
        chunk_array<best_move<std::uint32_t, choice>> moves{};
        for (const auto& all = found(); first != end; ++first)
            if (const std::uint32_t state = all.queue.at[first]; all.of.at[state] != 0)
                moves.at[first % rows_per_chunk] = {
                    all.of.at[state],
                    choice_at(M, whole_graph<M>::pages().state_at(state), all.ordinal.at[state])};
        return moves;
    }
};

template <const auto& M, auto Test>
struct key_source {
    static constexpr std::size_t size = move_source<M, Test>::size;

    static constexpr auto chunk(std::size_t first, std::size_t end) {
        chunk_array<key_bytes<key_t<type_of<M>>>> keys{};
        for (const auto& all = move_source<M, Test>::found(); first != end; ++first)
            keys.at[first % rows_per_chunk] =
                bytes_of_key(key_of(M, whole_graph<M>::pages().state_at(all.queue.at[first])));
        return keys;
    }
};

template <class Source>
inline constexpr move_bounds bounds_of = [] {
    move_bounds all;
    for (const auto& one : joined_chunks<Source>.at) all.include(one.distance, one.choice);
    return all;
}();

template <const auto& M, auto Test>
class move_table {
    using source = move_source<M, Test>;
    using key = key_bytes<key_t<type_of<M>>>;

    /// The rows of the index.
    struct keys_of_rows {
        using keys = key_set<key, key_reader<key, &key::at>>;
        static constexpr std::size_t size = source::size;
        static constexpr const key* rows() { return joined_chunks<key_source<M, Test>>.at; }
    };

public:
    using value_type = typename move_for<type_of<M>, bounds_of<source>>::type;

    /// Null if the state is unreachable, or has no way to the goal.
    [[nodiscard]] static constexpr const value_type* find(const state_t<type_of<M>>& state) {
        const std::size_t at = row_finder<keys_of_rows>::find(
            [](std::size_t i) -> const key& { return keys_of_rows::rows()[i]; },
            bytes_of_key(key_of(M, state)).at);
        return at != size() ? moves.at + at : nullptr;
    }

    [[nodiscard]] static constexpr std::size_t size() { return source::size; }

private:
    static constexpr auto moves = [] {
        plain_array<value_type, source::size> all{};
        for (value_type* to = all.at; const auto& one : joined_chunks<source>.at)
            *to++ = {static_cast<decltype(to->distance)>(one.distance),
                     static_cast<decltype(to->choice)>(one.choice)};
        return all;
    }();
};

}  // namespace foregone::detail
