/// The entries of a model's tables and maps, as doubles. They are fetched once, as far as there is
/// room, since a fetch goes through several calls.
#pragma once

#include "network.hpp"

namespace foregone::detail::solver {

namespace cost {
/// Fetching an entry: a call through a pointer, the user's function, and the conversion.
inline constexpr std::int64_t fetch = 8 * test;
}  // namespace cost

/// For a map, `index` is a candidate of its variable.
constexpr double fetch_entry(const any_model auto& m, any_store auto& s, run& r, const compound& c,
                             std::int64_t index) {
    const literal entry = m.entry(c, c.variable < 0 ? index : s.code(m, c.variable, index));
    r.cost += cost::fetch;
    if (entry.flaw == literal::none) return entry.roughly();
    s.mistake = {entry.flaw == literal::not_finite ? fault::not_finite : fault::too_wide, c.part};
    return 0;
}

template <class Model>
struct entry_cache {
    /// Each slice copies it.
    static constexpr int most_entries = static_cast<int>(addressable(std::uint64_t{1} << 16, 64));
    static constexpr int capacity = Model::size_type::items_of(kind::tables) < most_entries
                                        ? Model::size_type::items_of(kind::tables)
                                        : most_entries;

    struct table {
        int start;  ///< From 1, or 0 if it is not kept.
        double least;
        double greatest;
    };

    table tables[Model::most_terms];
    double entries[capacity + 1];
    int used;
    int next;  ///< The compound that is being fetched,
    int done;  ///< and how far.

    /// Fetches a few more. Returns false when there were none.
    constexpr bool fill(const Model& m, any_store auto& s, run& r) {
        for (; next != m.compound_count; ++next, done = 0) {
            const compound& c = m.compounds[next];
            if (!c.has_entries || c.part >= Model::part_count) continue;
            const std::int64_t size =
                c.variable < 0 ? std::int64_t{c.rows} * c.columns : s.domain[c.variable].size;
            if (done == size || (done == 0 && size > capacity - used)) continue;
            table& t = tables[next];
            if (done == 0) t.start = used + 1;
            r.rule = c.part;
            for (const int end = done + 64; done != end && done != size; ++done) {
                const double entry = entries[++used] = fetch_entry(m, s, r, c, done);
                if (done == 0 || entry < t.least) t.least = entry;
                if (done == 0 || entry > t.greatest) t.greatest = entry;
            }
            return true;
        }
        return false;
    }

    /// Null if they are not kept.
    [[nodiscard]] constexpr const double* of(int which) const {
        return tables[which].start == 0 ? nullptr : entries + tables[which].start;
    }
};

}  // namespace foregone::detail::solver
