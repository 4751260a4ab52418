/// Reads all that is data in a problem: a puzzle's board, or a model's domains, labels, formulas,
/// tables and maps. For a model with no lambda, that is the whole problem.
#pragma once

#include "../../solver/kinds.hpp"
#include "../../support/digest.hpp"
#include "../routes.hpp"

namespace foregone::detail {

/// The compiler reads this many entries of maps in about ten seconds.
inline constexpr std::int64_t most_map_entries = std::int64_t{1} << 17;

/// 1 if a model's maps are read whole. Larger ones are read at steps of this size.
template <class Model>
constexpr std::int64_t stride_in_maps([[maybe_unused]] const Model& m) {
    std::int64_t entries = 0;
    if constexpr (Model::has(solver::kind::tables))
        for (int k = 0; k != m.compound_count; ++k)
            if (const auto& c = m.compounds[k]; c.has_entries && c.variable >= 0)
                entries += m.domains[c.variable].size;
    return (entries - 1) / most_map_entries + 1;
}

/// A reading takes small steps, so that the compiler can pause between any two. `step` returns
/// false at the end.
template <class Problem>
struct tree_reading {
    digest seen;

    constexpr bool step([[maybe_unused]] const Problem& problem) {
        if constexpr (requires { fingerprinted(problem); }) seen.add(problem);
        return false;
    }
};

template <solved_as_model Problem>
struct tree_reading<Problem> {
    using model = typename Problem::lowered_model;

    static constexpr int parts = static_cast<int>(std::size(model::layout_type::facts));
    static constexpr std::size_t items_per_step = 16;

    digest seen;
    int list = -1;  ///< A part, or past those a table or map.
    std::size_t item = 0;
    std::int64_t stride = 1;

    constexpr bool step(const model& m) {
        bool more = false;
        if (list < 0) {
            read_shapes(m);
        } else if (list < parts) {
            int position = 0;
            m.for_each_declared([&](const auto& part) {
                if (position++ == list) more = this->read_part(part);
            });
        } else if constexpr (model::has(solver::kind::tables)) {
            if (list - parts == m.compound_count) return false;
            more = read_entries(m, list - parts);
        } else {
            return false;
        }
        item = more ? item + items_per_step : 0;
        list += more ? 0 : 1;
        return true;
    }

private:
    constexpr void read_shapes(const model& m) {
        stride = stride_in_maps(m);
        seen.add(m.max_nodes), seen.add(m.rule_names);
        for (const auto& facts : model::layout_type::facts)
            seen.add(facts.kind), seen.add(facts.declared);
        for (const auto& domain : m.domains)
            seen.add(domain.size), seen.add(domain.first), seen.add(domain.step);
        seen.add(m.reading);
        if constexpr (model::has(solver::kind::all_different))
            seen.add(m.group_of), seen.add(m.variable_of);
    }

    /// Calls `read(i)` for the items of this step. Returns whether more are left.
    constexpr bool read_some(std::size_t size, const auto& read) const {
        for (std::size_t i = item; i < size && i != item + items_per_step; ++i) read(i);
        return item + items_per_step < size;
    }

    template <class Part>
    constexpr bool read_part([[maybe_unused]] const Part& part) {
        bool more = false;
        if constexpr (requires { typename Part::stored; })
            seen.add(std::is_same_v<typename Part::stored, float>);
        if constexpr (requires { part.written; })
            more = read_some(std::size(part.written.steps),
                             [&](std::size_t i) { seen.add(part.written.steps[i]); });
        if constexpr (requires { requires is_std_array<typename Part::domain_type>; }) {
            more = read_some(part.domain.size(), [&](std::size_t i) { seen.add(part.domain[i]); });
        } else if constexpr (requires { part.domain; }) {
            seen.add(part.domain);
        }
        if constexpr (requires { part.labeller(std::int64_t{}); })
            more = read_some(Part::count,
                             [&](std::size_t i) {
                                 seen.add(part.labeller(static_cast<std::int64_t>(i)));
                             }) ||
                   more;
        return more;
    }

    constexpr bool read_entries(const model& m, int index) {
        const auto& c = m.compounds[index];
        const bool is_map = c.variable >= 0;
        // The elements of a list may all read one table.
        for (int earlier = 0; !is_map && c.has_entries && item == 0 && earlier != index; ++earlier)
            if (const auto& other = m.compounds[earlier];
                other.has_entries && other.part == c.part && other.source == c.source)
                return false;
        const std::int64_t size = !c.has_entries ? 0
                                  : is_map ? (m.domains[c.variable].size + stride - 1) / stride
                                           : std::int64_t{c.rows} * c.columns;
        return read_some(static_cast<std::size_t>(size), [&](std::size_t i) {
            const auto place = static_cast<std::int64_t>(i);
            const auto entry = m.entry(c, is_map ? m.code_in(c.variable, place * stride) : place);
            seen.hash = mixed(mixed(mixed(seen.hash, entry.top), entry.bottom),
                              static_cast<std::uint64_t>(8 * entry.exponent + 2 * entry.flaw +
                                                         (entry.negative ? 1 : 0)));
        });
    }
};

}  // namespace foregone::detail
