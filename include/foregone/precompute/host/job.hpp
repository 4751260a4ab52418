/// All the work on one problem of a call.
#pragma once

#include "output/literals.hpp"
#include "search/claim_search.hpp"
#include "search/clash_search.hpp"
#include "search/ranked_search.hpp"
#include "search/shards.hpp"

namespace foregone::detail::host {

/// Among several, a problem that cannot answer a query answers the nearest that it can.
template <class Problem>
constexpr request request_for(request all) {
    if (!all.several) return all;
    if (all.ranks() && !can_rank<Problem>)
        all.best = true, all.best_rows = 0, all.pareto_rows = all.best_found = all.any_best = false;
    if (all.any_solution && !solved_as_model<Problem>) all.first = true, all.any_solution = false;
    if (claim_count<Problem>() == 0) all.proven = all.counterexample = false;
    if (all.best && !has_cost<Problem>) all.best = false, all.first = true;
    return all;
}

/// `Missed` is the names of the rules for `nearest_miss`, and `Explained` the number of the rule
/// whose miss goes with a clash, or -1.
template <const auto& P, request All, const auto& Missed, int Explained>
class job {
public:
    using problem = type_of<P>;
    using whole = typename searches<problem>::whole;
    static constexpr const problem& object = P;
    static constexpr request call = All;
    static constexpr request asked = request_for<problem>(All);
    static constexpr int claims = asked.proves() ? claim_count<problem>() : 0;

    job(const char* name) : name_{name} {}  // NOLINT(google-explicit-constructor)

    [[nodiscard]] const std::string& name() const { return name_; }
    /// Only to make rows from routes.
    [[nodiscard]] const whole& rows() const { return rows_; }
    [[nodiscard]] const conclusion& found() const { return found_; }

    void for_each_claim(const auto& use) const { claims_.for_each(use); }

    /// Why `proven` stops the build, or nothing.
    [[nodiscard]] std::string failure() const {
        if (!asked.proven || !found_.proof) return "";
        if (!found_.proof->has_input)
            return name_ + " has no input to prove its claims for" +
                   (found_.clash->rules.empty() ? ": a domain is empty."
                                                : ": " + error_of(found_.clash));
        const int broken = found_.proof->earliest;
        return broken < 0
                   ? ""
                   : name_ + " breaks its claim " +
                         found_.proof->claims[static_cast<std::size_t>(broken)].sentence + ".";
    }

    /// A mistake in the call must not wait for the search.
    void check() const {
        if (asked.proves() && claims == 0)
            fail(
                "proven and counterexample need a model with a claim. Add claim(\"name\", "
                "condition) to " +
                name_ + ".");
        if (asked.any_solution && !solved_as_model<problem>)
            fail("any_solution needs a model. Ask " + name_ + " for first.");
        if constexpr (asked.ranks() && !can_rank<problem>)
            fail(
                "any_best, best_rows, pareto_rows and best_found rank rows by a model's "
                "objectives. Add "
                "minimize or maximize to " +
                name_ + ".");
        for_each_missed([this](auto rule, [[maybe_unused]] std::string_view name) {
            if constexpr (!has_miss<P, rule>())
                fail("nearest_miss needs a rule that is a comparison of formulas, or within, and " +
                     string_literal(name) + " of " + name_ + " is none.");
        });
    }

    std::string search(std::size_t shard, std::size_t shards) {
        // The build shows one step's lines as they come, and holds those of the others back.
        shown_ = {};
        if (shard == 0)
            shown_.title = name_ + (shards == 1 ? "" : ", shard 1 of " + std::to_string(shards));
        std::string bytes = search_shard<asked>(P, shard, shards, shown_).bytes();
        bytes += claims_.search(shard, shards);
        return bytes;
    }

    /// Takes its part from the front of each shard's file, and runs the searches that have no
    /// shards.
    const conclusion& conclude(std::vector<std::string>& shards) {
        findings all;
        for (std::string& bytes : shards) bytes = std::string{all.add(bytes)};
        counted_ = samples_of(by_subproblem(std::move(all.samples)));
        found_.outcomes = merge<asked>(rows_, all);
        shown_ = {};
        shown_.title = name_;
        if constexpr (asked.any_solution && solved_as_model<problem>)
            found_.outcomes.push_back(
                rank_rows<solver::ranker::any_row>(P, query::any_solution, 0, shown_));
        if constexpr (can_rank<problem>) add_ranked();
        for_each_missed([this](auto rule, std::string_view /*name*/) {
            if constexpr (has_miss<P, rule>()) found_.misses.push_back(find_miss<P, rule>(shown_));
        });

        found_.unsolvable = !found_.outcomes.empty() && found_.outcomes[0].total == 0;
        if constexpr (claims != 0) {
            found_.proof = claims_.template conclude<asked.report>(shards, shown_);
            found_.unsolvable = !found_.proof->has_input;
        } else if constexpr (asked.report && !asked.needs_a_row() && !asked.solutions &&
                             !asked.ranks()) {
            found_.any_row = typename searches<problem>::first{P, 0, shown_}.first(0);
            found_.unsolvable = !found_.any_row;
        }
        nodes_ = all.nodes + shown_.nodes;
        // Like the compiler, only for the queries that have it as their error.
        if constexpr (solved_as_model<problem> &&
                      (asked.needs_a_row() || asked.report || asked.proven))
            if (found_.unsolvable) add_clash();
        return found_;
    }

    /// The nodes of all its queries, in all shards.
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

    /// A few of each query, for the sample.
    [[nodiscard]] std::vector<route> some_rows() const {
        std::vector<route> rows = counted_;
        for (const outcome& one : found_.outcomes)
            for (const route& steps : samples_of(one.rows)) rows.push_back(steps);
        for (const near_miss& miss : found_.misses)
            if (miss.row) rows.push_back(*miss.row);
        return rows;
    }

private:
    /// Calls `use` with the number of each rule that this problem has among `Missed`, as a
    /// constant.
    static void for_each_missed([[maybe_unused]] const auto& use) {
        [&]<std::size_t... Index>(std::index_sequence<Index...> /*all*/) {
            [[maybe_unused]] const auto use_known = [&](auto rule,
                                                        [[maybe_unused]] std::string_view name) {
                if constexpr (rule >= 0) use(rule, name);
            };
            (use_known(std::integral_constant<int, number_of_rule(P, Missed[Index])>{},
                       Missed[Index]),
             ...);
        }(std::make_index_sequence<Missed.size()>{});
    }

    void add_ranked() {
        std::vector<outcome>& all = found_.outcomes;
        if constexpr (asked.best_found)
            all.push_back(rank_rows<solver::ranker::neighbourhoods>(
                P, query::best_found, asked.nodes != 0 ? asked.nodes : budget_of(P), shown_));
        if constexpr (asked.any_best)
            all.push_back(rank_rows<solver::ranker::any_row>(P, query::any_best, 0, shown_));
        if constexpr (asked.best_rows != 0)
            all.push_back(
                rank_rows<solver::ranker::best_rows>(P, query::best_rows, asked.best_rows, shown_));
        if constexpr (asked.pareto_rows)
            all.push_back(
                rank_rows<solver::ranker::pareto>(P, query::pareto_rows, UINT64_MAX, shown_));
    }

    void add_clash() {
        shown_.title = "the clash of " + name_;
        [[maybe_unused]] named_clash& clash = found_.clash.emplace(name_the_clash<P>(shown_));
        if constexpr (has_miss<P, Explained>())
            if (near_miss miss = find_miss<P, Explained>(shown_, explaining_nodes(P)); miss.row)
                clash.miss = std::move(miss);
    }

    std::string name_;
    meter shown_;
    whole rows_{P, 0, shown_};
    claim_jobs<P, std::make_integer_sequence<int, claims>> claims_{name_};
    conclusion found_;
    std::vector<route> counted_;  ///< Some rows of a count.
    std::uint64_t nodes_ = 0;
};

}  // namespace foregone::detail::host
