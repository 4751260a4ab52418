/// The rows of a *solved* node, which are all the ways to complete its open variables. The current
/// row is in the store's `value` and `candidate`.
#pragma once

#include "space.hpp"

namespace foregone::detail::solver {

/// A count stops here, and is then known only to be too large.
inline constexpr std::uint64_t countless = UINT64_MAX;

constexpr std::uint64_t times(std::uint64_t a, std::uint64_t b) {
    return (a | b) >> 32 != 0 && a != 0 && b > countless / a ? countless : a * b;
}

/// Takes the first row of a node that needs no choice. Returns whether the propagators accept it.
template <any_space Space>
constexpr bool first_row(const any_model auto& m, Space& whole) {
    typename Space::store_type& s = whole;
    for (int i = 0, end = s.scope_size; i != end; ++i)
        if (const int v = s.scope[i]; s.now.mask[v] != 0)
            s.value[v] = s.code(m, v, s.candidate[v] = s.least(v));
    s.meter.work += cost::choice + cost::turn * s.scope_size;
    return whole.template call_hooks<&propagator_traits::confirms>(
        [&m = m, &s = s](auto& hooked, run& own_run, auto&... partners) {
            return hooked.confirm(m, s, own_run, partners...);
        });
}

/// Moves on to the next row, as an odometer does. Returns false after the last.
constexpr bool next_row(const any_model auto& m, any_store auto& s) {
    for (int i = s.scope_size; i-- != 0;) {
        const int v = s.scope[i];
        if (s.now.mask[v] == 0) continue;
        std::int64_t& c = s.candidate[v];
        const bool wraps = c == s.greatest(v);
        if (wraps) {
            c = s.least(v);
        } else if (++c; s.now.end[v] == 0) {
            c += FOREGONE_DETAIL_LOWEST_BIT(s.now.mask[v] >> (c - s.now.base[v]));
        }
        s.value[v] = s.code(m, v, c);
        if (!wraps) return true;
    }
    return false;
}

constexpr std::uint64_t rows_in_node(const any_store auto& s) {
    std::uint64_t rows = 1;
    for (int i = 0, end = s.scope_size; i != end; ++i)
        if (s.now.mask[s.scope[i]] != 0)
            rows = times(rows, static_cast<std::uint64_t>(s.size(s.scope[i])));
    return rows;
}

/// Whether a row of this node can come before the incumbent.
constexpr bool may_precede(const any_store auto& s) {
    for (int i = 0; i != s.scope_size; ++i)
        if (const int v = s.scope[i]; s.least(v) != s.incumbent_candidate[v])
            return s.least(v) < s.incumbent_candidate[v];
    return false;
}

}  // namespace foregone::detail::solver
