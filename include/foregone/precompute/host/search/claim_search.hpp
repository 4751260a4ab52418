/// `proven` and `counterexample` on the host. Each claim is a search for the first row of the model
/// that breaks it.
#pragma once

#include <algorithm>

#include "findings.hpp"
#include "miss_search.hpp"

namespace foregone::detail {

/// In model/claims/refutation.hpp.
template <const auto& P, int Claim>
struct claim_of;

namespace host {

template <class Problem>
constexpr int claim_count() {
    if constexpr (solved_as_model<Problem>) return Problem::layout_type::all.claims;
    return 0;
}

/// It has those members of a `job` that the check of the answers needs.
template <const auto& P, int Claim>
class claim_job {
public:
    using claim = claim_of<P, Claim>;
    static constexpr auto object = claim::refute(false, claim::budget());
    using problem = type_of<object>;

    explicit claim_job(const std::string& of)
        : of_{of},
          name_{"foregone::detail::refutation<::" + of + ", " + std::to_string(Claim) + ">"} {}

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] model_search<problem> rows() const { return {object, 0, shown_}; }
    [[nodiscard]] const conclusion& found() const { return found_; }
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
    [[nodiscard]] std::vector<route> some_rows() const { return found_.outcomes[0].rows; }

    /// A shard stops at its first counterexample, or at an input on which a lambda faults, which it
    /// keeps among the `samples`.
    std::string search(std::size_t shard, std::size_t shards) {
        const std::vector<domains> all = cut_up(
            read_domains(), claim::is_sweep ? many_subproblems : few_subproblems(shards), cut);
        if (shard == 0)
            shown_.title = "the claim " + std::string{claim::part().name} + " of " + of_;
        shown_.subproblems = (all.size() + shards - 1 - shard) / shards;
        findings found;
        for (std::size_t k = shard; k < all.size() && found.first.empty() && found.samples.empty();
             k += shards, ++shown_.subproblems_done) {
            domains part = all[k];
            solver_result result = run(object, part);
            if (result.end == ending::faulted) result = close_in(part);
            if (result.end == ending::faulted) found.samples.push_back({k, first_codes(part)});
            if (result.found) found.first.push_back({k, result.rows[0]});
        }
        found.nodes = shown_.nodes;
        return found.bytes();
    }

    claim_verdict conclude(std::vector<std::string>& shards) {
        findings all;
        for (std::string& bytes : shards) bytes = std::string{all.add(bytes)};
        nodes_ = all.nodes;
        const found_row* const broken = earliest(all.first);
        if (const found_row* const fault = earliest(all.samples);
            fault != nullptr && (broken == nullptr || fault->subproblem < broken->subproblem)) {
            string_sink put;
            claim::describe_fault(codes_of(fault->steps).value, put);
            std::fprintf(stderr, "foregone: %s: %s.\n", of_.c_str(), put.text.c_str());
            fail_unless_done(ending::faulted);
        }
        claim_verdict verdict{claim::part().name, name_};
        found_.outcomes = {{query::first}};
        if (broken == nullptr) return verdict;
        if (!claim::is_counterexample(codes_of(broken->steps).value))
            fail("the search and the check of its counterexample disagree on " + verdict.name +
                 ". That is a fault in foregone: please report it.");
        string_sink put;
        claim::describe(codes_of(broken->steps).value, put);
        found_.outcomes = {{query::first, 1, {broken->steps}}};
        return {verdict.name, name_, broken->steps, put.text};
    }

private:
    using domains = domains_of<problem>;

    static route_codes<problem> codes_of(const route& steps) {
        return route_codes<problem>{steps_of(steps).data()};
    }

    static const found_row* earliest(const found_rows& rows) {
        const auto least = std::min_element(
            rows.begin(), rows.end(),
            [](const auto& a, const auto& b) { return a.subproblem < b.subproblem; });
        return rows.empty() ? nullptr : &*least;
    }

    /// A variable that nothing reads keeps only its first value.
    static domains read_domains() {
        domains all = to_std_array(object.domains);
        for (int v = 0; solver::initial_domain & domain : all)
            if (const auto& parts = object.reading[v++];
                domain.size > 1 && std::all_of(std::begin(parts), std::end(parts),
                                               [](solver::bit_set set) { return set == 0; }))
                domain.size = 1;
        return all;
    }

    /// Each piece of a variable that only rules read might repeat the whole sweep.
    static void cut(const domains& whole, std::vector<domains>& into) {
        const auto first = std::find_if(whole.begin(), whole.end(),
                                        [](const auto& domain) { return domain.size > 1; });
        first != whole.end() &&
                solver::contains(object.naming[first - whole.begin()], problem::rule_count - 1)
            ? halve(whole, into)
            : into.push_back(whole);
    }

    static route first_codes(const domains& part) {
        step_list codes;
        for (const solver::initial_domain& d : part)
            codes.push_back(
                static_cast<std::uint64_t>(d.step > 0 ? d.first : object.codes[d.first]));
        return route_of(codes);
    }

    solver_result run(const problem& m, const domains& part) {
        const on_heap<problem> narrowed{m};
        narrow_to(part, *narrowed);
        solver_result result =
            solver_query<problem>{solver::goal::first}.run(*narrowed, shown_, stalls_);
        if (result.end == ending::stalled) fail_unless_done(result.end);
        if (result.mistake.kind != solver::fault::none) fail_on_mistake(m, result.mistake);
        return result;
    }

    /// The lambda may have been called on values that no row has. If it faults on a row too, this
    /// halves `part` down to the earliest row that faults or breaks the claim.
    solver_result close_in(domains& part) {
        static constexpr problem guarded = claim::refute(true, claim::budget());
        solver_result result = run(guarded, part);
        for (std::vector<domains> halves; result.end == ending::faulted; halves.clear()) {
            if (halve(part, halves); halves.size() == 1) break;
            solver_result lower = run(guarded, halves[0]);
            if (lower.found) return lower;
            part = halves[lower.end == ending::faulted ? 0 : 1];
        }
        return result.end == ending::faulted ? run(guarded, part) : result;
    }

    std::string of_;
    std::string name_;
    mutable meter shown_;
    conclusion found_;
    std::uint64_t nodes_ = 0;
    bool stalls_ = false;
};

/// For a report. Rules can make the count far harder than the proof, so it is given a few seconds.
template <class Model>
std::string count_inputs([[maybe_unused]] const Model& m, [[maybe_unused]] meter& shown) {
    std::uint64_t all = 1;
    double roughly = 1;
    for (const solver::initial_domain& domain : m.domains) {
        all = solver::times(all, static_cast<std::uint64_t>(domain.size));
        roughly = std::min(roughly * static_cast<double>(domain.size), 1e290);
    }
    std::string text = all != solver::countless ? std::to_string(all)
                       : roughly < 1e290        ? text_of_value(roughly)
                                                : "over 1e290";
    if constexpr (Model::rule_count != 0) {
        bool stalls = false;
        const solver_result counted =
            solver_query<Model>{.goal = solver::goal::count, .most_nodes = 100'000'000}.run(
                m, shown, stalls);
        const bool is_known = counted.end == ending::done && !counted.over_budget &&
                              counted.total != solver::countless;
        text =
            is_known ? std::to_string(counted.total) : "those of " + text + " that the rules allow";
    }
    return text;
}

template <const auto& P, class Claims>
class claim_jobs;

template <const auto& P, int... Claim>
class claim_jobs<P, std::integer_sequence<int, Claim...>> : claim_job<P, Claim>... {
public:
    explicit claim_jobs([[maybe_unused]] const std::string& of) : claim_job<P, Claim>{of}... {}

    void for_each([[maybe_unused]] const auto& use) const {
        (use(static_cast<const claim_job<P, Claim>&>(*this)), ...);
    }

    std::string search([[maybe_unused]] std::size_t shard, [[maybe_unused]] std::size_t shards) {
        std::string bytes;
        return ((bytes += claim_job<P, Claim>::search(shard, shards)), ...), bytes;
    }

    template <bool Counts>
    proof conclude(std::vector<std::string>& shards, meter& shown) {
        using model = typename type_of<P>::lowered_model;
        proof found{{claim_job<P, Claim>::conclude(shards)...}};
        const auto codes = [&found](int k) {
            return route_codes<model>{
                steps_of(*found.claims[static_cast<std::size_t>(k)].counterexample).data()};
        };
        for (const int k : {Claim...})
            if (found.claims[static_cast<std::size_t>(k)].counterexample &&
                (found.earliest < 0 || precedes(P, codes(k).value, codes(found.earliest).value)))
                found.earliest = k;
        for (const solver::initial_domain& domain : P.domains)
            found.has_input = found.has_input && domain.size != 0;
        if constexpr (model::rule_count != 0)
            found.has_input = model_search<model>{P, 0, shown}.is_solvable();
        if constexpr (Counts) found.inputs = count_inputs<model>(P, shown);
        return found;
    }
};

}  // namespace host
}  // namespace foregone::detail
