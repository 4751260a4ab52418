/// A walk that searches nothing, and visits rows that are known.
#pragma once

#include "walk.hpp"

namespace foregone::detail {

/// `Rows` is a place among them, and holds no pointers. Its `take` counts the nodes that a row
/// costs.
template <class Rows>
struct replay {
    using bare = replay;

    Rows rows{};

    constexpr progress advance(const auto& problem, std::size_t fuel, auto&& visit) {
        std::size_t nodes = 0;
        for (bool wanted = true; rows.has_next(); wanted = visit(rows.take(problem, nodes)))
            if (!wanted || nodes >= fuel) return {walk_status::paused, nodes};
        return {walk_status::finished, nodes};
    }
};

}  // namespace foregone::detail
