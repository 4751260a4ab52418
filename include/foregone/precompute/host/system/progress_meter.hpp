/// Shows the progress of a long search.
#pragma once

#include <cstddef>
#include <cstdio>
#include <string>

#include "light.hpp"

namespace foregone::detail::host {

class meter {
public:
    /// A search calls `tick` about once for this many nodes.
    static constexpr std::uint64_t nodes_per_tick = 1 << 14;

    /// With no title it shows nothing.
    std::string title;
    std::size_t subproblems = 1;
    std::size_t subproblems_done = 0;
    std::uint64_t nodes = 0;
    std::uint64_t states = 0;  ///< Of a machine.

    void tick(std::uint64_t more_nodes) {
        nodes += more_nodes;
        const std::int64_t seconds = (microseconds() - start_) / 1'000'000;
        if (title.empty() || seconds < next_line_) return;
        // Lines come less often as time goes on, so a search of hours leaves a short log.
        next_line_ = seconds + first_line + seconds / 8;
        std::string line = title + ": " + std::to_string(seconds) + " s";
        if (nodes != 0) line += ", " + std::to_string(nodes) + " nodes";
        if (states != 0) line += ", " + std::to_string(states) + " states";
        if (subproblems > 1)
            line += ", " + std::to_string(100 * subproblems_done / subproblems) +
                    "% of its subproblems";
        std::fprintf(stderr, "foregone: %s\n", line.c_str());
    }

private:
    static constexpr std::int64_t first_line = 2;  ///< In seconds.

    std::int64_t start_ = microseconds();
    std::int64_t next_line_ = first_line;
};

}  // namespace foregone::detail::host
