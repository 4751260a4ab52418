// Random claims and rules of integer terms, bit operations and exact arithmetic, against a sweep.
#include <algorithm>
#include <memory>

#include "../support/catch.hpp"
#include "../support/integer_operators.hpp"
#include "../support/random.hpp"

using namespace foregone;

namespace {

using detail::operation, detail::solver::goal;

/// A sample that is skipped, such as one with a value that the oracle cannot hold.
struct unusable {};

number checked(number x) {
    if (x > number{1} << 100 || x < -(number{1} << 100)) throw unusable{};
    return x;
}
number product(number x, number y) {
    checked(static_cast<number>(
        std::clamp(static_cast<double>(x) * static_cast<double>(y), -1e31, 1e31)));
    return x * y;
}
number rounded_down(number x, number y) {
    return x / y - (x % y != 0 && (x < 0) != (y < 0) ? 1 : 0);
}
maybe_number unless(bool is_undefined, const auto& value) {
    return is_undefined ? maybe_number{} : value();
}

/// The manual's meaning of each operation on exact values.
const std::vector<binary_operator>& exact_operators() {
    constexpr auto a = left_operand;
    constexpr auto b = right_operand;
    using result = maybe_number;
    static const std::vector<binary_operator> all{
        {"+", steps_of(a + b), [](number x, number y) -> result { return checked(x + y); }},
        {"-", steps_of(a - b), [](number x, number y) -> result { return checked(x - y); }},
        {"*", steps_of(a * b), [](number x, number y) -> result { return product(x, y); }},
        {"floor/", steps_of(floor(a / b)),
         [](number x, number y) { return unless(y == 0, [=] { return rounded_down(x, y); }); }},
        {"ceil/", steps_of(ceil(a / b)),
         [](number x, number y) { return unless(y == 0, [=] { return -rounded_down(-x, y); }); }},
        {"sevenths", steps_of(floor(a / 7 - b * 0.3)),
         [](number x, number y) -> result { return rounded_down(10 * x - 21 * y, 70); }},
        {"%", steps_of(a % b),
         [](number x, number y) { return unless(y == 0, [=] { return x % y; }); }},
        {"distance", steps_of(abs(a - b)),
         [](number x, number y) -> result { return std::max(x - y, y - x); }},
        {"min", steps_of(min(a, b)), [](number x, number y) -> result { return std::min(x, y); }},
        {"max", steps_of(max(a, b)), [](number x, number y) -> result { return std::max(x, y); }},
        {"&", steps_of(a & b), [](number x, number y) -> result { return x & y; }},
        {"|", steps_of(a | b), [](number x, number y) -> result { return x | y; }},
        {"^~", steps_of(a ^ ~b), [](number x, number y) -> result { return x ^ ~y; }},
        {"odd", steps_of(a & b & 1), [](number x, number y) -> result { return x & y & 1; }},
        {"fields", steps_of((a & 0x3C) | b * 64),
         [](number x, number y) -> result { return (x & 0x3C) | checked(y * 64); }},
        {"ones+", steps_of(count_ones(a) + b),
         [](number x, number y) {
             return unless(x < 0, [=] {
                 return std::popcount(static_cast<std::uint64_t>(x)) +
                        std::popcount(static_cast<std::uint64_t>(x >> 64)) + y;
             });
         }},
        {"guarded/", steps_of(if_else(b != 0, floor(a / b), a)),
         [](number x, number y) -> result { return y == 0 ? x : rounded_down(x, y); }},
        {"at", steps_of(at(terms(a, 3, -a), b)),
         [](number x, number y) {
             return unless(y < 0 || y > 2, [=] { return y == 1 ? 3 : x * (1 - y); });
         }},
        {"apart", steps_of(distinct(terms(a, b, 77)) + no_overlap(terms(a, 40), terms(b, 9))),
         [](number x, number y) -> result {
             return (x != y && x != 77 && y != 77 ? 1 : 0) +
                    (y == 0 || (y > 0 && (x + y <= 40 || x >= 49)) ? 1 : 0);
         }},
    };
    return all;
}

/// A number, a variable, or an operator with two operands.
struct tree {
    const binary_operator* op = nullptr;
    std::vector<tree> operands{};
    std::int64_t constant = 0;
    int variable = -1;

    maybe_number at(const std::int64_t* row) const {
        if (op == nullptr) return variable < 0 ? constant : row[variable];
        const maybe_number x = operands[0].at(row);
        const maybe_number y = operands[1].at(row);
        return x && y ? op->oracle(*x, *y) : maybe_number{};
    }

    void write(const step_list& variables, step_list& to) const {
        if (op == nullptr)
            return to.push_back(variable < 0 ? detail::as_formula(constant).steps[0]
                                             : variables[static_cast<std::size_t>(variable)]);
        for (const detail::formula_step& step : op->steps)
            step.op == operation::variable
                ? operands[step.identity == left_operand.identity ? 0 : 1].write(variables, to)
                : to.push_back(step);
    }

    [[nodiscard]] std::string text() const {
        if (op == nullptr)
            return variable < 0 ? std::to_string(constant) : "v" + std::to_string(variable);
        return "(" + operands[0].text() + " " + op->name + " " + operands[1].text() + ")";
    }
};

const auto& any_of(dice& d, const auto& all) { return all[d.next() % std::size(all)]; }

/// In a rule a condition hides an operand that has no value, which `tree::at` does not know of.
bool is_condition(const binary_operator& op) {
    return std::any_of(op.steps.begin(), op.steps.end(), [](const auto& step) {
        return (step.op >= operation::at_most && step.op <= operation::unequal) ||
               step.op == operation::global || step.op == operation::element;
    });
}

/// Each operand of these counts, whatever the other's value.
bool needs_both(const binary_operator& op) {
    for (const char* name : {"&&", "||", "neg", "~", "!u", "!i", "pos"})
        if (op.name.find(name) != std::string::npos && op.name != "^~") return false;
    return op.name != "at";
}

tree random_tree(dice& d, int depth, bool for_claim) {
    constexpr std::int64_t constants[] = {0,  1,  2,   3,   4,      7,     8,         10,
                                          15, 16, 100, 125, 240,    255,   1000,      1024,
                                          -1, -2, -16, -77, 0xCCCD, 65536, INT32_MAX, 0xCCCC'CCCD};
    if (depth == 0)
        return d.roll(0, 2) == 0 ? tree{.constant = any_of(d, constants)}
                                 : tree{.variable = d.roll(0, 1)};
    const binary_operator* op = nullptr;
    while (op == nullptr || (!for_claim && is_condition(*op)))
        op = &any_of(d, d.roll(0, 1) == 0 ? exact_operators() : integer_operators());
    if (!needs_both(*op)) depth = 1;
    tree right = d.roll(0, 2) == 0 ? tree{.constant = any_of(d, constants)}
                                   : random_tree(d, d.roll(0, depth - 1), for_claim);
    return {op, {random_tree(d, depth - 1, for_claim), std::move(right)}};
}

struct window {
    std::int64_t low;
    std::int64_t size;
    std::int64_t step;

    [[nodiscard]] auto domain() const { return between(low, low + (size - 1) * step, step); }
};

/// A whole type, or a stretch at the edge of one.
window random_window(dice& d, std::int64_t size) {
    constexpr std::int64_t edges[] = {0,         0,         0,          128,
                                      256,       -128,      32'768,     65'536,
                                      INT32_MIN, INT32_MAX, UINT32_MAX, std::int64_t{1} << 53};
    if (d.roll(0, 2) == 0) return {d.roll(0, 1) * -size / 2, size, 1};
    return {any_of(d, edges) - d.roll(0, 4) * size / 4, size, d.roll(0, 5) == 0 ? 6 : 1};
}

constexpr std::uint32_t kinds =
    detail::on_lists | detail::on_steps |
    detail::needs<detail::solver::kind::bits, detail::solver::kind::no_overlap,
                  detail::solver::kind::distinct_terms, detail::solver::kind::all_different,
                  detail::solver::kind::precedences>;
constexpr int most_steps = 150;

template <bool Condition>
auto padded(const step_list& steps) {
    if (steps.size() > most_steps) throw unusable{};
    detail::formula<most_steps, Condition, detail::single, kinds> f{};
    std::fill(std::begin(f.steps), std::end(f.steps), detail::step_for(operation::padding));
    std::copy_backward(steps.begin(), steps.end(), std::end(f.steps));
    return f;
}

struct comparison {
    tree left;
    tree right;
    operation op;             ///< With `constant`, the left side is a condition itself.
    std::int64_t offset = 0;  ///< Added to the right.

    [[nodiscard]] maybe_number gap(const std::int64_t* row) const {
        const maybe_number x = left.at(row);
        const maybe_number y = right.at(row);
        return x && y ? *x - *y : maybe_number{};
    }

    [[nodiscard]] bool holds(const maybe_number& x) const {
        if (op == operation::constant) return x == 1;
        return x && (op == operation::at_most ? *x <= offset
                     : op == operation::less  ? *x < offset
                                              : (*x == offset) == (op == operation::equal));
    }

    [[nodiscard]] auto written(const step_list& variables) const {
        step_list steps;
        if (left.write(variables, steps); op == operation::constant) return padded<true>(steps);
        right.write(variables, steps);
        steps.insert(steps.end(), {detail::as_formula(offset).steps[0],
                                   detail::step_for(operation::sum), detail::step_for(op)});
        return padded<true>(steps);
    }

    [[nodiscard]] std::string text() const {
        return left.text() + " op" + std::to_string(static_cast<int>(op)) + " " + right.text() +
               " + " + std::to_string(offset);
    }
};

/// A copy with one leaf changed, so that most of the two cancels.
tree altered(dice& d, tree t) {
    tree* leaf = &t;
    while (leaf->op != nullptr) leaf = &leaf->operands[static_cast<std::size_t>(d.roll(0, 1))];
    *leaf = {exact_operators().data(), {*leaf, {.constant = d.roll(-1, 1)}}};
    return t;
}

using row_list = std::vector<std::array<std::int64_t, 2>>;

/// Its limit is at or next to the extreme of the gap, so it holds in all rows or in all but a few.
comparison random_comparison(dice& d, const row_list& rows, bool for_claim) {
    comparison c{random_tree(d, d.roll(1, 3), for_claim),
                 {},
                 any_of(d, std::array{operation::at_most, operation::at_most, operation::less,
                                      operation::equal, operation::unequal})};
    if (const int kind = d.roll(0, 2); kind != 0)
        c.right = kind == 1 ? altered(d, c.left) : random_tree(d, d.roll(0, 2), for_claim);
    if (d.roll(0, 1) == 0) std::swap(c.left, c.right);
    number limit = c.gap(any_of(d, rows).data()).value_or(0);
    if (for_claim && c.op < operation::equal) {
        for (const auto& row : rows) limit = std::max(limit, c.gap(row.data()).value_or(limit));
        limit += (c.op == operation::less ? 1 : 0) - d.roll(0, 1);
    }
    if (limit > INT64_MAX || limit < INT64_MIN) throw unusable{};
    c.offset = static_cast<std::int64_t>(limit);
    return c;
}

template <class Model>
auto searched(const Model& m, goal wanted) {
    auto s = std::make_unique<detail::solver::search<Model, detail::solver::manner::eager>>();
    if (m.mistake.kind == detail::solver::fault::negative_amount) throw unusable{};
    REQUIRE(m.mistake.kind == detail::solver::fault::none);
    s->begin(m, wanted);
    s->advance(m, INT64_MAX, [] { return true; });
    REQUIRE(s->mistake.kind == detail::solver::fault::none);
    return s;
}

row_list rows_of(const window& first, const window& second) {
    row_list rows;
    for (std::int64_t i = 0; i != first.size; ++i)
        for (std::int64_t j = 0; j != second.size; ++j)
            rows.push_back({first.low + i * first.step, second.low + j * second.step});

    return rows;
}

/// Returns whether the claim holds in the `rows` of the rule.
bool check_claim(const window& first, const window& second, const comparison& rule,
                 const comparison& claimed, row_list rows) {
    const auto a = var<"a">(first.domain());
    const auto b = var<"b">(second.domain());
    const step_list variables{detail::as_formula(a).steps[0], detail::as_formula(b).steps[0]};
    std::erase_if(rows, [&](const auto& row) { return claimed.holds(claimed.gap(row.data())); });
    const auto condition = claimed.written(variables);
    constexpr int room = 4 * most_steps;
    if (detail::room_for_negation(condition) > room) throw unusable{};
    const auto refutation = model(a, b, require("rule", rule.written(variables)),
                                  require("claim", detail::negation_of<room>(condition)));
    const auto padding =
        std::count_if(std::begin(condition.steps), std::end(condition.steps),
                      [](const auto& step) { return step.op == operation::padding; });
    CHECK(refutation.roots[1] - refutation.roots[0] <=
          detail::room_for_negation(condition) - padding + 5 * refutation.spare_sums / 16);
    const auto counted = searched(refutation, goal::count);
    CHECK((counted->found ? counted->total : 0) == rows.size());
    const auto earliest = searched(refutation, goal::first);
    REQUIRE(earliest->found == !rows.empty());
    if (earliest->found) CHECK(std::to_array(earliest->incumbent) == rows[0]);
    return rows.empty();
}

bool check_seed(std::uint64_t seed) {
    dice d{seed};
    constexpr std::int64_t sizes[][2] = {{256, 1}, {2048, 1}, {700, 3},
                                         {3, 700}, {80, 70},  {20, 20}};
    const auto& size = seed % 64 == 0 ? (seed % 128 == 0 ? std::array<std::int64_t, 2>{65'536, 1}
                                                         : std::array<std::int64_t, 2>{256, 256})
                                      : std::to_array(any_of(d, sizes));
    const window first = random_window(d, size[0]);
    const window second = random_window(d, size[1]);
    const auto a = var<"a">(first.domain());
    const auto b = var<"b">(second.domain());
    const step_list variables{detail::as_formula(a).steps[0], detail::as_formula(b).steps[0]};
    row_list rows = rows_of(first, second);

    const comparison rule = d.roll(0, 1) == 0 ? comparison{{}, {}, operation::equal}
                                              : random_comparison(d, rows, false);
    std::erase_if(rows, [&](const auto& row) { return !rule.holds(rule.gap(row.data())); });
    if (rows.empty()) throw unusable{};
    const comparison claimed = random_comparison(d, rows, true);
    const tree cost = random_tree(d, 2, false);
    INFO("seed " << seed << ": a from " << first.low << ", b from " << second.low << "; given "
                 << rule.text() << ", " << claimed.text() << "; cost " << cost.text());

    if (std::all_of(rows.begin(), rows.end(),
                    [&](const auto& row) { return cost.at(row.data()); })) {
        step_list steps;
        cost.write(variables, steps);
        const auto ranked =
            model(a, b, require("rule", rule.written(variables)), minimize(padded<false>(steps)));
        CHECK(searched(ranked, goal::count)->total == rows.size());
        CHECK(std::to_array(searched(ranked, goal::best)->incumbent) ==
              *std::min_element(rows.begin(), rows.end(), [&](const auto& x, const auto& y) {
                  return cost.at(x.data()) < cost.at(y.data());
              }));
    }

    return check_claim(first, second, rule, claimed, rows);
}

}  // namespace

TEST_CASE("random claims have the counterexamples that a sweep finds", "[proofs]") {
    int true_claims = 0;
    int false_claims = 0;
    for (std::uint64_t seed = 0; seed != std::uint64_t{4} * FOREGONE_SEEDS; ++seed) try {
            ++(check_seed(seed) ? true_claims : false_claims);
        } catch (const unusable&) {  // NOLINT(bugprone-empty-catch)
        }
    CHECK(true_claims > FOREGONE_SEEDS / 2);
    CHECK(false_claims > FOREGONE_SEEDS);
}

TEST_CASE("claims that only a few rows at an edge break", "[proofs]") {
    constexpr auto a = left_operand;
    constexpr auto b = right_operand;
    using result = maybe_number;
    const std::pair<binary_operator, window> cases[] = {
        {{"choice",
          steps_of(if_else(a < b, a + 70 != b, true) && !if_else(a < b, false, a - b == 60)),
          [](number x, number y) -> result { return x + 70 != y && x - y != 60; }},
         {0, 100, 1}},
        {{"negated choice", steps_of(!if_else(a < b, a + 70 == b, a - b == 60)),
          [](number x, number y) -> result { return x + 70 != y && x - y != 60; }},
         {0, 100, 1}},
        {{"touching", steps_of(no_overlap(terms(a, b + 108), terms(10, 5))),
          [](number x, number y) -> result { return x + 10 <= y + 108; }},
         {0, 100, 1}},
        {{"thin", steps_of(no_overlap(terms(a, b), terms(1, 1))),
          [](number x, number y) -> result { return x != y; }},
         {0, 100, 1}},
        {{"negative", steps_of(no_overlap(terms(a, 500), terms(b - 1, 5))),
          [](number /*x*/, number y) -> result { return y != 0; }},
         {0, 100, 1}},
        {{"signed", steps_of(integer_cast<std::int8_t>(a + b) < 127),
          [](number x, number y) -> result { return x + y != 127; }},
         {0, 100, 1}},
        {{"shared", steps_of((a * 4 | b) == a * 4 + b),
          [](number x, number y) -> result { return (x * 4 & y) == 0; }},
         {0, 8, 1}},
    };
    for (const auto& [op, second] : cases) {
        INFO(op.name);
        const window first{0, 100, 1};
        const comparison claimed{
            {&op, {{.variable = 0}, {.variable = 1}}}, {}, operation::constant};
        CHECK(!check_claim(first, second, {{}, {}, operation::equal}, claimed,
                           rows_of(first, second)));
    }
}
