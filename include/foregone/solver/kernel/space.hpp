/// A store with its propagators. It runs them to a fixed point, the cheapest first, charges each
/// run, and can pause between any two. It also saves and restores nodes.
#pragma once

#include "propagator.hpp"

namespace foregone::detail::solver {

enum class outcome : std::uint8_t { failed, stable, paused };

/// An object of each class. A reference to any of them binds to the bundle, with no call.
template <class... Member>
struct bundle : Member... {
    bool never_empty;
};

/// The copies of a node, or of a propagator's `state`.
template <class Owner, class State, int Levels>
struct history {
    static constexpr int last_level = Levels - 1;
    State at_base;
    State saved[Levels];
};

template <class Model, class Store, int Levels, class All, class Immediate, class Deferred,
          class Closing, class Stateful>
struct space;

template <class Model, class Store, int Levels, class... All, class... Immediate, class... Deferred,
          class... Closing, class... Stateful>
struct space<Model, Store, Levels, type_pack<All...>, type_pack<Immediate...>,
             type_pack<Deferred...>, type_pack<Closing...>, type_pack<Stateful...>> : Store {
    static_assert((any_propagator<All> && ...));
    static constexpr int levels = Levels;

    template <class P>
    using history_of = history<P, decltype(P::state),
                               (P::traits.saved_levels < Levels ? P::traits.saved_levels : Levels)>;

    bundle<All...> propagators;
    int used_levels;
    node<Model> saved[Levels];
    bundle<history_of<Stateful>...> histories;

    /// The work that it counts does not depend on where it pauses.
    constexpr outcome propagate(const Model& m, std::int64_t limit) {
        auto& waiting = this->queue;
        this->meter.limit = limit;
        bool fine = true;
        do {
            if (waiting.size != 0 || waiting.interrupted != 0) {
                fine = take_variable(m);
            } else if (!(((waiting.changed[index<Deferred>] != 0 ||
                           waiting.next_instance[index<Deferred>] != 0) &&
                          (fine = run_deferred<Deferred>(m), true)) ||
                         ...)) {
                [[maybe_unused]] run r{Model::part_count};
                status last = status::fixed_point;
                if ((true && ... &&
                     ((last = run_once<Closing>(m, r)) == status::fixed_point ||
                      last == status::postponed)))
                    return waiting.runs = 0, outcome::stable;
                fine = last != status::failed;
            }
        } while (fine && this->meter.work < limit);
        return fine ? outcome::paused : outcome::failed;
    }

    /// The bits of `kept`, as candidates from `first`, that the fixed variables allow. For the next
    /// variable of a guarded search, `is_due` asks the lambdas too.
    constexpr bit_set test(const Model& m, int variable, std::int64_t first, bit_set kept,
                           [[maybe_unused]] bool is_due) {
        [[maybe_unused]] const value_run codes = this->values(m, variable, first);
        ((kept = filter<Immediate>(m, codes, kept)), ...);
        if constexpr (!Store::eager)
            if (is_due) ((kept = filter<Closing>(m, codes, kept)), ...);
        return kept;
    }

    constexpr void save(int level) {
        if (level >= used_levels) used_levels = level + 1;
        saved[level] = FOREGONE_DETAIL_SIBLING(this->now);
        (save_state<Stateful>(level), ...);
    }

    /// Blanks the levels that are no longer needed. Each slice copies the search several times, and
    /// a compiler copies only what has been written.
    constexpr void forget_from(int level) {
        while (used_levels > level) {
            saved[--used_levels] = {};
            (forget_state<Stateful>(used_levels), ...);
        }
    }

    /// Makes this node the base. No later one will have more candidates.
    constexpr void set_base() {
        this->base = FOREGONE_DETAIL_SIBLING(this->now);
        this->has_base = true;
        (save_state<Stateful>(-1), ...);
    }

    /// Goes back to a saved node or, for -1, to the base.
    constexpr void restore(int level) {
        this->now = FOREGONE_DETAIL_SIBLING(level < 0 ? this->base : saved[level]);
        auto& waiting = this->queue;
        waiting.size = waiting.interrupted = waiting.runs = 0;
        ((waiting.changed[index<Deferred>] = 0, waiting.next_instance[index<Deferred>] = 0), ...);
        (restore_state<Stateful>(level), ...);
        this->meter.work += cost::test + cost::test * Model::variable_count / cost::copies_per_test;
    }

    /// Calls `hook(propagator, run)`, or `hook(propagator, run, partner)`, for each propagator that
    /// declares `Hook`, until one returns false.
    template <bool propagator_traits::* Hook>
    constexpr bool call_hooks([[maybe_unused]] const auto& hook) {
        return (call_hook<Hook, All>(hook) && ...);
    }

private:
    template <class P>
    static constexpr int index = static_cast<int>(P::traits.serves);

    template <bool propagator_traits::* Hook, class P>
    constexpr bool call_hook([[maybe_unused]] const auto& hook) {
        bool result = true;
        if constexpr (P::traits.*Hook) {
            run r{Model::part_count};
            if constexpr (std::is_void_v<typename P::partner>) {
                result = hook(static_cast<P&>(propagators), r);
            } else {
                result = hook(static_cast<P&>(propagators), r,
                              static_cast<typename P::partner&>(propagators));
            }
            this->meter.charge(r);
        }
        return result;
    }

    template <class P>
    constexpr status run_once(const Model& m, run& r) {
        status result{};
        if constexpr (std::is_void_v<typename P::partner>) {
            result = static_cast<P&>(propagators).propagate(m, static_cast<Store&>(*this), r);
        } else {
            result = static_cast<P&>(propagators)
                         .propagate(m, static_cast<Store&>(*this), r,
                                    static_cast<typename P::partner&>(propagators));
        }
        if constexpr (Model::has_user_code) r.cost *= 1 + this->meter.surcharge[r.rule];
        this->meter.work += r.cost, this->meter.spent[r.rule] += r.cost, r.cost = 0;
        if (result == status::failed) ++this->meter.failures[r.rule];
        return result;
    }

    template <class P>
    constexpr bit_set filter([[maybe_unused]] const Model& m,
                             [[maybe_unused]] const value_run& codes, bit_set kept) {
        if constexpr (P::traits.filters) {
            run r{Model::part_count};
            kept = static_cast<P&>(propagators).keep(m, static_cast<Store&>(*this), r, codes, kept);
            if constexpr (Model::has_user_code) r.cost *= 1 + this->meter.surcharge[r.rule];
            this->meter.work += r.cost, this->meter.spent[r.rule] += r.cost;
        }
        return kept;
    }

    /// Takes the next variable from the queue. If it is fixed, the immediate propagators run.
    constexpr bool take_variable(const Model& m) {
        auto& waiting = this->queue;
        const bool resumes = waiting.interrupted != 0;
        const int v = resumes ? waiting.interrupted - 1 : waiting.variables[--waiting.size];
        if (!resumes) {
            node<Model>& here = this->now;
            if (here.end[v] != 0) return make_mask(m, v);
            this->candidate[v] = here.base[v] + FOREGONE_DETAIL_LOWEST_BIT(here.mask[v]);
            const initial_domain& d = this->domain[v];
            this->value[v] = d.step > 0 ? d.first + d.step * this->candidate[v]
                                        : this->code(m, v, this->candidate[v]);
            here.mask[v] = 0;
            this->meter.work += cost::event;
            for (int set = 0; set != Model::part_sets; ++set)
                for (bit_set parts = m.naming[v][set]; parts != 0; parts &= parts - 1)
                    here.unfixed[64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts)] -= one_variable + v;
        }
        status last = status::fixed_point;
        if constexpr (sizeof...(Immediate) != 0) {
            run r{Model::part_count, 0, v, resumes ? waiting.resume_at : 0};
            static_cast<void>((((resumes && !Immediate::traits.pauses) ||
                                (last = run_once<Immediate>(m, r)) != status::failed) &&
                               ...));
            waiting.interrupted = last == status::unfinished ? v + 1 : 0;
            waiting.resume_at = r.instance;
        }
        return last != status::failed;
    }

    /// Turns a range of up to 64 candidates into a mask of those that are allowed.
    constexpr bool make_mask(const Model& m, int v) {
        const bit_set all = first_bits(this->size(v));
        const bit_set kept = test(m, v, this->now.base[v], all, false);
        this->now.end[v] = 0;
        this->now.mask[v] = all;
        if (kept != all) return keep_only(m, *this, v, kept);
        if (all == one) this->queue.variables[this->queue.size++] = v;
        return true;
    }

    /// Runs a propagator on its next instance or, if it is joint, on all that has changed.
    template <class P>
    constexpr bool run_deferred(const Model& m) {
        auto& waiting = this->queue;
        bit_set& changed = waiting.changed[static_cast<int>(P::traits.serves)];
        run r{Model::part_count, 0, 0, 0, changed};
        bit_set own = all_bits;  // The bits that only its own changes can have set after the run.
        if constexpr (P::traits.is_joint) {
            changed = 0;
        } else {
            const data_of<P::traits.serves, Model>& data = m;
            int& next = waiting.next_instance[static_cast<int>(P::traits.serves)];
            r.instance = next != 0 ? next : FOREGONE_DETAIL_LOWEST_BIT(changed);
            if (next == 0) changed &= changed - 1;
            next = r.instance + 64 < data.instance_count ? r.instance + 64 : 0;
            own = data.instance_count <= 64 ? one << r.instance : 0;
            r.rule = data.rule_of[r.instance];
            if ((this->now.active[r.rule / 64] >> r.rule % 64 & 1) == 0) return true;
        }
        const status result = run_once<P>(m, r);
        ++waiting.runs;
        if (result != status::again && (result != status::postponed || waiting.size == 0)) {
            changed = result == status::unfinished ? changed | one : changed & ~own;
        } else if constexpr (P::traits.is_joint) {
            changed &= r.changed;
        }
        if constexpr (P::traits.is_joint)
            ((std::is_base_of_v<typename Deferred::partner, P>
                  ? waiting.changed[index<Deferred>] |=
                    static_cast<const data_of<Deferred::traits.serves, Model>&>(m).followers
                  : 0),
             ...);
        return result != status::failed;
    }

    template <class P>
    constexpr void save_state(int level) {
        history_of<P>& copies = histories;
        if (level <= history_of<P>::last_level)
            (level < 0 ? copies.at_base : copies.saved[level]) =
                FOREGONE_DETAIL_SIBLING(static_cast<P&>(propagators).state);
    }

    template <class P>
    constexpr void forget_state(int level) {
        if (history_of<P>& copies = histories; level <= history_of<P>::last_level)
            copies.saved[level] = {};
    }

    template <class P>
    constexpr void restore_state(int level) {
        const history_of<P>& copies = histories;
        if (level > history_of<P>::last_level) {
            level = history_of<P>::last_level;
            this->wake(P::traits.serves, all_bits);
        }
        static_cast<P&>(propagators).state =
            FOREGONE_DETAIL_SIBLING(level < 0 ? copies.at_base : copies.saved[level]);
    }
};

template <class T>
concept any_space = requires { T::levels; };

/// The members of a list whose `traits.*Trait` is `Value`, or if not `Equal` is any other.
template <auto Trait, auto Value, bool Equal = true, class... Member>
auto those_with(type_pack<Member...>)
    -> decltype((type_pack<>{} + ... +
                 std::conditional_t<(Member::traits.*Trait == Value) == Equal, type_pack<Member>,
                                    type_pack<>>{}));

template <class Model, class Store, int Levels, class List>
struct space_of_list {
    template <priority Urgency, bool Equal = true>
    using with = decltype(those_with<&propagator_traits::urgency, Urgency, Equal>(
        typename List::template of<Model, Store>{}));
    using needed = with<priority::never, false>;
    using stateful = decltype(those_with<&propagator_traits::saved_levels, 0, false>(needed{}));
    using type = space<Model, Store, Levels, needed, with<priority::immediate>,
                       with<priority::deferred>, with<priority::closing>, stateful>;
};

}  // namespace foregone::detail::solver
