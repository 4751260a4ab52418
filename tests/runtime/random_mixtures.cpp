// Random models of all that users mix, made at run time, against nested loops in Boost's integers:
// decimals, squares, a variable used twice, wide domains that are negative, stepped or unsorted,
// and numbers near 2^31, 2^40, 2^53 and 2^63, beside every global.
//
// MIXTURES=100000 in the environment runs that many models, from the seed FIRST_MIXTURE.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <foregone/constraints.hpp>
#include <memory>
#include <numeric>
#include <string>
#include <vector>

#include "../support/catch.hpp"
#include "../support/random.hpp"
#include "../support/random_terms.hpp"

using namespace foregone;

namespace {

namespace solver = detail::solver;
using detail::operation;
using number = std::int64_t;
using codes = std::vector<number>;

// The variables: three ranges, two lists of integers, and a list of tenths.
constexpr std::size_t range_count = 3;
constexpr std::size_t variable_count = 6;
constexpr std::size_t tenths_variable = 5;
constexpr std::size_t longest_list = 80;

number from_environment(const char* name, number otherwise) {
    const char* const text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe)
    return text != nullptr ? std::stoll(text) : otherwise;
}

/// The domains, rules and objectives of one model.
class mixture {
public:
    std::array<codes, variable_count> domains;
    std::array<term_tree, 3> rules;
    std::array<term_tree, 2> objectives;

    mixture(std::uint64_t seed, bool lists) : d_{seed}, lists_{lists} {
        choose_domains();
        for (std::size_t v = 0; v != variable_count; ++v)
            witness_.push_back(value_of(v, pick(domains[v].size())));
        for (term_tree& rule : rules) rule = one_in(5) ? constant(1) : likely_condition();
        objectives = {lists && one_in(2) ? weighted_sum() : term(2, false), term(1, false)};
        if (lists && one_in(5)) make_knapsack();
        if (lists && one_in(5)) rules[1] = precedence();
    }

    [[nodiscard]] exact value_of(std::size_t variable, std::size_t candidate) const {
        return {domains[variable][candidate], variable == tenths_variable ? 10 : 1};
    }

private:
    using trees = std::vector<term_tree>;

    bool one_in(int many) { return d_.roll(1, many) == 1; }
    std::size_t pick(std::size_t size) { return static_cast<std::size_t>(d_.next() % size); }

    void choose_domains() {
        constexpr std::array<number, 7> edges{number{1} << 31, number{1} << 40, number{1} << 45,
                                              number{1} << 52, number{1} << 53, number{1} << 62,
                                              INT64_MAX - 1000};
        large_ = one_in(2) ? 0 : edges[pick(edges.size())];
        const number shared_start = one_in(2) ? 0 : one_in(3) ? -large_ : large_;
        for (int count = d_.roll(2, 4); count != 0; --count) used_.push_back(pick(tenths_variable));
        const int wide_ones = one_in(3) ? 0 : one_in(12) ? 2 : 1;
        if (wide_ones == 2) used_.resize(2);
        if (wide_ones == 2 && one_in(2)) used_ = {range_count, range_count + 1};
        has_tenths_ = wide_ones != 2 && one_in(4);
        for (std::size_t v = 0; v != variable_count; ++v) {
            const auto place = std::find(used_.begin(), used_.end(), v) - used_.begin();
            const bool used = place != std::ssize(used_) || (v == tenths_variable && has_tenths_);
            const int size = !used               ? 1
                             : place < wide_ones ? d_.roll(65, longest_list)
                                                 : d_.roll(2, wide_ones == 0 ? 6 : 3);
            const bool near_edge = v != tenths_variable && !one_in(4);
            number step = one_in(3) ? d_.roll(2, 7) : 1;
            number first = (one_in(2) ? 0 : d_.roll(-size, 3)) + (near_edge ? shared_start : 0);
            if (near_edge && large_ != 0 && one_in(8)) first = d_.roll(-3, 3), step = large_ / size;
            for (int i = 0; i != size; ++i) domains[v].push_back(first + step * i);
            if (v < range_count || one_in(4)) continue;
            if (one_in(4))
                std::reverse(domains[v].begin(), domains[v].end());
            else
                for (number& value : domains[v])
                    std::swap(value, domains[v][pick(domains[v].size())]);
        }
    }

    static term_tree constant(const big& top, const big& bottom = 1) {
        return {.whole = top % bottom == 0,
                .constant = {top / gcd(top, bottom), bottom / gcd(top, bottom)}};
    }

    static term_tree apply(operation op, const trees& operands) {
        const bool whole =
            op == operation::floor || op == operation::ceiling ||
            (op >= operation::at_most && op <= operation::unequal) ||
            (op != operation::quotient && std::all_of(operands.begin(), operands.end(),
                                                      [](const term_tree& x) { return x.whole; }));
        return {op, operands, whole};
    }

    term_tree variable(bool whole) {
        const bool tenths = !whole && has_tenths_ && one_in(3);
        return {.op = operation::variable,
                .whole = !tenths,
                .variable = tenths ? tenths_variable : used_[pick(used_.size())]};
    }

    term_tree some_constant(bool whole) {
        if (!whole && one_in(3)) return constant(d_.roll(-30, 120), one_in(2) ? 10 : d_.roll(2, 8));
        return constant(big{d_.roll(-4, 9)} + (one_in(5) ? large_ : 0));
    }

    /// A length, a demand or a size, which is seldom a formula.
    term_tree amount(int least, int most) {
        if (one_in(6))
            return one_in(2) ? variable(true) : apply(operation::magnitude, {term(1, true)});
        return constant(big{d_.roll(least, most)} + (one_in(8) ? large_ / 8 : 0));
    }

    term_tree weighted_sum() {
        trees addends;
        for (int count = d_.roll(2, 4); count != 0; --count) {
            const term_tree x = one_in(6) ? term(1, false) : variable(false);
            addends.push_back(
                one_in(6) ? x
                          : apply(operation::product, {one_in(6) ? x : some_constant(false), x}));
        }
        return apply(operation::total, addends);
    }

    /// Two sums of the same variables, of which one may be squared.
    void make_knapsack() {
        trees gains;
        trees weights;
        for (const std::size_t v : used_) {
            const term_tree x{.op = operation::variable, .variable = v};
            gains.push_back(
                apply(operation::product, {one_in(3) ? x : constant(d_.roll(1, 90), 10), x}));
            weights.push_back(
                apply(operation::product, {one_in(6) ? x : constant(d_.roll(1, 6)), x}));
        }
        rules = {limit_on(apply(operation::total, weights)), constant(1), constant(1)};
        objectives[0] = apply(operation::negation, {apply(operation::total, gains)});
    }

    term_tree look_up(bool whole) {
        const term_tree index =
            one_in(2) ? variable(true) : apply(operation::remainder, {term(1, true), constant(4)});
        if (one_in(3))
            return apply(operation::element, {comparison(0), term(1, whole), term(1, whole)});
        if (one_in(2))
            return apply(operation::element,
                         {index, term(0, whole), term(1, whole), term(0, whole)});
        term_tree table = apply(operation::table, {index});
        for (table.items = d_.roll(3, 12); std::ssize(table.cells) != table.items;)
            table.cells.push_back(d_.roll(-5, 40) + (one_in(4) ? large_ : 0));
        return table;
    }

    term_tree term(int depth, bool whole) {
        if (depth == 0) return one_in(4) ? some_constant(whole) : variable(whole);
        const auto below = [&](bool also_whole = false) {
            return term(d_.roll(0, depth - 1), whole || also_whole);
        };
        const term_tree x = below();
        switch (d_.roll(0, lists_ ? 15 : 11)) {
            case 0:
                return apply(operation::sum, {x, below()});
            case 1:
                return apply(operation::sum, {x, some_constant(whole)});
            case 2:
                return apply(operation::difference, {x, below()});
            case 3:
                return apply(operation::product, {x, below()});
            case 4:
                return apply(operation::product, {some_constant(whole), x});
            case 5:
                return apply(operation::product, {x, x});
            case 6:
                return apply(one_in(2) ? operation::least : operation::greatest, {x, below()});
            case 7:
                return apply(one_in(2) ? operation::negation : operation::magnitude, {x});
            case 8:
                return apply(operation::remainder,
                             {below(true), one_in(3) ? below(true) : constant(d_.roll(2, 9))});
            case 9:
                return comparison(depth - 1);
            case 10:
            case 11: {
                const term_tree ratio =
                    apply(operation::quotient,
                          {x, one_in(2) ? term(0, false) : constant(d_.roll(1, 30), 10)});
                return whole || one_in(3)
                           ? apply(one_in(2) ? operation::floor : operation::ceiling, {ratio})
                           : ratio;
            }
            case 12:
                return look_up(whole);
            case 13:
                return apply(
                    operation::product,
                    {x, apply(operation::power_of_two,
                              {apply(operation::remainder, {below(true), constant(70)})})});
            default:
                return apply(operation::total, {x, below(), below()});
        }
    }

    /// Compares a term with a constant near its value at the witness, if a constant can hold that.
    term_tree limit_on(const term_tree& x) {
        constexpr std::array orders{operation::at_most, operation::at_most, operation::less,
                                    operation::equal, operation::unequal};
        const operation op = orders[pick(orders.size())];
        const exact near =
            x.value_at(witness_) + exact{one_in(2) ? 0 : d_.roll(-20, 20), one_in(2) ? 1 : 10};
        term_tree limit =
            near.defined() && !one_in(5) ? constant(near.top, near.bottom) : term(1, false);
        if (abs(limit.constant.top) > UINT64_MAX || limit.constant.bottom > UINT64_MAX)
            limit = term(1, false);
        return one_in(3) ? apply(op, {limit, x}) : apply(op, {x, limit});
    }

    term_tree comparison(int depth) { return limit_on(term(depth, false)); }

    term_tree start(bool whole = true) {
        return one_in(6)   ? term(1, whole)
               : one_in(3) ? apply(operation::sum, {variable(whole), some_constant(whole)})
                           : variable(whole);
    }

    term_tree precedence() {
        return apply(one_in(3) ? operation::less : operation::at_most, {start(), start()});
    }

    term_tree global() {
        using enum solver::kind;
        constexpr std::array kinds{distinct_terms, in_rows,    no_overlap,
                                   no_overlap,     cumulative, bin_packing};
        term_tree rule{
            .op = operation::global, .global = kinds[pick(kinds.size())], .items = d_.roll(2, 3)};
        const auto add = [&](int count, const auto& make) {
            for (; count != 0; --count) rule.operands.push_back(make());
        };
        const int n = rule.items;
        add(n, [&] { return start(rule.global >= no_overlap); });
        if (rule.global >= no_overlap) add(n, [&] { return amount(0, one_in(2) ? 3 : 20); });
        if (rule.global == no_overlap) {
            rule.has_resources = one_in(3), rule.has_periods = one_in(3);
            add(rule.has_resources ? n : 0, [&] { return amount(0, 1); });
            add(rule.has_periods ? n : 0, [&, base = one_in(2) ? large_ / 4 : 0] {
                const term_tree unit = constant(base != 0 ? base : 12);
                return one_in(2) ? constant(unit.constant.top * d_.roll(2, 4))
                                 : apply(operation::product, {unit, constant(d_.roll(2, 4))});
            });
        } else if (rule.global == cumulative) {
            add(n, [&] { return amount(0, 3); }), add(1, [&] { return amount(2, 5); });
        } else if (rule.global == bin_packing) {
            rule.has_capacities = one_in(3);
            add(rule.has_capacities ? 4 : 1, [&] { return amount(3, 25); });
        } else if (rule.global == in_rows) {
            add_rows(rule);
        }
        return rule;
    }

    /// The values of the operands at some rows, as far as a cell holds them.
    void add_rows(term_tree& rule) {
        rule.items = d_.roll(1, 8);
        for (int row = 0; row != rule.items; ++row) {
            exact_list at = witness_;
            for (std::size_t v = 0; v != variable_count && row != 0; ++v)
                at[v] = value_of(v, pick(domains[v].size()));
            for (const term_tree& operand : rule.operands) {
                const exact x = operand.value_at(at);
                rule.cells.push_back(x.defined() && abs(x.floor()) <= INT64_MAX
                                         ? static_cast<number>(x.floor())
                                         : 0);
            }
        }
    }

    term_tree condition(int depth) {
        switch (d_.roll(depth == 0 ? 3 : 0, lists_ ? 11 : 6)) {
            case 0:
                return apply(operation::least, {condition(depth - 1), condition(depth - 1)});
            case 1:
                return apply(operation::greatest, {condition(depth - 1), condition(depth - 1)});
            case 2:
                return apply(operation::opposite, {condition(depth - 1)});
            case 3:
                return precedence();
            case 4:
            case 5:
            case 6:
                return comparison(d_.roll(1, 2));
            case 7:
                return limit_on(weighted_sum());
            default:
                return global();
        }
    }

    /// Most rules hold at the witness, so that most models have rows.
    term_tree likely_condition() {
        term_tree rule = condition(1);
        for (int tries = 0; tries != 3 && !rule.holds_at(witness_); ++tries) rule = condition(1);
        return rule;
    }

    dice d_;
    bool lists_;
    number large_ = 0;
    bool has_tenths_ = false;
    std::vector<std::size_t> used_;
    exact_list witness_;
};

/// The tables of one formula, in the form that the library reads them.
struct cell_source {
    static constexpr int count = 1;
    static constexpr int room = 256;

    template <class Layout>
    using calls = detail::call_list<>;

    std::array<std::array<number, 24>, 16> tables;

    template <class Layout>
    [[nodiscard]] detail::literal entry(int source, int /*element*/, number index,
                                        const auto& /*values*/) const {
        return detail::literal_of(
            tables[static_cast<std::size_t>(source)][static_cast<std::size_t>(index)]);
    }
};

template <bool Condition>
using list_formula = detail::formula<
    160, Condition, detail::single,
    detail::needs<solver::kind::lists, solver::kind::tables, solver::kind::sums,
                  solver::kind::precedences, solver::kind::all_different,
                  solver::kind::distinct_terms, solver::kind::in_rows, solver::kind::no_overlap,
                  solver::kind::cumulative, solver::kind::bin_packing>,
    cell_source>;

template <bool Condition>
using plain_formula = detail::formula<160, Condition>;

/// Writes a tree as the steps that the operators would have made of it.
template <class Formula>
class step_writer {
public:
    step_writer(const term_tree& tree, const std::vector<detail::formula_step>& variables)
        : variables_{&variables} {
        add(tree);
        REQUIRE(std::ssize(steps_) <= Formula::size);
        steps_.insert(steps_.begin(), Formula::size - steps_.size(),
                      detail::step_for(operation::padding));
        std::copy(steps_.begin(), steps_.end(), written.steps);
    }

    Formula written{};

private:
    void add(const term_tree& t) {
        for (const term_tree& operand : t.operands) add(operand);
        detail::formula_step step =
            t.op == operation::variable ? (*variables_)[t.variable]
            : t.op < operation::total
                ? detail::step_for(t.op)
                : detail::compound_step(t.op, static_cast<int>(t.operands.size()), facts_of(t));
        if (t.op == operation::constant)
            step.number = detail::literal_of(static_cast<std::uint64_t>(abs(t.constant.top)),
                                             static_cast<std::uint64_t>(t.constant.bottom),
                                             t.constant.top < 0);
        steps_.push_back(step);
    }

    detail::compound_facts facts_of(const term_tree& t) {
        const auto count = static_cast<int>(t.operands.size());
        if constexpr (Formula::kinds != 0)
            if (!t.cells.empty()) {
                std::copy(t.cells.begin(), t.cells.end(),
                          written.sources.tables.at(tables_++).begin());
                return {static_cast<int>(tables_), t.items, count, t.global, true, false};
            }
        if (t.op == operation::power_of_two) return {0, detail::exact_bits, 1, {}, true, false};
        if (t.op == operation::element) return {0, count - 1, 1, {}, false, false};
        if (t.op == operation::total || t.global == solver::kind::distinct_terms)
            return {0, 0, 0, t.global, false, false};
        const solver::overlap_lists lists{t.has_resources ? 2 : 0, !t.has_periods    ? 0
                                                                   : t.has_resources ? 3
                                                                                     : 2};
        return {0,        t.items, t.has_capacities ? count - 2 * t.items : lists.columns(),
                t.global, true,    false};
    }

    const std::vector<detail::formula_step>* variables_;
    std::vector<detail::formula_step> steps_;
    std::size_t tables_ = 0;
};

/// A list has one length in the model's type, so it repeats its last value, and is then cut short
/// as the host cuts a domain into subproblems.
template <template <bool> class Formula>
auto model_of(const mixture& mix) {
    const auto range = [&](std::size_t v) {
        const codes& all = mix.domains[v];
        return between(all.front(), all.back(), all.size() == 1 ? 1 : all[1] - all[0]);
    };
    const auto list = [&]<class T>(std::size_t v, T unit) {
        std::array<T, longest_list> all{};
        for (std::size_t i = 0; i != longest_list; ++i)
            all[i] = static_cast<T>(mix.domains[v][std::min(i, mix.domains[v].size() - 1)]) / unit;
        return all;
    };
    const auto build = [&](const auto&... declared) {
        const std::vector<detail::formula_step> steps{detail::as_formula(declared).steps[0]...};
        const auto rule = [&](const char* name, std::size_t k) {
            return require(name, step_writer<Formula<true>>{mix.rules[k], steps}.written);
        };
        const auto aim = [&](std::size_t k) {
            return minimize(step_writer<Formula<false>>{mix.objectives[k], steps}.written);
        };
        return model(declared..., rule("one", 0), rule("two", 1), rule("three", 2), aim(0), aim(1));
    };
    auto m = build(var<"a">(range(0)), var<"b">(range(1)), var<"c">(range(2)),
                   var<"d">(list(3, number{1})), var<"e">(list(4, number{1})),
                   var<"f">(list(tenths_variable, 10.0)));
    for (std::size_t v = range_count; v != variable_count; ++v)
        m.domains[v].size = std::ssize(mix.domains[v]);
    return m;
}

struct expected_rows {
    std::vector<codes> all;
    std::vector<codes> best_first;
    bool are_best_defined =
        true;  ///< The first `ranked` of those have values for their objectives.
    bool solvable_without_first_rule = false;
    std::vector<codes> broken;  ///< A few that are no solutions.

    static constexpr std::size_t ranked = 3;

    explicit expected_rows(const mixture& mix) {
        std::array<std::size_t, variable_count> at{};
        std::vector<std::array<exact, 2>> costs;
        for (bool more = true; more;) {
            exact_list row;
            codes own;
            for (std::size_t v = 0; v != variable_count; ++v) {
                row.push_back(mix.value_of(v, at[v]));
                own.push_back(v == tenths_variable ? static_cast<number>(at[v])
                                                   : mix.domains[v][at[v]]);
            }
            const bool others_hold = mix.rules[1].holds_at(row) && mix.rules[2].holds_at(row);
            solvable_without_first_rule = solvable_without_first_rule || others_hold;
            if (others_hold && mix.rules[0].holds_at(row)) {
                all.push_back(own), costs.push_back({mix.objectives[0].value_at(row),
                                                     mix.objectives[1].value_at(row)});
            } else if (broken.size() != 2) {
                broken.push_back(own);
            }
            std::size_t v = variable_count;
            while ((more = v-- != 0) && ++at[v] == mix.domains[v].size()) at[v] = 0;
        }
        rank(costs);
    }

private:
    /// An objective with no value comes first.
    void rank(const std::vector<std::array<exact, 2>>& costs) {
        std::vector<std::size_t> order(all.size());
        std::iota(order.begin(), order.end(), 0);
        const auto is_less = [&](std::size_t i, std::size_t j) {
            return std::ranges::lexicographical_compare(
                costs[i], costs[j], [](const exact& a, const exact& b) {
                    return b.defined() && (!a.defined() || a < b);
                });
        };
        std::ranges::sort(order, [&](std::size_t i, std::size_t j) {
            return i < j ? !is_less(j, i) : is_less(i, j);
        });
        order.resize(std::min(order.size(), ranked));
        for (const std::size_t i : order) {
            best_first.push_back(all[i]);
            are_best_defined = are_best_defined && costs[i][0].defined() && costs[i][1].defined();
        }
    }
};

codes codes_of(const number (&value)[variable_count]) {
    return {std::begin(value), std::end(value)};
}

/// Runs a search to its end, which a few thousand rows must reach within this many nodes.
template <class Search, class Model>
std::unique_ptr<Search> finished(const Model& m, solver::goal wanted,
                                 std::vector<codes>* rows = nullptr,
                                 const solver::selection_for<Model>& part = {}) {
    constexpr std::uint64_t most_nodes = 200'000'000;
    auto s = std::make_unique<Search>();
    s->begin(m, wanted, part);
    s->amount = expected_rows::ranked;
    const bool ended = s->advance(m, s->meter.after(most_nodes),
                                  [&] { return rows->push_back(codes_of(s->value)), true; });
    REQUIRE(ended);
    return s;
}

template <detail::solver::manner Manner, class Model>
void check_searches(const Model& m, const expected_rows& wanted) {
    using search = solver::solver_search<Model, solver::ranker::none, Manner>;
    using enum solver::goal;
    CAPTURE(Manner);
    std::vector<codes> rows;
    finished<search>(m, all, &rows);
    REQUIRE(rows.size() == wanted.all.size());
    REQUIRE((rows == wanted.all));
    const auto counted = finished<search>(m, solver::goal::count);
    REQUIRE((counted->found ? counted->total : 0) == wanted.all.size());
    REQUIRE(finished<search>(m, any, nullptr, {{true}})->found ==
            wanted.solvable_without_first_rule);
    if (wanted.all.empty()) return;

    // As the search for a clash does.
    solver::selection_for<Model> fewer{};
    fewer.dropped[Model::rule_count + wanted.all.size() % variable_count] = true;
    REQUIRE(finished<search>(m, any, nullptr, fewer)->found);
    REQUIRE(codes_of(finished<search>(m, solver::goal::first)->incumbent) == wanted.all[0]);
    if (!wanted.are_best_defined) return;
    const auto optimum = finished<search>(m, solver::goal::best);
    REQUIRE(optimum->mistake.kind == solver::fault::none);
    REQUIRE(codes_of(optimum->incumbent) == wanted.best_first[0]);
    if constexpr (search::eager) {
        const auto few = finished<solver::best_rows_search<Model, Manner>>(m, solver::goal::best);
        REQUIRE(few->kept.count == std::ssize(wanted.best_first));
        for (int k = 0; const codes& next : wanted.best_first)
            REQUIRE(codes_of(few->kept[k++].value) == next);
    }
}

/// The evaluator of `verify`.
bool verifies(const auto& m, const codes& row) {
    number value[variable_count]{};
    std::copy(row.begin(), row.end(), value);
    for (int v = 0; v != int{variable_count}; ++v)
        if (detail::rule_broken_at(m, value, v) != detail::no_rule) return false;
    return true;
}

template <template <bool> class Formula>
void check_mixtures() {
    const number first_seed = from_environment("FIRST_MIXTURE", 0);
    const number total = from_environment("MIXTURES", number{3} * FOREGONE_SEEDS);
    number solved = 0;
    for (number seed = first_seed; seed != first_seed + total; ++seed) {
        const mixture mix{static_cast<std::uint64_t>(seed), Formula<true>::kinds != 0};
        CAPTURE(seed, mix.domains, mix.rules[0].text(), mix.rules[1].text(), mix.rules[2].text(),
                mix.objectives[0].text(), mix.objectives[1].text());
        const auto m = model_of<Formula>(mix);
        // A constant length may well be negative, or longer than its period.
        if (m.mistake.kind == solver::fault::negative_amount ||
            m.mistake.kind == solver::fault::longer_than_period)
            continue;
        REQUIRE(m.mistake.kind == solver::fault::none);
        const expected_rows wanted{mix};
        for (const codes& row : wanted.best_first) REQUIRE(verifies(m, row));
        for (const codes& row : wanted.broken) REQUIRE(!verifies(m, row));
        check_searches<detail::solver::manner::eager>(m, wanted);
        check_searches<detail::solver::manner::guarded>(m, wanted);
        solved += wanted.all.empty() ? 0 : 1;
    }
    CHECK(solved >= total / 2);
    CHECK(total - solved >= total / 50);
}

}  // namespace

TEST_CASE("random mixtures of formulas", "[mixtures]") { check_mixtures<plain_formula>(); }

TEST_CASE("random mixtures of formulas, lists and globals", "[mixtures]") {
    check_mixtures<list_formula>();
}
