/// A model on the host. A subproblem is the model with shorter domains for its first variables.
#pragma once

#include "../../../problem/precomputed.hpp"
#include "../../routes.hpp"
#include "solver_run.hpp"

namespace foregone::detail::host {

/// For the mistakes that only a search shows. The others are errors in compiling the program.
template <class Model>
[[noreturn]] void fail_on_mistake(const Model& m, solver::mistake found) {
    using enum solver::fault;
    std::string part = "objective " + std::to_string(found.part - Model::rule_count + 1);
    if (found.part < Model::rule_count) part = "the rule " + std::string{m.rule_names[found.part]};
    for (int number = Model::part_count; const auto& facts : Model::layout_type::facts)
        if (facts.kind == decltype(facts.kind)::output && number++ == found.part)
            part = "the output " + std::string{facts.declared.label};
    fail(part + (found.kind == divides_by_zero
                     ? " divides by zero in a row that the rules allow. Add a rule that the "
                       "divisor is not 0, and that an index of at is inside its list."
                 : found.kind == not_finite
                     ? " has a NaN or an infinity in a table or map. Use finite numbers."
                 : found.kind == output_not_whole
                     ? " is not whole in some row, and its type is an integer. Round it with floor "
                       "or ceil, or store a double."
                 : found.kind == output_too_large
                     ? " does not fit its type in some row. Widen the type, or add a rule that "
                       "keeps it in range."
                     : " needs over 512 bits for a numerator or denominator. Use fewer factors, or "
                       "numbers nearer to 1."));
}

template <class Model>
using domains_of = std::array<solver::initial_domain, Model::variable_count>;

/// Appends the halves of the first domain that has two, each with the other domains.
template <class Domains>
void halve(Domains rest, std::vector<Domains>& into) {
    for (solver::initial_domain& domain : rest) {
        if (domain.size < 2) continue;
        const std::int64_t size = domain.size;
        domain.size = size / 2;
        into.push_back(rest);
        domain.first += domain.size * (domain.step > 0 ? domain.step : 1);
        domain.size = size - domain.size;
        break;
    }
    into.push_back(rest);
}

template <class Model>
void narrow_to(const domains_of<Model>& domains, Model& m) {
    for (int variable = 0; const solver::initial_domain& domain : domains) {
        if (domain.size != m.domains[variable].size) {
            m.is_like_previous[variable] = false;
            if (variable + 1 != Model::variable_count) m.is_like_previous[variable + 1] = false;
        }
        m.domains[variable++] = domain;
    }
}

template <class Model>
class model_search {
public:
    static constexpr bool ordered = true;

    model_search(const Model& m, std::size_t shards, meter& shown)
        : model_{m},
          shown_{shown},
          subproblems_{
              cut_up(to_std_array(m.domains), few_subproblems(shards), halve<subproblem>)} {}

    [[nodiscard]] std::size_t size() const { return subproblems_.size(); }

    std::uint64_t count(std::size_t index) {
        solver_result result = run(subproblems_[index], {solver::goal::count});
        sample = result.rows.empty() ? std::nullopt : std::optional{result.rows[0]};
        return result.total;
    }

    std::vector<route> list(std::size_t index, std::size_t most) {
        // In the solver's own order, it is far quicker to show that there is no row.
        if (!run(subproblems_[index], {solver::goal::any}).found) return {};
        return run(subproblems_[index], {.goal = solver::goal::all, .most_rows = most}).rows;
    }

    bool is_solvable() { return run(subproblems_[0], {solver::goal::any}).found; }

    std::optional<route> first(std::size_t index) { return incumbent(index, solver::goal::first); }

    std::optional<route> best(std::size_t index) { return incumbent(index, solver::goal::best); }

    /// The best row of a subproblem need not have a value for each output and objective.
    [[nodiscard]] bool is_better(const route& a, const route& b) const {
        return model_.rank_at(codes_of(a).value) < model_.rank_at(codes_of(b).value);
    }

    /// The row that is the answer must have them.
    void check(const route& r, query asked) const {
        solver::mistake flaw = asked == query::best ? model_.undefined_objective(codes_of(r).value)
                                                    : solver::mistake{};
        static_cast<void>(model_.row_at(codes_of(r).value, flaw));
        if (flaw.kind != solver::fault::none) fail_on_mistake(model_, flaw);
    }

    std::optional<route> sample;  ///< A row of the last count.

    [[nodiscard]] solution_t<Model> row(const route& r) const {
        return row_along(model_, steps_of(r).data(), Model::variable_count);
    }

private:
    using subproblem = domains_of<Model>;

    static route_codes<Model> codes_of(const route& r) {
        return route_codes<Model>{steps_of(r).data()};
    }

    solver_result run(const subproblem& domains, const solver_query<Model>& asked) {
        const on_heap<Model> narrowed{model_};
        narrow_to(domains, *narrowed);
        solver_result result = asked.run(*narrowed, shown_, stalls_);
        fail_unless_done(result.end);
        // Another subproblem may have a better row than one that divides by zero.
        if (result.mistake.kind != solver::fault::none &&
            (!result.found || result.mistake.kind != solver::fault::divides_by_zero))
            fail_on_mistake(*narrowed, result.mistake);
        return result;
    }

    std::optional<route> incumbent(std::size_t index, solver::goal wanted) {
        const solver_result result = run(subproblems_[index], {wanted});
        return result.found ? std::optional{result.rows[0]} : std::nullopt;
    }

    const Model& model_;
    meter& shown_;
    std::vector<subproblem> subproblems_;
    bool stalls_ = false;
};

}  // namespace foregone::detail::host
