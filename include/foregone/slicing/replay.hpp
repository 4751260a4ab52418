/// A walk that searches nothing, and visits rows that are known.
#pragma once

#include <cstddef>

#include "../problem/walk.hpp"

namespace foregone::detail {

/// `Rows` is a place among them, and holds no pointers. `open(problem)` returns what it reads
/// during one slice, which `has_next` and `take` get. `take` counts the nodes that its row costs.
template <class Rows>
struct replay {
    using bare = replay;

    Rows rows{};

    constexpr progress advance(const auto& problem, std::size_t fuel, auto&& visit) {
        const auto& source = Rows::open(problem);
        std::size_t nodes = 0;
        for (bool wanted = true; rows.has_next(source); wanted = visit(rows.take(source, nodes)))
            if (!wanted || nodes >= fuel) return {walk_status::paused, nodes};
        return {walk_status::finished, nodes};
    }
};

}  // namespace foregone::detail
