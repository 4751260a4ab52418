/// What a report says of one row of a model: its values, objectives, margins and timelines.
#pragma once

#include "../../../solver/constraints/no_overlap/overlap_lists.hpp"
#include "../../../solver/expressions/operations.hpp"
#include "../search/miss_search.hpp"
#include "report.hpp"
#include "timeline.hpp"

namespace foregone::detail::host {

template <class Model>
class row_review {
public:
    row_review(const Model& m, const route& steps) : m_{m}, codes_{steps_of(steps).data()} {
        solver::mistake ignored{};
        for_each_value(
            m, m.row_at(codes_.value, ignored), [this](const auto& name, const auto& value) {
                (name.number < 0 ? outputs : variables)
                    .push_back({full_name_of(name), text_of_value(value)});
                if (name.number >= 0)
                    labels_.push_back(name.element >= 0 && name.is_labelled ? label_of(name)
                                                                            : full_name_of(name));
            });
        add_objectives<0>(m.rank_at(codes_.value));
    }

    /// Each has a name and a value.
    std::vector<table_row> variables, outputs, objectives;

    void write(report& to) const {
        to.table(headed({"objective", "value"}, objectives));
        to.table(headed({"variable", "value"}, variables));
        to.table(headed({"output", "value"}, outputs));
        write_rules(to);
        if constexpr (Model::has(solver::kind::no_overlap))
            for_each_formula_rule(m_, [&]<class Rule>(int number, Rule /*binding*/) {
                draw<Rule>(to, m_.rule_names[number]);
            });
    }

private:
    static std::vector<table_row> headed(table_row head, std::vector<table_row> rows) {
        rows.insert(rows.begin(), std::move(head));
        return rows;
    }

    /// A formula that is maximised has been negated.
    template <int Index>
    void add_objectives([[maybe_unused]] const auto& keys) {
        if constexpr (Index != Model::objective_count) {
            using objective = typename Model::template at<Model::rule_count + Index>;
            const auto add = [this](bool greatest, const auto& value) {
                objectives.push_back(
                    {(greatest ? "maximize" : "minimize") +
                         (Model::objective_count == 1 ? "" : " " + std::to_string(Index + 1)),
                     text_of_value(value)});
            };
            if constexpr (requires { typename objective::written; }) {
                const bool negated =
                    objective::formula_in(m_).steps[objective::written::size - 1].op ==
                    solver::operation::negation;
                add(negated, to_double(keys.key) * (negated ? -1 : 1));
            } else if constexpr (objective::descends) {
                add(true, keys.key.key);
            } else {
                add(false, keys.key);
            }
            add_objectives<Index + 1>(keys.rest);
        }
    }

    void write_rules(report& to) const {
        std::vector<std::vector<table_row>> of_rule(Model::rule_count);
        for_each_formula_rule(
            m_, [&]<int Number>(std::integral_constant<int, Number> /*number*/, auto /*binding*/) {
                std::vector<table_row> rows;
                if (for_each_margin<Number>(m_, codes_.value, [&](const auto& one) {
                        rows.push_back(row_of(m_.rule_names[Number], one));
                    }))
                    of_rule[Number].assign(rows.rbegin(), rows.rend());
            });
        std::vector<table_row> all{{"rule", "value", "limit", "room"}};
        for (std::size_t rule = 0; rule != of_rule.size(); ++rule) {
            if (of_rule[rule].empty()) all.push_back({m_.rule_names[rule], "holds", "", ""});
            all.insert(all.end(), of_rule[rule].begin(), of_rule[rule].end());
        }
        to.table(all);
    }

    table_row row_of(std::string name, const auto& margin) const {
        using enum solver::operation;
        const char* const relation = margin.of.op == at_most
                                         ? (margin.turned ? "at least " : "at most ")
                                     : margin.of.op == less  ? (margin.turned ? "above " : "below ")
                                     : margin.of.op == equal ? "exactly "
                                                             : "not ";
        if (margin.of.element >= 0) {
            name += "[" + std::to_string(margin.of.element) + "]";
            if (margin.variable >= 0)
                name += ": " + labels_[static_cast<std::size_t>(margin.variable)];
        }
        return {name, text_of_value(to_double(margin.value)),
                relation + text_of_value(to_double(margin.limit)),
                text_of_value(to_double(margin.room))};
    }

    /// All of a rule's `no_overlap`s share one picture.
    template <class Rule>
    void draw(report& to, const std::string& rule) const {
        const auto& f = Rule::formula_in(m_);
        std::vector<int> places;
        for (int i = 0; const auto& step : f.steps) {
            if (step.op == solver::operation::global && step.facts.kind == solver::kind::no_overlap)
                places.push_back(i);
            ++i;
        }
        std::vector<std::string> lanes;
        std::vector<timed_task> tasks;
        wide origin = 0;
        for (std::size_t k = 0; k != places.size(); ++k)
            add_tasks<Rule>(places[k],
                            places.size() == 1 ? "" : rule + "[" + std::to_string(k) + "] ", lanes,
                            tasks, origin);
        const std::string from = origin.bits() > 64 ? text_of_value(origin.roughly())
                                                    : (origin.sign() < 0 ? "-" : "") +
                                                          std::to_string(origin.magnitude());
        if (!tasks.empty())
            to.timeline(
                timeline{lanes, tasks}.svg(origin == 0 ? rule : rule + ", with 0 at " + from));
    }

    /// If the first task of all starts too far from 0 for a double to show short tasks there, its
    /// start becomes the `origin` of the times.
    template <class Rule>
    void add_tasks(int place, const std::string& prefix, std::vector<std::string>& lanes,
                   std::vector<timed_task>& tasks, wide& origin) const {
        constexpr int most_plain_bits = 40;
        const auto* const steps = Rule::formula_in(m_).steps;
        const auto items = static_cast<std::size_t>(steps[place].facts.rows);
        const auto lists = solver::overlap_lists::of(steps[place].facts.columns);
        std::vector<double> operands(static_cast<std::size_t>(steps[place].operand_count()));
        std::vector<int> variable(operands.size());
        std::vector<wide> starts(items);
        for (std::size_t k = operands.size(); k-- != 0;) {
            const auto term = term_before(steps, place);
            const auto value = Rule::value_of(m_, term, codes_.value);
            operands[k] = to_double(value);
            if (k < items) starts[k] = value.top;
            variable[k] = first_variable<typename Model::layout_type>(steps, term);
            place = term.first;
        }
        if (tasks.empty() && items != 0 && starts[0].bits() > most_plain_bits) origin = starts[0];
        const auto operand = [&](int list, std::size_t item) {
            return list == 0 ? 0 : operands[static_cast<std::size_t>(list) * items + item];
        };
        std::vector<double> resources(items);
        for (std::size_t i = 0; i != items; ++i) resources[i] = operand(lists.resources, i);
        std::sort(resources.begin(), resources.end());
        resources.erase(std::unique(resources.begin(), resources.end()), resources.end());
        for (std::size_t i = 0; i != items; ++i) {
            const auto lane =
                std::find(resources.begin(), resources.end(), operand(lists.resources, i)) -
                resources.begin();
            tasks.push_back({variable[i] < 0 ? "item " + std::to_string(i)
                                             : labels_[static_cast<std::size_t>(variable[i])],
                             lanes.size() + static_cast<std::size_t>(lane),
                             (starts[i] - origin).roughly(), operand(1, i),
                             operand(lists.periods, i)});
        }
        for (const double resource : resources)
            lanes.push_back(prefix +
                            (lists.resources == 0 ? "" : "resource " + text_of_value(resource)));
    }

    const Model& m_;
    route_codes<Model> codes_;
    std::vector<std::string> labels_;  ///< Of the variables.
};

}  // namespace foregone::detail::host
