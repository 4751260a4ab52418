/// The tables and the user's functions that a formula carries beside its steps.
///
/// Each type has their `count`, the `room` that their entries would take, and
/// `entry<Layout>(source, element, index, values)`. `index` is for a table, and a function reads
/// its variable's `element` from `values`. `calls<Layout>` is the `call_list` of the functions.
#pragma once

#include "../parts/lambda_arguments.hpp"
#include "step.hpp"

namespace foregone::detail {

/// More than is ever kept, so that no sum overflows.
constexpr int bounded_room(std::int64_t room) {
    constexpr int most = static_cast<int>(addressable(std::uint64_t{1} << 20, 64));
    return room < most ? static_cast<int>(room) : most;
}

struct no_sources {
    static constexpr int count = 0;
    static constexpr int room = 0;

    template <class Layout>
    using calls = call_list<>;
};

template <class First, class Second>
struct two_sources {
    static constexpr int count = First::count + Second::count;
    static constexpr int room = bounded_room(First::room + Second::room);

    template <class Layout>
    using calls =
        call_list<typename First::template calls<Layout>, typename Second::template calls<Layout>>;

    First head;
    Second tail;

    template <class Layout>
    [[nodiscard]] constexpr literal entry(int source, int element, std::int64_t index,
                                          const auto& values) const {
        return source < First::count
                   ? head.template entry<Layout>(source, element, index, values)
                   : tail.template entry<Layout>(source - First::count, element, index, values);
    }
};

template <int Count, class Each>
struct many_sources {
    static constexpr int count = Count * Each::count;
    static constexpr int room = bounded_room(std::int64_t{Count} * Each::room);

    template <class Layout>
    using calls = typename Each::template calls<Layout>;

    Each each[Count];

    template <class Layout>
    [[nodiscard]] constexpr literal entry(int source, int element, std::int64_t index,
                                          const auto& values) const {
        return each[source / Each::count].template entry<Layout>(source % Each::count, element,
                                                                 index, values);
    }
};

constexpr no_sources joined() { return {}; }

template <class First, class... Rest>
constexpr auto joined([[maybe_unused]] const First& head, [[maybe_unused]] const Rest&... rest) {
    if constexpr ((0 + ... + Rest::count) == 0) {
        return head;
    } else if constexpr (First::count == 0) {
        return joined(rest...);
    } else {
        return two_sources<First, decltype(joined(rest...))>{head, joined(rest...)};
    }
}

template <class... Sources>
using joined_t = decltype(joined(std::declval<const Sources&>()...));

/// A copy of a constant array, or of a matrix row by row, for so many terms.
template <class T, int Size, int Readers>
struct table_source {
    static constexpr int count = 1;
    static constexpr int room = bounded_room(std::int64_t{Size} * Readers);

    template <class Layout>
    using calls = call_list<>;

    std::array<T, Size> cells;

    template <class Layout>
    [[nodiscard]] constexpr literal entry(int /*source*/, int /*element*/, std::int64_t index,
                                          const auto& /*values*/) const {
        return literal_for(
            cells.data()[index]);  // NOLINT(*-simplify-subscript-expr): it is quicker.
    }
};

template <text Name, class Argument, class Function, int Room>
struct map_source {
    static constexpr int count = 1;
    static constexpr int room = Room;

    /// A model with no such variable has a mistake, and never asks for an entry.
    template <class Layout>
    static constexpr bool is_declared() {
        if constexpr (constexpr reference own = Layout::template find<Name>; own.count != 0)
            return std::is_same_v<typename Layout::template part_at<own.position>::argument,
                                  Argument>;
        return false;
    }

    template <class Layout>
    static constexpr auto call_in() {
        if constexpr (constexpr reference own = Layout::template find<Name>;
                      is_declared<Layout>()) {
            return call_on_element<Function, from_index<own.count>,
                                   from_variables<Layout, true, own>>{};
        } else {
            return call_list<>{};
        }
    }

    template <class Layout>
    struct calls : decltype(call_in<Layout>()) {};

    Function f;

    template <class Layout>
    [[nodiscard]] constexpr literal entry(int /*source*/, [[maybe_unused]] int element,
                                          std::int64_t /*index*/,
                                          [[maybe_unused]] const auto& values) const {
        if constexpr (is_declared<Layout>())
            return literal_for(mapped<Function, const Argument&>(
                f, element,
                values.template get<Layout, Layout::template find<Name>>(
                    static_cast<std::size_t>(element))));
        return {0, 1, 0, false, literal::not_finite};
    }
};

}  // namespace foregone::detail
