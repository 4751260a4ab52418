// Terms of integer_cast where int has 16 bits, against that compiler's own arithmetic. It passes by
// compiling.
#include <cstdint>
#include <foregone/prove.hpp>

#include "../support/native_integers.hpp"

using namespace foregone;

constexpr auto left = var<"left">(between(0, 1));
constexpr auto right = var<"right">(between(0, 1));

template <int Op, class X, class Y>
constexpr bool agrees_at_edges() {
    const auto term = apply_operator<Op>(integer_cast<X>(left), integer_cast<Y>(right));
    static_assert(std::is_same_v<typename decltype(term)::value_type,
                                 decltype(apply_operator<Op>(X{}, Y{}))>);
    for (const X x : {std::numeric_limits<X>::min(), std::numeric_limits<X>::max()})
        for (const Y y : {Y{9}, static_cast<Y>(-1)}) {
            const auto expected = native_result<Op>(x, y);
            const detail::plain_number found = detail::plain_value_of(
                term, {0, term.size}, detail::strictness::of_claims,
                [=](const auto& step, int /*index*/) {
                    return step.identity == left.identity ? detail::literal_for(x)
                                                          : detail::literal_for(y);
                });
            if (expected ? !(found.bottom == 1 &&
                             found.top == detail::literal_for(*expected).numerator())
                         : !(found.bottom == 0))
                return false;
        }
    return true;
}

template <class X, class Y, int... Op>
constexpr bool all_agree(std::integer_sequence<int, Op...> /*all*/) {
    return (std::bool_constant<agrees_at_edges<Op, X, Y>()>::value && ...);
}

template <class X, class... Y>
constexpr bool agrees_with =
    (all_agree<X, Y>(std::make_integer_sequence<int, operator_count>{}) && ...);
template <class... T>
constexpr bool all_pairs_agree = (agrees_with<T, T...> && ...);
static_assert(all_pairs_agree<std::int8_t, std::uint8_t, std::int16_t, std::uint16_t, std::int32_t,
                              std::uint32_t>);

// Two bytes multiply in an int.
constexpr auto byte = var<"byte">(between(0, 255));
constexpr auto square = model(
    byte,
    claim("positive", integer_cast<std::uint8_t>(byte) * integer_cast<std::uint8_t>(byte) >= 0));
static_assert(sizeof(int) != 2 || counterexample<square>->get<"byte">() == 182);

constexpr auto word = var<"word">(between(0L, 65'535L));
constexpr auto tenth = model(word, claim("same", (integer_cast<std::uint32_t>(word) * 0xCCCDUL >>
                                                  19) == integer_cast<std::uint16_t>(word) / 10));
static_assert(proven<tenth>);

// Bounds do not settle this one, so each value is tried.
constexpr auto millivolts = (integer_cast<std::uint32_t>(word) * 3300 + 32'768) >> 16;
constexpr auto scaling = model(word, claim("near", abs(millivolts - word * 3300 / 65'535) <= 1));
static_assert(proven<scaling>);
