/// The search for one row of a model over lists, where an early mistake can leave a huge tree with
/// no row in it. It is also the search of `best_found`. Its noise is seeded and it goes by its own
/// meter, so the row depends on no compiler.
///
/// It tries the first fit, and then searches in rounds. A *long* round is the plain search, and
/// each is twice as long as the last. Between two of them come *short* rounds: noisy searches, some
/// capped at the objective's lower bound, and searches near the incumbent.
#pragma once

#include "complete_search.hpp"
#include "first_fit.hpp"
#include "neighbourhoods.hpp"

namespace foregone::detail::solver {

/// 1, 1, 2, 1, 1, 2, 4, 1, ..., from index 1: Luby's lengths for runs whose best length is unknown.
constexpr std::int64_t luby(std::int64_t index) {
    for (;;) {
        const std::int64_t half = std::int64_t{1}
                                  << FOREGONE_DETAIL_HIGHEST_BIT(static_cast<bit_set>(index));
        if (index == 2 * half - 1) return half;
        index -= half - 1;
    }
}

template <any_model Model, manner Manner>
struct restarting_search : search<Model, Manner> {
    using plain = search<Model, Manner>;
    using plain::stage, plain::tree;
    using typename plain::space_type;

    static constexpr bool restarts = Model::has(kind::lists) && Manner == manner::eager;
    /// With a budget, long rounds get a quarter of it, up to this. Most that ever end do so in it.
    static constexpr std::int64_t most_long_work = 300'000 * cost::per_node;

    /// The failures that end the first long round. A brancher that learns from them gains the most
    /// by a restart.
    static constexpr std::int64_t first_failures = decltype(tree)::learns ? 32 : 512;
    /// Those that end the shortest noisy round.
    static constexpr std::int64_t noisy_failures = 16;
    /// A long round that has come back to this depth is getting on, and is not stopped.
    static constexpr int near_root = 6;

    enum class round : std::uint8_t { none, fitting, long_one, noisy, choosing_nearby, nearby };

    // These are all in work.
    std::int64_t budget;      ///< Where `best_found` stops, or 0 before it has begun.
    std::int64_t long_end;    ///< No long round goes on past this.
    std::int64_t start;       ///< Of the round.
    std::int64_t deadline;    ///< Of a round near the incumbent.
    std::int64_t short_end;   ///< The next long round is due.
    std::int64_t noisy_lead;  ///< What noisy rounds have had more than those near the incumbent.

    round current;
    int scope_number;  ///< Tells when the plain search has gone on to another component.
    std::int64_t long_failures;
    std::int64_t noisy_rounds;
    first_fit fit;
    neighbourhoods vicinity;

    constexpr bool advance(const Model& m, std::int64_t limit, auto&& visit) {
        if (this->goal == goal::count || this->goal == goal::all)
            return plain::advance(m, limit, visit);
        space_type& s = *this;
        while (stage < stage::prepared && !this->has_ended() && s.meter.work < limit)
            this->step(m, s, limit);
        if (stage < stage::prepared || this->has_ended()) return this->has_ended();
        // The preparation may have been another job's, so the budget starts after it.
        if (budget == 0) start_budget(s.meter.work);
        if (this->stops_at_amount) weigh_lambdas(m, s);
        if (limit > budget) limit = budget;
        while (!this->has_ended() && s.meter.work < limit) take_step(m, s, limit);
        if (this->has_ended()) return true;
        if (s.meter.work < budget) return false;
        if (this->has_whole_row) this->finish(m, s);
        return this->is_unproven = true;
    }

private:
    constexpr void start_budget(std::int64_t so_far) {
        constexpr std::uint64_t endless = INT64_MAX / 4 / cost::per_node;
        const std::uint64_t nodes =
            this->stops_at_amount ? with_setup_nodes(this->amount) : endless;
        const auto work =
            static_cast<std::int64_t>(nodes < endless ? nodes : endless) * cost::per_node;
        budget = so_far + work;
        long_end = so_far + (work / 4 < most_long_work || !this->stops_at_amount ? work / 4
                                                                                 : most_long_work);
    }

    /// Other queries find out what a lambda costs by how much fits in an evaluation, which depends
    /// on the compiler. This one takes it to do some work for each variable past the first few.
    static constexpr void weigh_lambdas(const Model& m, space_type& s) {
        constexpr int few_variables = 3;
        for (int part = 0; part != Model::part_count; ++part)
            if (const int named = m.shapes[part].named / one_variable;
                m.shapes[part].kind == kind::lambda && named > few_variables)
                s.meter.weigh(part, 2 * (named - few_variables));
    }

    [[nodiscard]] constexpr bool improves() const {
        return stage == stage::searching && tree.at.ranking && this->has_row;
    }

    constexpr void take_step(const Model& m, space_type& s, std::int64_t limit) {
        const int number = 2 * this->split.current + (this->scouting ? 1 : 2);
        if (stage != stage::searching && stage != stage::probing) {
            this->step(m, s, limit);
            return;
        }
        if (scope_number != number) {
            scope_number = number;
            begin_scope(s);
        } else if (current == round::fitting) {
            try_first_fit(m, s, limit);
        } else if (current >= round::choosing_nearby) {
            search_nearby(m, s, limit < deadline ? limit : deadline);
        } else if (vicinity.allowance == 0 && improves()) {
            vicinity.begin(s.meter.work - start);
        } else if (tree.failures_left == 0) {
            run_out(m, s);
        } else if (const std::int64_t end =
                       current == round::long_one && improves() ? long_end : INT64_MAX;
                   s.meter.work < end) {
            this->step(m, s, limit < end ? limit : end);
        } else {
            begin_round(m, s);
        }
    }

    constexpr void begin_scope(const space_type& s) {
        const bool is_easy =
            assembly<Model, Manner>::tries_first_fit && tree.at.one_will_do && !tree.at.in_order;
        current = is_easy ? round::fitting : round::long_one;
        fit = {};
        start = s.meter.work;
        tree.at.is_noisy = false;
        tree.failures_left = long_failures =
            restarts && !tree.at.in_order ? first_failures : INT64_MAX;
    }

    constexpr void try_first_fit(const Model& m, space_type& s, std::int64_t limit) {
        if constexpr (assembly<Model, Manner>::tries_first_fit) {
            const first_fit::result met = fit.advance(m, s, limit);
            if (met == first_fit::result::not_yet) return;
            current = round::long_one;
            start = s.meter.work;
            if (met == first_fit::result::given_up) return tree.restart(s);
            this->keep_row(s);
            this->leave_component(m, s);
        }
    }

    /// The round has had all its failures. Short rounds get as much work as the last long one took.
    constexpr void run_out(const Model& m, space_type& s) {
        if (current == round::noisy) {
            // With no proof in sight, seven parts in eight are better spent near the incumbent.
            noisy_lead += (s.meter.work - start) * (this->stops_at_amount ? 7 : 1);
        } else if (tree.least_depth <= near_root) {
            tree.failures_left = long_failures;
            tree.least_depth = INT16_MAX;
            return;
        } else {
            long_failures *= 2;
            short_end = 2 * s.meter.work - start;
        }
        begin_round(m, s);
    }

    constexpr void begin_round(const Model& m, space_type& s) {
        start = s.meter.work;
        const bool is_short = start < short_end || (improves() && start >= long_end);
        current = !is_short                                      ? round::long_one
                  : improves() && (noisy_lead >= 0 || !restarts) ? round::choosing_nearby
                                                                 : round::noisy;
        deadline = start + vicinity.allowance;
        tree.at.is_noisy = current == round::noisy;
        tree.failures_left = current == round::long_one ? long_failures
                             : current == round::noisy  ? noisy_failures * luby(++noisy_rounds)
                                                        : INT64_MAX;
        if (stage == stage::probing) return this->probe_on(m, s);
        tree.restart(s);
        if constexpr (plain::probes_objective)
            if (tree.at.ranking && current != round::choosing_nearby)
                this->cap.restart(m, s,
                                  current == round::noisy && (improves() || noisy_rounds % 2 == 1));
    }

    constexpr void search_nearby(const Model& m, space_type& s, std::int64_t limit) {
        if constexpr (plain::ranks) {
            // The neighbourhood is chosen once the bound has been propagated.
            const finding met = tree.descend(m, s, limit, [this, &m = m, &s = s] {
                if (current == round::nearby || vicinity.share >= 1) return status::fixed_point;
                current = round::nearby;
                return vicinity.confine_near_incumbent(m, s, tree) ? status::again : status::failed;
            });
            if (met == finding::solved) {
                this->keep_row(s);
                this->demand_better(m, s);
                vicinity.stale_rounds = 0;
                deadline = s.meter.work + vicinity.allowance;
            } else if (met == finding::exhausted && current != round::nearby) {
                current = round::long_one;
                this->bound().demanded = demand::tied;
                this->make_earliest(m, s);
            } else if (met == finding::exhausted || s.meter.work >= deadline) {
                vicinity.end_round(met == finding::exhausted, s.scope_size);
                noisy_lead -= s.meter.work - start;
                begin_round(m, s);
            }
        }
    }
};

}  // namespace foregone::detail::solver
