/// Applies the unary rules once and for all. What is left of a large domain goes to the store's
/// pool and is numbered afresh, which often makes it a mask.
#pragma once

#include "../../kernel/root.hpp"
#include "lambda_tests.hpp"

namespace foregone::detail::solver {

template <class Model, class Store>
struct root_filter : propagator<> {
    static constexpr propagator_traits traits{
        .urgency = Store::has_pool ? priority::setup : priority::never, .prepares = true};

    /// The most candidates of large domains to test before a search that may need few of them: some
    /// seconds' worth. Any further domain is tested as the search comes to it.
    static constexpr std::int64_t most_scanned = std::int64_t{1} << 17;

    int variable;
    std::int64_t position;
    int first_kept;  ///< In the pool.
    std::int64_t scanned;

    /// Tests up to 64 more candidates. The store has no `tested` rules yet, so only unary ones run.
    constexpr bool prepare(const Model& m, Store& s, run& r) {
        while (position == 0 && variable != Model::variable_count && !is_worth_filtering(m, s))
            ++variable;
        if (variable == Model::variable_count) return false;
        const initial_domain d = s.domain[variable];
        bit_set kept = keep_passing(m, s, r, s.values(m, variable, position),
                                    first_bits(d.size - position), cost::test);
        if (d.size <= 64) {
            open_domain(s, variable, d, kept);
        } else {
            if (position == 0) first_kept = s.pool.used;
            for (; kept != 0; kept &= kept - 1, r.cost += cost::test)
                s.pool.codes[s.pool.used++] =
                    s.code(m, variable, position + FOREGONE_DETAIL_LOWEST_BIT(kept));
            if ((position += 64) < d.size) return true;
            position = 0;
            scanned += d.size;
            open_domain(s, variable,
                        {s.pool.used - first_kept, first_kept, initial_domain::pooled});
        }
        for (int set = 0; set != Model::part_sets; ++set) s.reading[variable][set] &= ~m.unary[set];
        ++variable;
        return true;
    }

private:
    [[nodiscard]] constexpr bool is_worth_filtering(const Model& m, const Store& s) const {
        bit_set rules = 0;
        for (int set = 0; set != Model::part_sets; ++set)
            rules |= m.reading[variable][set] & s.now.active[set] & m.unary[set];
        const std::int64_t size = s.domain[variable].size;
        return rules != 0 && (size <= 64 || (size <= table_capacity - s.pool.used &&
                                             scanned + size <= most_scanned));
    }
};

}  // namespace foregone::detail::solver
