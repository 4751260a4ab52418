/// What comes before the first choice: which parts and variables a search has, filtering each
/// domain by its unary rules, and posting the propagators.
#pragma once

#include <cstdint>
#include <type_traits>

#include "../../support/intrinsics.hpp"
#include "domains.hpp"
#include "meter.hpp"
#include "outline.hpp"
#include "propagator.hpp"
#include "ranges.hpp"
#include "space.hpp"

namespace foregone::detail::solver {

/// Which rules, and then which variables, a search for a clash has dropped.
template <int Rules, int Variables>
struct selection {
    bool dropped[Rules + Variables];
};

template <class Model>
using selection_for = selection<Model::rule_count, Model::variable_count>;

/// Fills in the rules and variables of a search. A rule goes with any variable that it names,
/// unless it is in pieces. With `only_read`, a variable goes with the last rule that reads it.
template <class Model>
constexpr void select(const Model& m, const selection_for<Model>& part, bool only_read,
                      bit_set* active, bool* absent) {
    bit_set lasting[Model::part_sets]{};
    for (int set = 0; set != Model::part_sets; ++set) active[set] = 0;
    for (int rule = 0; rule != Model::rule_count; ++rule) {
        if (!part.dropped[rule]) active[rule / 64] |= one << rule % 64;
        if (m.shapes[rule].in_pieces) lasting[rule / 64] |= one << rule % 64;
    }
    for (int variable = 0; variable != Model::variable_count; ++variable)
        if ((absent[variable] = part.dropped[Model::rule_count + variable]))
            for (int set = 0; set != Model::part_sets; ++set)
                active[set] &= ~m.naming[variable][set] | lasting[set];
    for (int variable = 0; only_read && variable != Model::variable_count; ++variable) {
        bit_set readers = 0;
        for (int set = 0; set != Model::part_sets; ++set)
            readers |= m.touching[variable][set] & active[set];
        if (readers == 0 && m.domains[variable].size != 0) absent[variable] = true;
    }
}

/// Gives a variable all the candidates of its domain.
constexpr void open_domain(auto& s, int variable) {
    const std::int64_t size = s.domain[variable].size;
    s.now.bits[variable] = size == 0 ? 0 : first_bits(size);
    if (size > 64 || s.now.end[variable] != 0) s.now.end[variable] = size > 64 ? size : 0;
}

/// Returns false if a domain is empty.
template <class Model, class Space>
constexpr bool open_domains(const Model& m, Space& s) {
    for (int variable = 0; variable != Model::variable_count; ++variable) {
        if ((s.domain[variable] = m.domains[variable]).size == 0) return false;
        open_domain(s, variable);
    }
    for (int part = 0; part != Model::part_count; ++part) {
        const part_shape& shape = m.shapes[part];
        s.now.unfixed[part] = shape.named;
        if (part < Model::rule_count &&
            (Space::immediate_kinds >> static_cast<int>(shape.kind) & 1) != 0) {
            bit_set& parts = shape.is_unary ? s.unary[part / 64] : s.woken[part / 64];
            parts |= one << part % 64;
        }
    }
    return true;
}

/// Applies the unary rules once and for all. What is left of a large domain goes to the pool and is
/// numbered afresh, which often makes it a mask.
struct root_filter {
    /// The most candidates of large domains to test before a search that may need few of them: some
    /// seconds' worth. Past it, they are tested in their turn.
    static constexpr std::int64_t most_scanned = std::int64_t{1} << 17;

    int variable;
    std::int64_t position;
    int first_kept;  ///< In the pool.
    std::int64_t scanned;

    /// Tests up to 64 more candidates. Returns false when there were none.
    template <class Model>
    constexpr bool step(const Model& m, auto& s) {
        if (variable == Model::variable_count) return false;
        initial_domain& d = s.domain[variable];
        if (d.size <= 64) {
            s.now.bits[variable] = allowed_among(m, s, variable, 0, s.now.bits[variable], true);
            return s.filtered[variable++] = true;
        }
        if (position == 0) {
            bit_set rules = 0;
            for (int set = 0; set != Model::part_sets; ++set)
                rules |= m.touching[variable][set] & s.now.active[set] & s.unary[set];
            if (rules == 0 || d.size > table_capacity - s.pool.used ||
                scanned + d.size > most_scanned)
                return ++variable, true;
            scanned += d.size;
            first_kept = s.pool.used;
        }
        for (bit_set kept =
                 allowed_among(m, s, variable, position, first_bits(d.size - position), true);
             kept != 0; kept &= kept - 1, s.meter.work += cost::test)
            s.pool.codes[s.pool.used++] =
                code_of(m, s, variable, position + FOREGONE_DETAIL_LOWEST_BIT(kept));
        if ((position += 64) < d.size) return true;
        position = 0;
        d = {s.pool.used - first_kept, first_kept, initial_domain::pooled};
        open_domain(s, variable);
        return s.filtered[variable++] = true;
    }
};

/// Has a propagator take one more step of its preparation. Returns false when none has any left.
template <class Model>
constexpr bool prepare_some(const Model& m, auto& s) {
    return !s.all_propagators([&m = m, &s = s]([[maybe_unused]] auto& p) {
        run r{Model::part_count, 0, 0, 0, 0};
        bool busy = false;
        if constexpr (requires { p.prepare(m, s, r); })
            busy = p.prepare(m, s, r), s.meter.charge(r);
        return !busy;
    });
}

template <class Model, manner M, class I, kind... Deferred, class C>
constexpr void wake_deferred([[maybe_unused]] const Model& m,
                             [[maybe_unused]] space<Model, M, I, kinds<Deferred...>, C>& s) {
    for (int variable = 0; variable != Model::variable_count; ++variable)
        ((s.queue.changed[static_cast<int>(Deferred)] |=
          static_cast<const data_of<propagator<Deferred, Model, M>::serves, Model>&>(m)
              .watch[variable]),
         ...);
}

/// Queues all that must run at the root. Returns false if there is plainly no row.
template <class Model>
constexpr bool post(const Model& m, auto& s) {
    for (int variable = 0; variable != Model::variable_count; ++variable)
        if (s.absent[variable]) {
            s.has_absent = true;
        } else if (s.now.bits[variable] == 0) {
            return false;
        }
    const bool possible = s.all_propagators([&m = m, &s = s]([[maybe_unused]] auto& p) {
        run r{Model::part_count, 0, 0, 0, 0};
        bool fine = true;
        if constexpr (requires { p.post(m, s, r); }) fine = p.post(m, s, r), s.meter.charge(r);
        return fine;
    });
    wake_deferred(m, s);
    for (int variable = Model::variable_count; variable-- != 0;)
        if (const bit_set bits = s.now.bits[variable]; s.absent[variable]) {
            s.now.bits[variable] = 0;
            for (int set = 0; set != Model::part_sets; ++set)
                for (bit_set parts = m.naming[variable][set] & s.now.active[set]; parts != 0;
                     parts &= parts - 1)
                    s.now.unfixed[64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts)] -=
                        one_variable + variable;
        } else if ((bits & (bits - 1)) == 0) {
            s.queue.variables[s.queue.size++] = variable;
        }
    return possible;
}

}  // namespace foregone::detail::solver
