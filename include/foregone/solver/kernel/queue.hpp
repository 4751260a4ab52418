/// Runs the propagators, the cheapest first, until none has anything to do. It charges each run,
/// and can pause between any two.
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

enum class outcome : std::uint8_t { failed, stable, paused };

/// Takes the next variable from the queue and, if it is fixed, runs its immediate rules.
template <class Model, manner M, kind... Immediate, class D, class C>
constexpr bool run_immediate(const Model& m, space<Model, M, kinds<Immediate...>, D, C>& s,
                             [[maybe_unused]] std::int64_t limit) {
    int variable = s.queue.interrupted - 1;
    [[maybe_unused]] int from = 0;
    if (variable >= 0) {
        from = s.queue.next_rule;
        s.queue.interrupted = 0;
    } else {
        variable = s.queue.variables[--s.queue.size];
        if (s.now.end[variable] != 0) return make_mask(m, s, variable);
        s.value[variable] =
            code_of(m, s, variable,
                    s.pick[variable] =
                        s.now.low[variable] + FOREGONE_DETAIL_LOWEST_BIT(s.now.bits[variable]));
        s.now.bits[variable] = 0;
        s.queue.trimmed = 0;
        s.meter.work += cost::event;
        for (int set = 0; set != Model::part_sets; ++set)
            for (bit_set parts = m.naming[variable][set]; parts != 0; parts &= parts - 1)
                s.now.unfixed[64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts)] -=
                    one_variable + variable;
    }
    if constexpr (sizeof...(Immediate) != 0) {
        run r{0, 0, variable, 0, 0};
        for (int set = from / 64; set != Model::part_sets; ++set, from = 0)
            for (bit_set parts = m.touching[variable][set] & s.now.active[set] & s.woken[set] &
                                 ~s.delegated[variable][set] & all_bits << from % 64;
                 parts != 0; parts &= parts - 1) {
                const int rule = r.rule = 64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts);
                if (s.now.unfixed[rule] >= 2 * one_variable) continue;
                if (s.meter.work >= limit)
                    return s.queue.interrupted = variable + 1, s.queue.next_rule = rule, true;
                status result{};
                static_cast<void>(
                    (((sizeof...(Immediate) == 1 || m.shapes[rule].kind == Immediate) &&
                      (result = static_cast<propagator<Immediate, Model, M>&>(s).propagate(m, s, r),
                       true)) ||
                     ...));
                s.meter.work += r.cost, s.meter.spent[rule] += r.cost, r.cost = 0;
                if (result == status::failed) return ++s.meter.failures[rule], false;
                if (result == status::entailed) s.now.active[set] ^= parts & (0 - parts);
            }
    }
    return true;
}

/// Runs a deferred propagator on its next instance or, if it is joint, on all that has changed.
template <kind Kind, class Model, class Space>
constexpr bool run_deferred(const Model& m, Space& s) {
    using type = part_of<Kind, Space>;
    bit_set& changed = s.queue.changed[static_cast<int>(Kind)];
    run r{Model::part_count, 0, 0, 0, changed};
    status result{};
    if constexpr (type::is_joint) {
        changed = 0;
        result = static_cast<type&>(s).propagate(m, s, r);
        changed = result == status::again        ? changed & r.changed
                  : result == status::unfinished ? changed | one
                                                 : 0;
    } else {
        const data_of<type::serves, Model>& data = m;
        int& next = s.queue.next_instance[static_cast<int>(Kind)];
        r.instance = next != 0 ? next : FOREGONE_DETAIL_LOWEST_BIT(changed);
        const bit_set bit = one << r.instance % 64;
        if (next == 0) changed ^= bit;
        next = r.instance + 64 < data.instance_count ? r.instance + 64 : 0;
        r.rule = data.rule_of[r.instance];
        if ((s.now.active[r.rule / 64] >> r.rule % 64 & 1) == 0) return true;
        result = static_cast<type&>(s).propagate(m, s, r);
        if (result != status::again && data.instance_count <= 64) changed &= ~bit;
        if (result == status::entailed) s.now.active[r.rule / 64] ^= one << r.rule % 64;
    }
    s.meter.work += r.cost, s.meter.spent[r.rule] += r.cost, ++s.queue.runs;
    return result != status::failed || (++s.meter.failures[r.rule], false);
}

template <kind Kind, class Model, class Space>
constexpr status run_closing(const Model& m, Space& s) {
    run r{Model::part_count, 0, 0, 0, 0};
    const status result = static_cast<part_of<Kind, Space>&>(s).propagate(m, s, r);
    s.meter.work += r.cost, s.meter.spent[r.rule] += r.cost;
    if (result == status::failed) ++s.meter.failures[r.rule];
    return result;
}

/// The work that it counts does not depend on where it pauses.
template <class Model, manner M, kind... Immediate, kind... Deferred, kind... Closing>
constexpr outcome propagate(
    const Model& m, space<Model, M, kinds<Immediate...>, kinds<Deferred...>, kinds<Closing...>>& s,
    std::int64_t limit) {
    using space_type = std::remove_reference_t<decltype(s)>;
    static_assert((propagator_for<propagator<Immediate, Model, M>, Model, space_type> && ...) &&
                  (propagator_for<propagator<Deferred, Model, M>, Model, space_type> && ...) &&
                  (propagator_for<propagator<Closing, Model, M>, Model, space_type> && ...));
    bool fine = true;
    do {
        if (s.queue.size != 0 || s.queue.interrupted != 0) {
            fine = run_immediate(m, s, limit);
        } else if (!(((s.queue.changed[static_cast<int>(Deferred)] != 0 ||
                       s.queue.next_instance[static_cast<int>(Deferred)] != 0) &&
                      (fine = run_deferred<Deferred>(m, s), true)) ||
                     ...)) {
            status last = status::fixed_point;
            if ((true && ... && ((last = run_closing<Closing>(m, s)) == status::fixed_point)))
                return s.queue.runs = 0, outcome::stable;
            fine = last != status::failed;
        }
    } while (fine && s.meter.work < limit);
    return fine ? outcome::paused : outcome::failed;
}

}  // namespace foregone::detail::solver
