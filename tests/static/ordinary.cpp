// Ordinary C++ in a problem or a model: tuples, registers, enumerators, and many of everything.
#include <array>
#include <cstdint>
#include <foregone/model.hpp>
#include <foregone/queens.hpp>
#include <foregone/table.hpp>
#include <optional>
#include <tuple>
#include <utility>

#include "../support/mapped.hpp"
#include "../support/names.hpp"

using namespace foregone;

// Tuples as rows, states, choices and values.
constexpr auto triples = mapped(300, [](int i) { return std::tuple{i, i % 7, -i}; });
static_assert(count<triples> == 300 && std::get<2>(solutions<triples>[299]) == -299 &&
              index_of(solutions<triples>, {8, 1, -8}) == 8U);

struct walks {
    using step = std::tuple<int, int>;
    static constexpr std::size_t max_depth = 4;

    static constexpr step start() { return {}; }
    static constexpr auto choices(const step& /*at*/) { return one_of(step{1, 0}, step{0, 1}); }
    static constexpr void choose(step& at, step by) {
        at = {get<0>(at) + get<0>(by), get<1>(at) + get<1>(by)};
    }
    static constexpr bool done(const step& at) { return get<0>(at) + get<1>(at) == 4; }
    static constexpr step solution(const step& at) { return at; }
    static constexpr step cost(const step& at) { return at; }
};
constexpr walks lattice;
static_assert(solutions<lattice>.size() == 16 && first<lattice> == std::tuple{4, 0} &&
              best<lattice> == std::tuple{0, 4});

inline constexpr auto paired =
    model(vars<"v", 2>(one_of(std::tuple{1, 'a'}, std::tuple{1, 'b'})), all_different("apart"));
static_assert(solutions<paired>.size() == 2 && get<1>(solutions<paired>[1].get<"v[0]">()) == 'b');

// Bit-fields, read and written.
enum class gain : std::uint8_t { low, high };
struct control {
    unsigned divider : 6;
    int trim : 4;
    gain level : 1;
};
inline constexpr auto limits =
    model(var<"divider">(one_of(63)), var<"trim">(one_of(-8)), var<"level">(one_of(gain::high)));
constexpr control word = first<limits>.as<control>();
static_assert(word.divider == 63 && word.trim == -8 && word.level == gain::high);

struct nested {
    int both[2];
    gain level;
};
static_assert(first<limits>.as<nested>().both[1] == -8);

constexpr auto controls =
    mapped(8, [](int i) { return control{static_cast<unsigned>(i) & 63, -3, gain::high}; });
static_assert(packed<controls>[5].divider == 5 && packed<controls>[5].trim == -3 &&
              sizeof packed<controls> == 3 &&
              index_of(solutions<controls>, packed<controls>[6]) == 6U);

// A row's own order may take different rows for equivalent.
struct by_speed {
    int speed, pin;

    constexpr bool operator==(const by_speed&) const = default;
    constexpr bool operator<(const by_speed& other) const { return speed < other.speed; }
};
constexpr auto ranks = mapped(9, [](int i) { return by_speed{i / 3, i % 3}; });
static_assert(index_of<solutions<ranks>>({1, 2}) == 5U && index_of(packed<ranks>, {2, 1}) == 7U &&
              !index_of<solutions<ranks>>({1, 3}));

// `verify` takes an enumerator for an integer, and a row's own values.
enum : std::uint8_t { by_eight = 8 };
inline constexpr auto dividers = model(var<"by">(one_of(1, 8)), var<"level", gain>(between(0, 1)));
static_assert(verify<dividers, by_eight, gain::high> &&
              verify<dividers, 1, first<dividers>.get<"level">()>);

// Keys and values that were filled in sparsely are told apart.
struct mask {
    std::array<bool, 3> pins;
    int spare;
};
constexpr mask only(std::size_t pin) {
    mask m{};
    m.pins[pin] = true;
    return m;
}
constexpr auto lowest_of(mask free) {
    return model(
        var<"pin">(between(0U, 2U)), minimize([](auto pin) { return pin; }),
        require("free", [=](auto pin) { return free.pins[static_cast<std::size_t>(pin)]; }));
}
static_assert(best_by<lowest_of, only(1)>[0].row.get<"pin">() == 1 &&
              best_by<lowest_of, only(2)>[0].row.get<"pin">() == 2);

// A guard leaves a clash with the rule that it guards.
inline constexpr auto guarded =
    model(var<"d">(between(0, 3)), var<"n">(between(0, 9)), var<"k">(between(0, 9)),
          require<"d", "n">("divides", [](auto d, auto n) { return n % d == 0; }),
          require<"d">("nonzero", [](auto d) { return d != 0; }),
          require("large", [](auto d, auto n, auto k) { return d + n + k > 100; }));
static_assert(names_are(clash<guarded>, "large"));

// A type that is derived from a model is a problem like any other.
struct most_divided : std::remove_const_t<decltype(dividers)> {
    static constexpr int cost(const auto& row) { return -row.template get<"by">(); }
};
inline constexpr most_divided derived{dividers};
static_assert(count<derived> == 4 && best<derived>.get<"by">() == 8);

// A value may hold an optional of a type with no default.
struct pad {
    constexpr explicit pad(int given) : number{given} {}
    int number;
};
struct wiring {
    int id;
    std::optional<pad> to;
};
inline constexpr auto wired =
    model(var<"w">(std::array{wiring{1, pad{2}}, wiring{2, {}}}),
          require("wired", [](const wiring& w) { return w.to.has_value(); }));
static_assert(count<wired> == 1);

// A thousand groups fit in one evaluation.
inline constexpr auto couples = model(vars<"v", 2000>(between(0, 1)),
                                      all_different<"v">("apart", [](auto i) { return i / 2; }));
static_assert(couples.member_count == 2000 && couples.instance_count == 1000);

// More values than a compiler folds or nests.
inline constexpr auto thirds = []<int... Index>(std::integer_sequence<int, Index...>) {
    return model(var<"a">(one_of(3 * Index..., 1U)));
}(std::make_integer_sequence<int, 1200>{});
static_assert(count<thirds> == 1201);

// A private helper of another name is the problem's own business, and so is an `auto` state.
class tidy {
public:
    static constexpr std::size_t max_depth = 2;
    static constexpr int start() { return 0; }
    static constexpr auto choices(int /*depth*/) { return between(1, width()); }
    static constexpr void choose(auto& depth, int /*choice*/) { ++depth; }
    static constexpr void undo(auto&& depth, int /*choice*/) { --depth; }
    static constexpr bool done(int depth) { return depth == 2; }
    static constexpr int solution(int depth) { return depth; }

private:
    static constexpr int width() { return 3; }
};
constexpr tidy generic;
static_assert(count<generic> == 9);

// A function of the user's keeps its calls, though it has the name of a rule.
constexpr int require(long checked) { return checked != 0 ? 1 : 0; }
static_assert(require(5) == 1);
