/// Shrinks an unsolvable model on the host, in the very steps of model/explain/core.hpp, so that it
/// ends at the same rules and variables.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string>

#include "../../solver/state.hpp"
#include "meter.hpp"
#include "pieces.hpp"
#include "solver_run.hpp"

namespace foregone::detail::host {

template <class Model>
struct clash {
    selection_for<Model> part{};
    bool minimal = true;

    static clash of_rules(const Model& m, meter& shown) {
        clash found;
        for (clash before; found.shrink(m, 0, Model::rule_count, shown) && found.minimal &&
                           !std::equal(std::begin(before.part.dropped),
                                       std::end(before.part.dropped), found.part.dropped);)
            before = found;
        return found;
    }

    [[nodiscard]] clash of_variables(const Model& m, meter& shown) const {
        clash found = *this;
        found.shrink(m, Model::rule_count, Model::slot_count, shown);
        return found;
    }

    /// See `clash_marks`.
    [[nodiscard]] std::string marks() const {
        std::string kept;
        for (const bool dropped : part.dropped) kept += dropped ? '0' : '1';
        return minimal ? kept : "";
    }

private:
    /// A part can be far harder than the whole, and the answers should not wait for ever on their
    /// explanation. So each search has the model's budget, at about the host's speed.
    static constexpr std::uint64_t host_speed = 1000;

    /// Returns whether a rule was kept because another faulted without it.
    bool shrink(const Model& m, std::size_t first, std::size_t count, meter& shown) {
        if (count == 0 || !minimal) return false;
        solver_query<Model> smaller{solver::goal::any, part};
        smaller.most_nodes = std::min(m.max_nodes, UINT64_MAX / host_speed) * host_speed;
        std::fill_n(smaller.part.dropped + first, count, true);

        smaller.wait = patience::guessing;
        bool stalls = false;
        const solver_result result = smaller.run(m, shown, stalls);
        const bool sound = result.end == ending::done && result.mistake.kind == solver::fault::none;
        if (result.over_budget) return minimal = false;
        if (sound && !result.found) return part = smaller.part, false;
        if (count == 1) return !sound;
        const bool later = shrink(m, first + count / 2, count - count / 2, shown);
        return shrink(m, first, count / 2, shown) || later;
    }
};

}  // namespace foregone::detail::host
