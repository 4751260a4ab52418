// Terms of integer_cast against the compiler's own arithmetic.
#include "../support/catch.hpp"
#include "../support/integer_operators.hpp"
#include "../support/native_integers.hpp"

using namespace foregone;

namespace {

template <class T>
std::string name_of() {
    return (std::is_signed_v<T> ? "int" : "uint") + std::to_string(8 * sizeof(T));
}

template <int Op, class X, class Y>
maybe_number oracle(number x, number y) {
    const auto result = native_result<Op>(static_cast<X>(x), static_cast<Y>(y));
    if (result) return *result;
    return {};
}

template <int Op, class X, class Y>
constexpr auto term =
    apply_operator<Op>(integer_cast<X>(left_operand), integer_cast<Y>(right_operand));

struct listed_operator {
    int op;
    const detail::formula_step* steps;
    int size;
    maybe_number (*oracle)(number, number);
};

template <class X, class Y, int... Op>
void add_pair(std::vector<binary_operator>& all, std::integer_sequence<int, Op...> /*all*/) {
    static_assert((std::is_same_v<typename decltype(term<Op, X, Y>)::value_type,
                                  decltype(apply_operator<Op>(X{}, Y{}))> &&
                   ...));
    static constexpr listed_operator listed[] = {
        {Op, term<Op, X, Y>.steps, term<Op, X, Y>.size, oracle<Op, X, Y>}...};
    for (const listed_operator& one : listed)
        all.push_back({name_of<X>() + operator_names[one.op] + name_of<Y>(),
                       {one.steps, one.steps + one.size},
                       one.oracle});
}

template <class X, class... Y>
void add_pairs(std::vector<binary_operator>& all) {
    constexpr int binary = 18;
    (add_pair<X, Y>(
         all, std::make_integer_sequence<int, std::is_same_v<X, Y> ? operator_count : binary>{}),
     ...);
}

template <class... T>
std::vector<binary_operator> operators_of() {
    std::vector<binary_operator> all;
    return (add_pairs<T, T...>(all), ...), all;
}

maybe_number value_of(const step_list& steps, std::int64_t x, std::int64_t y) {
    detail::formula<24, false, detail::single,
                    detail::on_lists | detail::needs<detail::solver::kind::bits>>
        f{};
    REQUIRE(std::ssize(steps) <= f.size);
    std::copy(steps.begin(), steps.end(), f.steps);
    const detail::plain_number found = detail::plain_value_of(
        f, {0, static_cast<int>(steps.size())}, detail::strictness::of_claims,
        [=](const auto& step, int /*index*/) {
            return detail::literal_for(step.identity == left_operand.identity ? x : y);
        });
    if (found.bottom == 0) return {};
    return number{found.top.magnitude()} * found.top.sign();
}

}  // namespace

const std::vector<binary_operator>& integer_operators() {
    static const auto all =
        operators_of<std::int8_t, std::uint8_t, std::int16_t, std::uint16_t, std::int32_t,
                     std::uint32_t, std::int64_t, std::uint64_t>();
    return all;
}

TEST_CASE("each operator on each pair of integer types computes as the compiler does", "[proofs]") {
    std::vector<std::int64_t> edges{0, 1, -1, 2, -3, 31, 32, 63, 64, INT64_MIN, INT64_MAX};
    for (const int bits : {7, 15, 31})
        edges.insert(edges.end(), {(std::int64_t{1} << bits) - 1, std::int64_t{1} << bits});
    for (const binary_operator& one : integer_operators())
        for (const std::int64_t x : edges)
            for (const std::int64_t y : edges)
                if (value_of(one.steps, x, y) != one.oracle(x, y))
                    FAIL(one.name << " of " << x << " and " << y);
}

TEST_CASE("a plain integer beside a term is converted as in C++", "[proofs]") {
    const auto check = []<class X, class Y, int... Op>(X x, Y y,
                                                       std::integer_sequence<int, Op...> /*all*/) {
        const auto term = integer_cast<X>(left_operand);
        const auto wide_x = static_cast<std::int64_t>(x);
        CHECK(((value_of(steps_of(apply_operator<Op>(term, y)), wide_x, 0) ==
                oracle<Op, X, Y>(x, y)) &&
               ...));
        CHECK(((value_of(steps_of(apply_operator<Op>(y, term)), wide_x, 0) ==
                oracle<Op, Y, X>(y, x)) &&
               ...));
    };
    const std::make_integer_sequence<int, 18> binary{};
    for (const std::int32_t x : {INT32_MIN, -1, 0, 7, INT32_MAX})
        for (const int y : {INT32_MIN, -1, 0, 31, 32}) {
            check(x, y, binary);
            check(x, static_cast<unsigned>(y), binary);
        }
}
