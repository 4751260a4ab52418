// Checks any propagator against its own `holds`, at each of its runs along random descents.
#pragma once

#include <cstddef>
#include <cstdint>
#include <foregone/model.hpp>
#include <memory>
#include <vector>

#include "catch.hpp"
#include "random.hpp"

namespace solver = foregone::detail::solver;

/// All the rules of the model that `Kind` serves are checked, and the model has no others.
template <solver::kind Kind, class Model, solver::manner Manner>
class propagator_check {
    using space = solver::search<Model, Manner>;
    using subject = solver::part_of<Kind, space>;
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
        for (bool fine = solver::post(m_, s);; fine = narrow_one(before)) {
            if (!(fine && settle())) {
                REQUIRE(rows_in(before, every_rule) == 0);
                return runs_;
            }
            const box after = domains_of(s);
            REQUIRE(rows_in(after, every_rule) == rows_in(before, every_rule));
            if (!s.has_base) s.set_base();
            if (size_of(before = after) == 1) {
                REQUIRE(rows_in(after, every_rule) == 1);
                return runs_;
            }
        }
    }

private:
    static constexpr int every_rule = -1;

    static box domains_of(const space& s) {
        box all(Model::variable_count);
        for (int v = 0; v != Model::variable_count; ++v)
            for (std::int64_t c = solver::lowest(s, v); c <= solver::highest(s, v); ++c)
                if (s.now.bits[v] == 0 || s.now.end[v] != 0 ||
                    (s.now.bits[v] >> (c - s.now.low[v]) & 1) != 0)
                    all[static_cast<std::size_t>(v)].push_back(c);
        return all;
    }

    static std::size_t size_of(const box& domains) {
        std::size_t size = 1;
        for (const candidates& domain : domains) size *= domain.size();
        return size;
    }

    /// How many rows of the box keep one rule, or all.
    std::size_t rows_in(const box& domains, int rule) {
        space& s = *scratch_ = *space_;
        std::size_t rows = 0;
        for (std::size_t row = 0, end = size_of(domains); row != end; ++row) {
            bool holds = true;
            for (int k = 0; k != Model::rule_count && holds; ++k) {
                if (rule != every_rule && k != rule) continue;
                std::size_t rest = row;
                for (int v = 0; const candidates& domain : domains) {
                    s.value[v] = s.code(m_, v, domain[rest % domain.size()]);
                    rest /= domain.size(), ++v;
                }
                solver::run r{k, 0, 0, 0, 0};
                holds = static_cast<subject&>(s).holds(m_, s, r);
            }
            rows += holds ? 1 : 0;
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
        const int way = dice_.roll(s.now.end[v] == 0 ? 0 : 1, 3);
        if (way == 0) {
            const solver::bit_set lost = solver::one << (*cut - s.now.low[v]);
            return domain.erase(cut), solver::keep_only(m_, s, v, s.now.bits[v] ^ lost);
        }
        domain = way == 1   ? candidates(domain.begin(), cut)
                 : way == 2 ? candidates(cut, domain.end())
                            : candidates{*cut};
        return solver::confine(m_, s, v, domain.front(), domain.back());
    }

    /// Lets the kernel make one run at a time, and tries each of the subject's on a copy first.
    bool settle() {
        for (space& s = *space_;;) {
            if (solver::run r{Model::part_count, 0, 0, 0, 0}; is_next(s, r)) check_run(r);
            const solver::outcome result =
                solver::propagate(m_, s, s.queue.interrupted != 0 ? s.meter.work + 1 : 0);
            if (result != solver::outcome::paused) return result == solver::outcome::stable;
        }
    }

    bool is_next(const space& s, solver::run& r) const {
        if constexpr (subject::urgency == solver::priority::immediate) {
            r.rule = s.queue.next_rule;
            r.variable = s.queue.interrupted - 1;
            return s.queue.interrupted != 0;
        } else if (s.queue.size != 0 || s.queue.interrupted != 0) {
            return false;
        } else if constexpr (subject::urgency == solver::priority::closing) {
            for (const solver::bit_set waiting : s.queue.changed)
                if (waiting != 0) return false;
            return true;
        } else {
            r.changed = s.queue.changed[static_cast<int>(Kind)];
            if constexpr (!subject::is_joint)
                if (const solver::data_of<subject::serves, Model>& data = m_; r.changed != 0)
                    r.rule = data.rule_of[r.instance = FOREGONE_DETAIL_LOWEST_BIT(r.changed)];
            return r.changed != 0 &&
                   (r.rule == Model::part_count || solver::contains(s.now.active, r.rule));
        }
    }

    void check_run(const solver::run& asked) {
        ++runs_;
        const auto copy = std::make_unique<space>(*space_);
        const auto run_once = [&] {
            solver::run r = asked;
            const solver::status result = static_cast<subject&>(*copy).propagate(m_, *copy, r);
            REQUIRE(r.cost >= 0);
            return result;
        };
        const std::size_t rows = rows_in(domains_of(*copy), every_rule);
        const solver::status result = run_once();
        if (result == solver::status::failed) {
            REQUIRE(rows == 0);
            return;
        }
        const box after = domains_of(*copy);
        REQUIRE(rows_in(after, every_rule) == rows);
        if (result == solver::status::entailed)
            REQUIRE(rows_in(after, asked.rule) == size_of(after));
        if (result == solver::status::fixed_point) {
            REQUIRE(run_once() != solver::status::failed);
            REQUIRE((domains_of(*copy) == after));
        }
    }

    const Model& m_;
    dice dice_;
    int runs_ = 0;
    std::unique_ptr<space> space_ = std::make_unique<space>();
    std::unique_ptr<space> scratch_ = std::make_unique<space>();
};

/// `make(dice)` returns a small random model.
template <solver::kind Kind, solver::manner Manner = solver::manner::eager>
void check_propagator(const auto& make) {
    int runs = 0;
    for (std::uint64_t seed = 0; seed != FOREGONE_SEEDS; ++seed) {
        CAPTURE(seed);
        dice d{seed};
        const auto m = make(d);
        REQUIRE(m.mistake.kind == solver::fault::none);
        runs +=
            propagator_check<Kind, std::remove_const_t<decltype(m)>, Manner>{m, d.next()}.descend();
    }
    CHECK(runs >= FOREGONE_SEEDS / 2);
}
