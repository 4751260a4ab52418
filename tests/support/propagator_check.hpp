// Checks any propagator against the evaluator of `verify`, at each step along random descents.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <foregone/model.hpp>
#include <memory>
#include <vector>

#include "catch.hpp"
#include "random.hpp"

namespace solver = foregone::detail::solver;

template <template <class, class> class Propagator, class Model, solver::manner Manner>
class propagator_check {
    using space = solver::search<Model, Manner>;
    using store = typename space::store_type;
    using subject = Propagator<Model, store>;
    using candidates = std::vector<std::int64_t>;
    using box = std::vector<candidates>;

public:
    propagator_check(const Model& model, std::uint64_t seed) : m_{model}, dice_{seed} {}

    /// Narrows one domain after another until there is a row or a failure. Returns how many runs
    /// it checked.
    int descend() {
        space& s = *space_;
        s.begin(m_, solver::goal::prepare);
        s.advance(m_, INT64_MAX, [] { return true; });
        if (s.stage != solver::stage::prepared) return 0;
        box before = domains_of(s);
        judge_rows(before);
        for (bool fine = solver::post(m_, static_cast<typename space::space_type&>(s));;
             fine = narrow_one(before)) {
            if (!(fine && settle(rows_in(before, every_rule)))) {
                REQUIRE(rows_in(before, every_rule) == 0);
                return runs_;
            }
            const box after = domains_of(s);
            if (!s.has_base) s.set_base();
            if (size_of(before = after) == 1) {
                REQUIRE(rows_in(after, every_rule) == 1);
                return runs_;
            }
        }
    }

private:
    static constexpr int every_rule = -1;

    struct judged_row {
        std::int64_t candidate[Model::variable_count];
        solver::bit_set broken;
    };

    static box domains_of(const space& s) {
        box all(Model::variable_count);
        for (int v = 0; v != Model::variable_count; ++v)
            for (std::int64_t c = s.least(v); c <= s.greatest(v); ++c)
                if (s.is_fixed(v) || s.has(v, c)) all[static_cast<std::size_t>(v)].push_back(c);
        return all;
    }

    static std::size_t size_of(const box& domains) {
        std::size_t size = 1;
        for (const candidates& domain : domains) size *= domain.size();
        return size;
    }

    /// Works out which rules each row of the box keeps.
    void judge_rows(const box& domains) {
        for (std::size_t row = 0, end = size_of(domains); row != end; ++row) {
            judged_row& judged = rows_.emplace_back();
            std::int64_t codes[Model::variable_count];
            std::size_t rest = row;
            for (int v = 0; const candidates& domain : domains) {
                judged.candidate[v] = domain[rest % domain.size()];
                codes[v] = space_->code(m_, v, judged.candidate[v]);
                rest /= domain.size(), ++v;
            }
            for (int k = 0; k != Model::rule_count; ++k)
                for (int v = 0; v != Model::variable_count; ++v)
                    if (!foregone::detail::rule_checks<Model>::holds_at[k](m_, codes, k, v))
                        judged.broken |= solver::one << k;
        }
    }

    /// How many rows of the box keep one rule, or all.
    [[nodiscard]] std::size_t rows_in(const box& domains, int rule) const {
        std::size_t rows = 0;
        for (const judged_row& row : rows_) {
            bool counts = (rule == every_rule ? row.broken : row.broken >> rule & 1) == 0;
            for (std::size_t v = 0; counts && v != domains.size(); ++v)
                counts = std::binary_search(domains[v].begin(), domains[v].end(), row.candidate[v]);
            rows += counts ? 1 : 0;
        }
        return rows;
    }

    /// Takes a value, or some from one end, from a variable that has several.
    bool narrow_one(box& domains) {
        space& s = *space_;
        int v = dice_.roll(0, Model::variable_count - 1);
        while (domains[static_cast<std::size_t>(v)].size() == 1)
            v = (v + 1) % Model::variable_count;
        candidates& domain = domains[static_cast<std::size_t>(v)];
        const auto cut = domain.begin() + dice_.roll(1, static_cast<int>(domain.size()) - 1);
        const int way = dice_.roll(s.is_range(v) ? 1 : 0, 3);
        if (way == 0) {
            const solver::bit_set lost = solver::one << (*cut - s.mask_base(v));
            return domain.erase(cut), solver::keep_only(m_, s, v, s.mask(v) ^ lost);
        }
        domain = way == 1   ? candidates(domain.begin(), cut)
                 : way == 2 ? candidates(cut, domain.end())
                            : candidates{*cut};
        return solver::confine(m_, s, v, domain.front(), domain.back());
    }

    /// Lets the kernel take one step at a time. None may lose one of the `rows`.
    bool settle(std::size_t rows) {
        for (space& s = *space_;;) {
            if (solver::run r{Model::part_count}; is_due(s, r)) check_run(r, rows);
            const solver::outcome result = s.propagate(m_, 0);
            if (result == solver::outcome::failed) return false;
            REQUIRE(rows_in(domains_of(s), every_rule) == rows);
            if (result == solver::outcome::paused) continue;
            for (int rule = 0; rule != Model::rule_count; ++rule)
                if (!s.is_active(rule))
                    REQUIRE(rows_in(domains_of(s), rule) == size_of(domains_of(s)));
            return true;
        }
    }

    /// Whether the subject could run now, outside the kernel. An immediate one only runs within.
    bool is_due(const space& s, solver::run& r) {
        constexpr solver::propagator_traits traits = subject::traits;
        if (traits.urgency == solver::priority::immediate && s.queue.size != 0) ++runs_;
        if (s.queue.size != 0 || s.queue.interrupted != 0) return false;
        if constexpr (traits.urgency == solver::priority::deferred) {
            r.changed = s.queue.changed[static_cast<int>(traits.serves)];
            if constexpr (!traits.is_joint)
                if (const solver::data_of<traits.serves, Model>& data = m_; r.changed != 0)
                    r.rule = data.rule_of[r.instance = FOREGONE_DETAIL_LOWEST_BIT(r.changed)];
            return r.changed != 0 && (r.rule == Model::part_count || s.is_active(r.rule));
        } else {
            for (const solver::bit_set waiting : s.queue.changed)
                if (waiting != 0) return false;
            return traits.urgency == solver::priority::closing;
        }
    }

    solver::status run_once(space& s, solver::run r) const {
        subject& own = s.propagators;
        if constexpr (std::is_void_v<typename subject::partner>) {
            return own.propagate(m_, s, r);
        } else {
            return own.propagate(m_, s, r, static_cast<typename subject::partner&>(s.propagators));
        }
    }

    /// Tries a run on a copy, where it must be at a fixed point if it says so.
    void check_run(const solver::run& asked, std::size_t rows) {
        ++runs_;
        const auto copy = std::make_unique<space>(*space_);
        const solver::status result = run_once(*copy, asked);
        if (result == solver::status::failed) {
            REQUIRE(rows == 0);
            return;
        }
        const box after = domains_of(*copy);
        REQUIRE(rows_in(after, every_rule) == rows);
        if (result == solver::status::fixed_point) {
            REQUIRE(run_once(*copy, asked) != solver::status::failed);
            REQUIRE((domains_of(*copy) == after));
        }
    }

    const Model& m_;
    dice dice_;
    int runs_ = 0;
    std::vector<judged_row> rows_;
    std::unique_ptr<space> space_ = std::make_unique<space>();
};

/// `make(dice)` returns a small random model.
template <template <class, class> class Propagator, solver::manner Manner = solver::manner::eager>
void check_propagator(const auto& make) {
    int runs = 0;
    for (std::uint64_t seed = 0; seed != FOREGONE_SEEDS; ++seed) {
        CAPTURE(seed);
        dice d{seed};
        const auto m = make(d);
        REQUIRE(m.mistake.kind == solver::fault::none);
        runs += propagator_check<Propagator, std::remove_const_t<decltype(m)>, Manner>{m, d.next()}
                    .descend();
    }
    CHECK(runs >= FOREGONE_SEEDS / 2);
}
