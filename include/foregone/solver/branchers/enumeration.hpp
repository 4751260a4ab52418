/// Offers a variable's candidates one by one. Those of a range are tested a run at a time, so that
/// most never become a node.
#pragma once

#include <cstdint>

#include "../kernel/domains.hpp"
#include "../kernel/ranges.hpp"
#include "../kernel/space.hpp"
#include "../propagators/kinds.hpp"
#include "choices.hpp"

namespace foregone::detail::solver {

struct enumeration {
    /// Offers what the variable has at this node, testing `width` of a range at first.
    static constexpr void offer(const auto& m, auto& s, choice_point& point, auto& choices,
                                int width) {
        const int variable = point.variable;
        if (s.now.end[variable] != 0) {
            choices.at[choices.size++] =
                choice_of(s.now.low[variable], s.now.end[variable] - 1, width);
        } else {
            point.base = s.now.low[variable];
            point.rest = s.now.bits[variable];
            if (!s.eager) keep_due(m, s, point);
        }
    }

    /// Tests the next run of the top choice, at the node of its choice point.
    static constexpr void next_run(const auto& m, auto& s, choice_point& point, auto& choices) {
        choice& range = choices.at[choices.size - 1];
        const std::int64_t left = std::int64_t{range.high} - range.low + 1;
        const int width = range.width;
        point.base = range.low;
        if (left <= width) {
            --choices.size;
        } else {
            range = choice_of(point.base + width, range.high, width < 64 ? 2 * width : 64);
        }
        point.rest = allowed_among(m, s, point.variable, point.base,
                                   first_bits(left < width ? left : width));
        if (!s.eager) keep_due(m, s, point);
    }

private:
    template <class Model, class Space>
    static constexpr void keep_due([[maybe_unused]] const Model& m, [[maybe_unused]] Space& s,
                                   [[maybe_unused]] choice_point& point) {
        if constexpr (!Space::eager) {
            run r{Model::part_count, 0, 0, 0, 0};
            point.rest = part_of<kind::in_order, Space>::keep(
                m, s, r, values_from(m, s, point.variable, point.base), point.rest);
            s.meter.charge(r);
        }
    }
};

}  // namespace foregone::detail::solver
