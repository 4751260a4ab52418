/// The search for boards with given and blocked squares: most constrained row first, with forward
/// checking, and yet in lexicographic order. See docs/queens-method.md.
///
/// The size is a value here, so a program that handles all 32 sizes holds one copy of this code.
#pragma once

#include "../problem/general_search.hpp"
#include "board.hpp"

namespace foregone::detail {

constexpr std::uint32_t low_bits(std::size_t n) {
    return static_cast<std::uint32_t>((std::uint64_t{1} << n) - 1);
}

/// Where queens may stand.
struct open_squares {
    unsigned size = 0;
    std::uint32_t in_row[max_board_size]{};
    bool wraps = false;  ///< Diagonals continue at the opposite edge.
};

using any_board = board<max_board_size>;

/// A problem on the general engine, below the queens of `prefix` in its first `fixed` rows.
struct most_constrained_first {
    struct state {
        any_board queens;
        std::uint32_t empty_rows;
        std::uint32_t columns;
        std::uint64_t falling;  ///< Bit `31 + column - row`.
        std::uint64_t rising;   ///< Bit `column + row`.
        unsigned row;           ///< The empty row with the fewest free squares,
        std::uint32_t options;  ///< and those squares.
    };
    static constexpr std::size_t max_depth = max_board_size;

    open_squares open;
    any_board prefix;
    unsigned fixed;

    [[nodiscard]] constexpr state start() const {
        state s = with_prefix();
        pick_row(s);
        return s;
    }
    [[nodiscard]] static constexpr auto choices(const state& s) { return bit_indices{s.options}; }
    constexpr void choose(state& s, int column) const {
        place(s, s.row, static_cast<unsigned>(column));
        pick_row(s);
    }
    [[nodiscard]] static constexpr bool done(const state& s) { return s.empty_rows == 0; }
    [[nodiscard]] static constexpr const any_board& solution(const state& s) { return s.queens; }

    /// The free squares of the first row below the prefix.
    [[nodiscard]] constexpr std::uint32_t next_row_options() const {
        return free_squares(with_prefix(), fixed);
    }

private:
    [[nodiscard]] constexpr state with_prefix() const {
        state s{};
        s.empty_rows = low_bits(open.size);
        for (unsigned row = 0; row != fixed; ++row) place(s, row, prefix.columns[row]);
        return s;
    }

    constexpr void place(state& s, unsigned row, unsigned column) const {
        s.queens.columns[row] = static_cast<std::uint8_t>(column);
        s.empty_rows ^= std::uint32_t{1} << row;
        s.columns |= std::uint32_t{1} << column;
        s.falling |= std::uint64_t{1} << (31 + column - row);
        s.rising |= std::uint64_t{1} << (column + row);
        if (open.wraps) {
            s.falling |= s.falling << open.size | s.falling >> open.size;
            s.rising |= s.rising << open.size | s.rising >> open.size;
        }
    }

    /// Forward checking, of rows and of columns: one with no free square ends the path. A column
    /// with a single free square is as constrained as a row can be, so its queen goes there.
    constexpr void pick_row(state& s) const {
        const std::uint32_t columns = low_bits(open.size) & ~s.columns;
        const std::uint64_t falling = ~s.falling;
        const std::uint64_t rising = ~s.rising;
        std::uint32_t once = 0;   // Columns with a free square,
        std::uint32_t twice = 0;  // and with two.
        int fewest = 33;
        for (std::uint32_t rows = s.empty_rows; rows != 0 && fewest != 0; rows &= rows - 1) {
            const int row = FOREGONE_DETAIL_LOWEST_BIT(rows);
            // free_squares, written out to spare a call for every row of every node.
            const std::uint32_t free = open.in_row[row] & columns &
                                       static_cast<std::uint32_t>(falling >> (31 - row)) &
                                       static_cast<std::uint32_t>(rising >> row);
            twice |= once & free, once |= free;
            if (FOREGONE_DETAIL_BIT_COUNT(free) < fewest) {
                fewest = FOREGONE_DETAIL_BIT_COUNT(free);
                s.row = static_cast<unsigned>(row);
                s.options = free;
            }
        }

        if (once != columns) {
            s.options = 0;
        } else if (fewest > 1 && twice != columns) {
            const std::uint32_t lonely = columns & ~twice;
            s.options = lonely & (0U - lonely);
            for (std::uint32_t rows = s.empty_rows; (free_squares(s, s.row) & s.options) == 0;
                 rows &= rows - 1) {
                s.row = static_cast<unsigned>(FOREGONE_DETAIL_LOWEST_BIT(rows));
            }
        }
    }

    [[nodiscard]] constexpr std::uint32_t free_squares(const state& s, unsigned row) const {
        return open.in_row[row] & ~s.columns &
               ~static_cast<std::uint32_t>(s.falling >> (31 - row) | s.rising >> row);
    }
};

/// Produces the solutions in batches. When order matters and a search finds more than one batch, it
/// is dropped, and each square of the next row is searched by itself, from left to right.
template <purpose Purpose>
struct completions {
    static constexpr bool ordered = Purpose == purpose::all || Purpose == purpose::first;
    static constexpr std::size_t capacity = Purpose == purpose::all ? 64 : 1;

    /// A node looks at every empty row, so it counts as several of the engine's.
    static constexpr std::size_t node_weight = 3;

    depth_first<most_constrained_first> probe{};
    any_board prefix{};
    std::uint32_t untried[max_board_size]{};  ///< For each row of the prefix.
    unsigned fixed = 0;
    any_board batch[capacity]{};
    std::size_t size = 0;
    bool ready = false;  ///< The batch is complete. Empty it before searching on.
    bool exhausted = false;

    /// Searches until a batch is ready or `fuel` is gone. Returns the work done, in nodes.
    constexpr std::size_t search(const open_squares& open, std::size_t fuel) {
        const most_constrained_first problem{open, prefix, fixed};
        // Setting the prefix up costs about as much as a node for each four of its rows.
        const std::size_t setup = probe.started ? 0 : 1 + fixed / 4;
        bool overflowed = false;
        auto add = [&](const any_board& solution) {
            overflowed = size == capacity;
            if (!overflowed) insert(solution);
            return ordered && !overflowed;
        };
        const progress made = probe.advance(problem, fuel / node_weight + 1, add);

        const bool finished = made.status == walk_status::finished;
        if (overflowed) {
            size = 0;
            untried[fixed++] = problem.next_row_options();
        }
        if (overflowed || finished) next_prefix();
        ready = finished || !ordered;
        return (setup + made.nodes) * node_weight;
    }

private:
    constexpr void insert(const any_board& solution) {
        std::size_t low = 0;
        for (std::size_t high = size; low != high;) {
            if (const std::size_t middle = (low + high) / 2; batch[middle] < solution) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        for (std::size_t i = size++; i != low; --i)
            batch[i] = FOREGONE_DETAIL_SIBLING(batch[i - 1]);
        batch[low] = solution;
    }

    constexpr void next_prefix() {
        while (fixed != 0 && untried[fixed - 1] == 0) --fixed;
        exhausted = fixed == 0;
        if (exhausted) return;
        std::uint32_t& rest = untried[fixed - 1];
        prefix.columns[fixed - 1] = static_cast<std::uint8_t>(FOREGONE_DETAIL_LOWEST_BIT(rest));
        rest &= rest - 1;
        probe.restart();
    }
};

/// The walk for a problem of size `N` that has `open_squares squares() const`.
template <std::size_t N, purpose Purpose>
struct completion_walk {
    using bare = completion_walk;

    completions<Purpose> source{};
    std::size_t delivered = 0;

    constexpr progress advance(const auto& problem, std::size_t fuel, auto& visit) {
        const open_squares open = problem.squares();
        if (open.size == 0) return {walk_status::finished, 0};
        for (std::size_t nodes = 0;; nodes += source.search(open, fuel - nodes)) {
            if (source.ready) {
                while (delivered != source.size) {
                    if (!visit(narrow(source.batch[delivered++])))
                        return {walk_status::paused, nodes};
                }
                source.size = delivered = 0;
                source.ready = false;
            }
            if (source.exhausted) return {walk_status::finished, nodes};
            if (nodes >= fuel) return {walk_status::paused, nodes};
        }
    }

    static constexpr board<N> narrow(const any_board& found) {
        board<N> b{};
        for (std::size_t row = 0; row != N; ++row) b.columns[row] = found.columns[row];
        return b;
    }
};

}  // namespace foregone::detail
