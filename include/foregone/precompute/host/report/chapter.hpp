/// One problem's part of a report.
#pragma once

#include "../search/claim_search.hpp"
#include "row_review.hpp"

namespace foregone::detail::host {

/// A table of ranked rows has the objectives, and at most so many of the values that differ.
inline constexpr std::size_t most_compared_values = 12;

template <class Model>
void write_ranking(report& to, const Model& m, const outcome& found) {
    std::vector<std::vector<table_row>> rows;
    for (const route& steps : found.rows) {
        row_review<Model> one{m, steps};
        std::vector<table_row>& cells = rows.emplace_back(std::move(one.objectives));
        for (const auto* more : {&one.variables, &one.outputs})
            cells.insert(cells.end(), more->begin(), more->end());
    }
    std::vector<table_row> all{{"rank"}};
    for (std::size_t rank = 1; rank <= rows.size(); ++rank) all.push_back({std::to_string(rank)});
    std::size_t differing = 0;
    for (std::size_t column = 0; column != rows[0].size(); ++column) {
        bool differs = false;
        for (const auto& cells : rows) differs = differs || cells[column] != rows[0][column];
        if (column >= Model::objective_count && (!differs || ++differing > most_compared_values))
            continue;
        all[0].push_back(rows[0][column][0]);
        for (std::size_t i = 0; i != rows.size(); ++i) all[i + 1].push_back(rows[i][column][1]);
    }
    to.heading(2, found.query == query::best_rows
                      ? "The best rows"
                      : "The rows that no other beats in every objective");
    to.table(all);
    if (differing > most_compared_values)
        to.paragraph("Another " + std::to_string(differing - most_compared_values) +
                     " values differ too.");
}

inline void write_clash(report& to, const named_clash& clash) {
    if (clash.marks.of_rules.empty())
        return to.paragraph("The budget ran out while looking for the reason.");
    const auto list = [&to](const char* head, const std::vector<std::string>& names) {
        std::vector<table_row> rows{{head}};
        for (const std::string& name : names) rows.push_back({name});
        to.table(rows);
    };
    list("rules that clash", clash.rules);
    list(clash.rules.empty() ? "variable with an empty domain" : "on the variables",
         clash.variables);
}

template <class Model>
void write_miss(report& to, const Model& m, const near_miss& miss) {
    to.heading(2, "The nearest miss of " + miss.name);
    if (!miss.row) return to.paragraph("There is none, because the other rules clash.");
    to.paragraph(miss.distance == 0
                     ? "This row keeps every other rule, and reaches the limit of this one."
                     : "This row keeps every other rule, and misses by " +
                           text_of_value(miss.distance) + ".");
    if (miss.distance != 0) to.paragraph("Rule " + miss.sentence + ".");
    row_review<Model>{m, *miss.row}.write(to);
}

template <class Model>
void write_claims(report& to, const Model& m, const std::optional<proof>& found) {
    std::vector<table_row> rows{{"claim", "verdict", "inputs"}};
    m.for_each_declared([&]<class Part>([[maybe_unused]] const Part& part) {
        if constexpr (Part::facts.kind == decltype(Part::facts.kind)::claim) {
            if (!found)
                return rows.push_back({part.name, "not checked: add proven to QUERIES", ""});
            const claim_verdict& one = found->claims[rows.size() - 1];
            rows.push_back({one.name,
                            one.counterexample ? "broken" + one.sentence.substr(one.name.size())
                            : found->has_input ? "proven"
                                               : "not proven, since there is no input",
                            found->inputs});
        }
    });
    to.table(rows);
}

/// The row that stands for the problem, and what is known of it.
inline std::pair<const route*, std::string> chief_row(const conclusion& found) {
    using enum query;
    for (const query wanted : {best, best_rows, pareto_rows, any_best, best_found})
        for (const outcome& one : found.outcomes)
            if (one.query == wanted)
                return {one.rows.data(), one.proven
                                             ? "This is the best row, and the optimum is proven."
                                             : "This is the best row that was found within the "
                                               "budget. The optimum is not proven."};
    const route* row = found.any_row ? &*found.any_row : nullptr;
    for (const outcome& one : found.outcomes) {
        if (one.query == any_solution && row == nullptr)
            return {one.rows.data(), "This is one of the rows. No optimum was sought."};
        if (one.query != any_solution && !one.rows.empty()) row = one.rows.data();
    }
    return {row, "This is the first row. No optimum was sought."};
}

template <class Problem>
void write_chapter(report& to, [[maybe_unused]] const Problem& problem,
                   [[maybe_unused]] const auto& search, const std::string& name,
                   const conclusion& found) {
    to.heading(1, name);
    if (found.unsolvable) to.paragraph("There is no solution.");
    if (found.clash) write_clash(to, *found.clash);
    const auto [row, status] = chief_row(found);
    if (!found.unsolvable) {
        for (const outcome& one : found.outcomes)
            if (one.query <= query::solutions)
                to.paragraph("The number of solutions is " + std::to_string(one.total) + ".");
        if (row != nullptr) to.paragraph(status);
    }
    if constexpr (solved_as_model<Problem>) {
        const typename Problem::lowered_model& m = problem;
        if constexpr (claim_count<Problem>() != 0) write_claims(to, m, found.proof);
        if (!found.unsolvable && row != nullptr) row_review{m, *row}.write(to);
        for (const outcome& one : found.outcomes)
            if (one.total != 0 &&
                (one.query == query::best_rows || one.query == query::pareto_rows))
                write_ranking(to, m, one);
        const near_miss* unasked = found.clash && found.clash->miss ? &*found.clash->miss : nullptr;
        for (const near_miss& miss : found.misses) {
            write_miss(to, m, miss);
            if (unasked != nullptr && unasked->rule == miss.rule) unasked = nullptr;
        }
        if (unasked != nullptr) write_miss(to, m, *unasked);
    } else if (!found.unsolvable) {
        to.table({{"row"}, {text_of_value(search.row(*row))}});
    }
}

}  // namespace foregone::detail::host
