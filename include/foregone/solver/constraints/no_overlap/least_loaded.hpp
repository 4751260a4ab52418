/// The brancher for the resources of `no_overlap`. Of the tasks that have none yet, it takes the
/// one with the least room for its length, and gives it the resource with the least load or keeps
/// it off that. It is asked once the tasks that have one are apart, so a resource that is too full
/// shows early.
#pragma once

#include "../../kernel/brancher.hpp"
#include "../interchangeable.hpp"
#include "no_overlap_propagator.hpp"

namespace foregone::detail::solver {

/// Makes the run's instance the next that is active, in the scope and true. Returns false at the
/// end.
constexpr bool find_resource(const any_view_access auto& on, const auto& data) {
    for (run& r = on.r; r.instance != data.instance_count; ++r.instance) {
        const int rule = data.rule_of[r.instance];
        if ((on.raw.active[rule / 64] & on.s.scope_parts[rule / 64] & one << rule % 64) != 0 &&
            on.is_due(data))
            return r.rule = rule, true;
    }
    return false;
}

template <class Model, class Space>
struct least_loaded : brancher {
    static constexpr brancher_traits traits{.role = role::selector, .commits = true};

    /// The choice has the variable in `low`. `high` has the bit of the resource, and above that the
    /// bits of the others that are unused and just like it.
    static constexpr bool choose(const Model& m, Space& s, run& r,
                                 branching<Model::variable_count>& at, choice& c) {
        const data_of<kind::no_overlap, Model>& own = m;
        const view_access<Model, typename Space::store_type> on{m, s, r, s.propagators};
        for (r.instance = 0; at.has_room && own.has_varied_resource && find_resource(on, own);
             ++r.instance) {
            busy_tasks<Model> busy;
            if (!own.by_resource[r.instance] || !busy.read(on)) continue;
            const view* const places = busy.views + busy.items * busy.lists.resources;
            const view* place = nullptr;
            double tightest = -1;
            for (int k = 0; k != busy.count; ++k)
                if (const view& v = places[busy.item[k]];
                    v.variable >= 0 && s.mask(v.variable) != 0)
                    if (const double score = static_cast<double>(busy.length[k]) /
                                             static_cast<double>(busy.high[k] - busy.low[k] + 1) *
                                             at.noise(1);
                        score > tightest)
                        tightest = score, place = &v;
            if (place == nullptr) continue;
            const bit_set chosen = lightest(on, busy, *place, at);
            const bit_set alike = !at.keeps_symmetric && (at.ranking || at.one_will_do) &&
                                          !own.instances[r.instance].follows
                                      ? unused_like(on, busy, place->variable, chosen)
                                      : chosen;
            if (alike != chosen) at.skipped_symmetric = true;
            c.sides = two_sides;
            c.low = place->variable;
            c.high = static_cast<std::int64_t>(alike);
            return true;
        }
        return false;
    }

    static constexpr commitment commit(const Model& m, Space& s, run& r,
                                       const branching<Model::variable_count>& /*at*/, choice& c) {
        const auto v = static_cast<int>(c.low);
        const auto alike = static_cast<bit_set>(c.high);
        r.cost += cost::choice;
        return narrowed_if(
            keep_only(m, s, v, take_first_side(c) ? alike & (0 - alike) : s.mask(v) & ~alike));
    }

private:
    static constexpr double load_of(const busy_tasks<Model>& t, int k) {
        return static_cast<double>(t.length[k]) /
               static_cast<double>(t.amount[k] != 0 ? t.amount[k] : 1);
    }

    /// A bit of the variable's mask.
    static constexpr bit_set lightest(const any_view_access auto& on, const busy_tasks<Model>& t,
                                      const view& place, branching<Model::variable_count>& at) {
        const value_run values = on.s.values(on.m, place.variable);
        bit_set found = 0;
        double least = 0;
        for (bit_set rest = on.s.mask(place.variable); rest != 0; rest &= rest - 1) {
            const std::int64_t resource = values.code_at(rest) + place.offset;
            double load = 0;
            for (int k = 0; k != t.count; ++k)
                if (const auto [low, high] = t.resource[t.item[k]];
                    low == resource && high == resource)
                    load += load_of(t, k);
            on.r.cost += cost::test * t.count;
            if (load *= at.noise(0.5); found == 0 || load < least)
                found = rest & (0 - rest), least = load;
        }
        return found;
    }

    /// `chosen`, and if no task has that yet, the others that none has and that are open to the
    /// same tasks.
    static constexpr bit_set unused_like(const any_view_access auto& on, const busy_tasks<Model>& t,
                                         int variable, bit_set chosen) {
        const auto& s = on.s;
        const view* const places = t.views + t.items * t.lists.resources;
        bit_set alike = s.mask(variable);
        for (const view* v = places; v != places + t.items && (alike & chosen) != 0;
             ++v, on.r.cost += cost::call) {
            if (v->variable < 0 || s.is_large(v->variable) || s.has_absent) return chosen;
            const bit_set own = s.mask(v->variable);
            alike &= own == 0              ? ~(one << s.candidate[v->variable])
                     : (own & chosen) != 0 ? own
                                           : ~own;
        }
        bit_set rule[Model::part_sets]{};
        insert(rule, on.r.rule);
        return (alike & chosen) != 0 &&
                       are_plain_places(on.m, s, on.r.rule, t.views,
                                        t.views + t.items * t.lists.count(), places, t.items) &&
                       !has_other_reader(on.m, s, rule, places, t.items)
                   ? alike
                   : chosen;
    }
};

}  // namespace foregone::detail::solver
