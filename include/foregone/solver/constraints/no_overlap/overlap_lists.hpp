/// The operands of a `no_overlap`.
#pragma once

namespace foregone::detail::solver {

/// Which of a `no_overlap`'s lists are the resources and the periods, or 0. A compound has this in
/// its `columns`.
struct overlap_lists {
    int resources;
    int periods;

    static constexpr overlap_lists of(int columns) { return {columns / 4, columns % 4}; }
    [[nodiscard]] constexpr int columns() const { return 4 * resources + periods; }
    [[nodiscard]] constexpr int count() const {
        return 2 + (resources != 0 ? 1 : 0) + (periods != 0 ? 1 : 0);
    }
};

}  // namespace foregone::detail::solver
