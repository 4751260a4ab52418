// Answers every query on a small model by nested loops, and holds the library to those answers.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <foregone/model.hpp>
#include <foregone/precompute/host/search/clash_search.hpp>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "catch.hpp"
#include "on_host.hpp"
#include "random.hpp"

using point = std::vector<std::int64_t>;
using subset = std::vector<bool>;

/// A model said a second time, with no code of the library.
struct oracle {
    struct unknown {
        std::string name;
        point domain;
    };

    struct rule {
        std::string name;
        /// Only the variables in `has` count: a check that reads another is left out.
        std::function<bool(const point& x, const subset& has)> holds;
    };

    std::vector<unknown> variables;
    std::vector<rule> rules;
    std::function<bool(const point&, const point&)> better;
    /// Whether the objectives have a value. `better` takes one that has none for the least.
    std::function<bool(const point&)> defined = [](const point& /*x*/) { return true; };

    [[nodiscard]] std::vector<point> rows(const subset& enforced, const subset& has,
                                          std::size_t most = SIZE_MAX) const {
        std::vector<point> found;
        point x(variables.size());
        const std::function<void(std::size_t)> loop = [&](std::size_t depth) {
            if (depth == variables.size()) {
                for (std::size_t r = 0; r != rules.size(); ++r)
                    if (enforced[r] && !rules[r].holds(x, has)) return;
                return found.push_back(x);
            }
            for (const std::int64_t value : variables[depth].domain) {
                if (found.size() == most) return;
                x[depth] = value;
                loop(depth + 1);
                if (!has[depth]) return;
            }
        };
        loop(0);
        return found;
    }

    [[nodiscard]] std::vector<point> rows() const {
        return rows(subset(rules.size(), true), subset(variables.size(), true));
    }

    [[nodiscard]] bool solvable(const subset& enforced, const subset& has) const {
        return !rows(enforced, has, 1).empty();
    }

    [[nodiscard]] point best_of(const std::vector<point>& all) const {
        return *std::min_element(all.begin(), all.end(), better);
    }
};

inline point range(std::int64_t low, std::int64_t high, std::int64_t step = 1) {
    point all;
    for (std::int64_t value = low; value <= high; value += step) all.push_back(value);
    return all;
}

/// Runs a search itself, pausing after every few nodes as a slice would. No fault is retried.
template <class Search, class Model>
struct solver_run {
    using goal = foregone::detail::solver::goal;

    Search s{};
    std::vector<point> rows;

    solver_run(const Model& m, goal wanted, const auto& flat,
               const foregone::detail::solver::selection_for<Model>& part = {}) {
        const auto keep = [&] { return rows.push_back(flat(m.row_at(s.value, s.mistake))), true; };
        s.begin(m, wanted, part);
        while (!s.advance(m, s.meter.after(7), keep)) continue;
        if (s.found && (wanted == goal::first || wanted == goal::best) && !is_mistaken())
            rows.push_back(flat(m.row_at(s.incumbent, s.mistake)));
    }

    [[nodiscard]] bool is_mistaken() const {
        return s.mistake.kind != foregone::detail::solver::fault::none;
    }
};

template <class Model>
using eager_search =
    foregone::detail::solver::search_by<Model, foregone::detail::solver::method::eager>;

template <class Search, class Model>
void check_solver(const Model& m, const oracle& truth, const std::vector<point>& wanted,
                  const auto& flat, dice d) {
    CAPTURE(Search::eager);
    using run = solver_run<Search, Model>;
    using goal = typename run::goal;
    const auto ask = [&](goal asked, const auto&... part) {
        return std::make_unique<run>(m, asked, flat, part...);
    };
    REQUIRE((ask(goal::all)->rows == wanted));
    const auto counted = ask(goal::count);
    REQUIRE((counted->s.found ? counted->s.total : 0) == wanted.size());
    REQUIRE(ask(goal::any)->s.found == !wanted.empty());
    if (!wanted.empty()) {
        REQUIRE(ask(goal::first)->rows.at(0) == wanted[0]);
        const auto ranked = ask(goal::best);
        REQUIRE(ranked->is_mistaken() == !truth.defined(truth.best_of(wanted)));
        if (!ranked->is_mistaken()) REQUIRE(ranked->rows.at(0) == truth.best_of(wanted));
    }

    // A part of the model, as the search for a clash asks for.
    foregone::detail::solver::selection_for<Model> part{};
    subset enforced;
    subset has;
    for (bool& dropped : part.dropped) {
        dropped = d.roll(0, 4) == 0;
        (enforced.size() < truth.rules.size() ? enforced : has).push_back(!dropped);
    }
    REQUIRE(ask(goal::any, part)->s.found == truth.solvable(enforced, has));
}

/// Runs a goal that ranks rows, pausing after every few nodes.
template <class Search>
std::unique_ptr<Search> ranked_by(const auto& m, std::uint64_t amount, std::uint64_t pause = 7) {
    auto s = std::make_unique<Search>();
    s->begin(m, foregone::detail::solver::goal::best);
    s->amount = amount;
    s->stops_at_amount = true;
    while (!s->advance(m, s->meter.after(pause), foregone::detail::no_visit{})) continue;
    return s;
}

/// Rows that tie keep their order.
inline std::vector<point> best_first(const std::vector<point>& rows, const oracle& truth) {
    const std::multiset<point, decltype(truth.better)> sorted{rows.begin(), rows.end(),
                                                              truth.better};
    return {sorted.begin(), sorted.end()};
}

/// `first`, `best`, `any_solution` and `any_best`. Each runs once as usual, and once with a restart
/// at nearly every failure.
template <class Model>
void check_one_row(const Model& m, const oracle& truth, const std::vector<point>& wanted,
                   const auto& row_of) {
    using foregone::detail::solver::goal;
    for (int way = 0; way != 8; ++way) {
        CAPTURE(way);
        const bool ranks = (way & 1) != 0;
        const auto s = std::make_unique<eager_search<Model>>();
        s->takes_any_row = (way & 2) != 0;
        s->begin(m, ranks ? goal::best : goal::first);
        for (int cuts = (way & 4) * 5;
             !s->advance(m, s->meter.after(7), foregone::detail::no_visit{});)
            if (cuts != 0 && s->tree.failures_left > 1 && s->tree.failures_left < INT32_MAX)
                --cuts, s->tree.failures_left = 1;
            else if (cuts != 0)
                s->tree.least_depth = INT16_MAX;
        if (wanted.empty()) {
            REQUIRE(!s->found);
            continue;
        }
        const point earliest = ranks ? truth.best_of(wanted) : wanted[0];
        if (ranks && !truth.defined(earliest)) {
            REQUIRE(s->mistake.kind != foregone::detail::solver::fault::none);
            continue;
        }
        REQUIRE(s->found);
        const point found = row_of(s->incumbent);
        REQUIRE(std::count(wanted.begin(), wanted.end(), found) != 0);
        REQUIRE((s->takes_any_row ? !ranks || !truth.better(earliest, found) : found == earliest));
    }
}

/// `best_rows` and `best_found`.
template <foregone::detail::solver::manner Manner, class Model>
void check_ranking(const Model& m, const oracle& truth, std::vector<point> wanted, const auto& flat,
                   dice d) {
    namespace solver = foregone::detail::solver;
    const auto row_of = [&](const auto& codes) {
        solver::mistake ignored{};
        return flat(m.row_at(codes, ignored));
    };
    wanted = best_first(wanted, truth);
    const auto rows = static_cast<std::size_t>(d.roll(0, 1) == 0 ? d.roll(1, 4) : d.roll(5, 60));
    CAPTURE(Manner, rows);
    const auto few = ranked_by<solver::best_rows_search<Model, Manner>>(m, rows);
    const std::vector<point> best{
        wanted.begin(),
        wanted.begin() + static_cast<std::ptrdiff_t>(std::min(rows, wanted.size()))};
    const bool defined = std::all_of(best.begin(), best.end(), truth.defined);
    REQUIRE((few->mistake.kind == solver::fault::none) == defined);
    if (!defined) return;
    REQUIRE(static_cast<std::size_t>(few->kept.count) == best.size());
    for (int k = 0; const point& next : best) REQUIRE(row_of(few->kept[k++].value) == next);

    // With no time for the plain search, it must prove its row by neighbourhoods.
    using improvement = solver::restarting_search<Model, Manner>;
    const auto nodes = static_cast<std::uint64_t>(d.roll(0, 1000));
    const auto hasty = ranked_by<improvement>(m, nodes);
    if (hasty->mistake.kind != solver::fault::none) return;
    if (hasty->found)
        REQUIRE(std::count(wanted.begin(), wanted.end(), row_of(hasty->incumbent)) != 0);
    if (!hasty->is_unproven)
        REQUIRE((wanted.empty() ? !hasty->found : row_of(hasty->incumbent) == wanted[0]));
    const auto unpaused = ranked_by<improvement>(m, nodes, UINT64_MAX);
    REQUIRE(unpaused->meter.work == hasty->meter.work);
    if (hasty->found) REQUIRE(row_of(unpaused->incumbent) == row_of(hasty->incumbent));

    const auto patient = std::make_unique<improvement>();
    patient->begin(m, solver::goal::best);
    patient->amount = UINT64_MAX;
    while (!patient->advance(m, patient->meter.after(7), foregone::detail::no_visit{}))
        if (patient->budget != 0) patient->long_end = 1;
    REQUIRE(patient->found == !wanted.empty());
    if (patient->found) REQUIRE(row_of(patient->incumbent) == wanted[0]);
}

/// The evaluator of `verify`, on a row that may break any rule.
template <class Model>
void check_verify(const Model& m, const oracle& truth, std::uint64_t seed) {
    CAPTURE(seed);
    dice d{seed};
    point x;
    std::int64_t codes[Model::variable_count]{};
    for (const oracle::unknown& variable : truth.variables) {
        const int pick = d.roll(0, static_cast<int>(variable.domain.size()) - 1);
        codes[x.size()] = m.code_in(static_cast<int>(x.size()), pick);
        x.push_back(variable.domain[static_cast<std::size_t>(pick)]);
    }
    bool verified = true;
    for (int variable = 0; variable != Model::variable_count; ++variable)
        verified = verified && foregone::detail::rule_broken_at(m, codes, variable) ==
                                   foregone::detail::no_rule;
    REQUIRE(verified == std::all_of(truth.rules.begin(), truth.rules.end(), [&](const auto& rule) {
                return rule.holds(x, subset(x.size(), true));
            }));
}

/// Every query at run time, and both manners of search. Returns whether there was a row.
template <class Model>
bool check_at_run_time(const Model& m, const oracle& truth, const auto& flat, std::uint64_t seed) {
    CAPTURE(seed);
    const std::vector<point> wanted = truth.rows();
    using namespace foregone::detail;
    check_solver<eager_search<Model>>(m, truth, wanted, flat, {seed});
    check_solver<solver::search<Model, solver::manner::guarded>>(m, truth, wanted, flat, {seed});
    if constexpr (solver::is_plain<Model>)
        check_solver<solver::nested_loops<Model>>(m, truth, wanted, flat, {seed});

    check_one_row(m, truth, wanted, [&](const auto& codes) {
        solver::mistake ignored{};
        return flat(m.row_at(codes, ignored));
    });
    check_ranking<solver::manner::eager>(m, truth, wanted, flat, {seed});
    if constexpr (Model::has_user_code)
        check_ranking<solver::manner::guarded>(m, truth, wanted, flat, {seed});

    std::vector<typename Model::row_type> rows;
    foregone::for_each_solution(m, [&](const auto& row) { rows.push_back(row); });
    REQUIRE(rows.size() == wanted.size());
    REQUIRE(foregone::count_solutions(m) == wanted.size());
    REQUIRE(foregone::find_first(m).has_value() == !wanted.empty());
    if (seed % 4 < 2) REQUIRE(host_finds(wanted, m, seed % 3 + 1, flat));
    if (wanted.empty()) return false;
    REQUIRE(flat(rows.back()) == wanted.back());
    REQUIRE(flat(foregone::find_first(m).value_or(rows.back())) == wanted[0]);
    if (const point best = truth.best_of(wanted); truth.defined(best)) {
        const auto found = foregone::find_best(m).value_or(rows.back());
        REQUIRE(flat(found) == best);
        if (seed % 4 < 2) REQUIRE(best_on_host<point>(m, seed % 3 + 1, flat).at(0) == best);
        for (std::size_t i = 0; i < rows.size(); i += rows.size() / 4 + 1)
            if (truth.defined(wanted[i]))
                REQUIRE((m.cost(found) < m.cost(rows[i])) == truth.better(best, wanted[i]));
    }
    return true;
}

/// Which of `all` are in `names`, which must be in the order of declaration.
inline subset among(const auto& all, const auto& names) {
    subset found(all.size());
    std::size_t next = 0;
    for (std::size_t i = 0; i != all.size() && next != names.size(); ++i)
        if ((found[i] = all[i].name == names[next])) ++next;
    REQUIRE(next == names.size());
    return found;
}

/// The same as the compiler answers them, with the clash. Returns whether there was a row.
template <const auto& Model>
bool check_compiled(const oracle& truth, const auto& flat) {
    const std::vector<point> wanted = truth.rows();
    std::vector<point> rows;
    rows.reserve(wanted.size());
    for (const auto& row : foregone::solutions<Model>) rows.push_back(flat(row));
    CHECK((rows == wanted));
    if constexpr (foregone::solvable<Model>) {
        CHECK(flat(foregone::first<Model>) == wanted.at(0));
        CHECK(flat(foregone::best<Model>) == truth.best_of(wanted));
    } else {
        const subset rules = among(truth.rules, foregone::clash<Model>);
        const subset variables = among(truth.variables, foregone::clash_variables<Model>);
        CHECK(!truth.solvable(rules, variables));

        using namespace foregone::detail;
        host::meter silent;
        std::string marks;
        for (const subset& kept : {rules, variables})
            for (const bool member : kept) marks += member ? '1' : '0';
        CHECK(host::find_clash<type_of<Model>>(Model, silent).of_variables == marks);

        for (std::size_t i = 0; i != rules.size(); ++i) {
            subset fewer = rules;
            fewer[i] = false;
            if (rules[i]) CHECK(truth.solvable(fewer, subset(variables.size(), true)));
        }
        for (std::size_t i = 0; i != variables.size(); ++i) {
            subset fewer = variables;
            fewer[i] = false;
            if (variables[i]) CHECK(truth.solvable(rules, fewer));
        }
    }
    return !wanted.empty();
}

#ifdef SMALL
// The linter reads the same code for every seed.
inline constexpr std::uint64_t most_constant_seeds = 2;
#else
inline constexpr std::uint64_t most_constant_seeds = UINT64_MAX;
#endif

/// Calls `check` with each of `Count` seeds as a constant, and wants it to say both yes and no
/// often.
template <std::uint64_t Count>
void for_constant_seeds(const auto& check) {
    constexpr std::uint64_t seeds = std::min(Count, most_constant_seeds);
    const auto solved = [&]<std::uint64_t... Seed>(std::integer_sequence<std::uint64_t, Seed...>) {
        return ((check(std::integral_constant<std::uint64_t, Seed>{}) ? 1U : 0U) + ...);
    }(std::make_integer_sequence<std::uint64_t, seeds>{});
    CHECK(solved >= Count / 5);
    CHECK(Count - solved >= Count / 5);
}

inline void for_seeds(const auto& check) {
    int solved = 0;
    for (std::uint64_t seed = 100; seed != 100 + FOREGONE_SEEDS; ++seed)
        solved += check(seed) ? 1 : 0;
    CHECK(solved >= FOREGONE_SEEDS / 5);
    CHECK(FOREGONE_SEEDS - solved >= FOREGONE_SEEDS / 30);
}
