// The manual's machine, and the corners of states, keys and queries.
#include <array>
#include <cstdint>
#include <foregone/machine.hpp>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>

#include "../../examples/update.hpp"

static_assert(foregone::always<careful, alive> && foregone::always_can_reach<careful, settled>);

inline constexpr auto& recovery = foregone::next_move<careful, settled>;
static_assert(recovery.find(device{})->distance == 1 &&
              recovery.find(device{})->choice == event::proceed);

static_assert(foregone::shortest_path<in_haste, [](const device& d) { return !alive(d); }>.size() ==
              17);
static_assert(recovery.find({phase::bricked}) == nullptr &&
              recovery.find({phase::run})->distance == 0);

namespace corners {

using namespace foregone;

/// `Change(state, choice)` for each of `Count` choices.
template <class State, int Count, auto Change>
struct changing {
    constexpr State start() const { return {}; }
    constexpr auto choices(const State& /*s*/) const { return between(0, Count - 1); }
    constexpr void choose(State& s, int choice) const { Change(s, choice); }
};

template <class State, int Count, auto Change>
inline constexpr changing<State, Count, Change> machine_of{};

// A search stops early where the states never end. A state may be a number.
inline constexpr auto& endless =
    machine_of<std::int64_t, 2, [](auto& s, int c) { s = c == 0 ? s - 1 : 3 * s; }>;
static_assert(shortest_path<endless, [](auto s) { return s == -28; }> == std::array{0, 1, 1, 1, 0});
static_assert(shortest_path<endless, [](auto s) { return s == 0; }>.empty());

// Padding, bit-fields, both zeros, and the top bits of wide members.
struct padded_state {
    bool flag;
    std::int64_t wide;
    unsigned field : 3;
    double real;
    std::int8_t low;
};
inline constexpr auto& padded = machine_of<padded_state, 5, [](auto& s, int c) {
    s = {s.flag != (c == 0), s.wide ^ (c == 1 ? INT64_MIN : 0), (s.field + (c == 2 ? 1U : 0U)) & 7U,
         c == 3 ? -s.real : s.real, static_cast<std::int8_t>(c == 4 ? ~s.low : s.low)};
}>;
static_assert(state_count<padded> == 2 * 2 * 8 * 2 && can_reach<padded, &padded_state::flag>);

struct many {
    bool a, b, c, d, e, f, g, h, i;
    std::optional<std::uint8_t> pending;
    std::array<std::pair<char, bool>, 2> pairs;

    [[nodiscard]] constexpr bool is_waiting() const { return pending.has_value(); }
};
inline constexpr auto& wide = machine_of<many, 4, [](many& s, int c) {
    if (c == 0) s.i = !s.i;
    if (c == 1) s.pending = s.pending ? std::nullopt : std::optional<std::uint8_t>{0};
    if (c >= 2) s.pairs[static_cast<std::size_t>(c - 2)].second = true;
}>;
static_assert(state_count<wide> == 16 && shortest_path<wide, &many::is_waiting> == std::array{1});
static_assert(state_count<machine_of<std::tuple<int, bool>, 1, [](auto& s, int /*c*/) {
                  get<0>(s) = (get<0>(s) + 1) % 5;
              }>> == 5);

// A key leaves out a counter, and stands for a state that cannot be read.
class session {
public:
    constexpr void log_in(bool in) { is_in_ = in, ++events_; }
    [[nodiscard]] constexpr bool is_in() const { return is_in_; }

private:
    bool is_in_ = false;
    int events_ = 0;
};

struct sessions {
    constexpr session start() const { return {}; }
    constexpr auto choices(const session& /*s*/) const { return one_of(false, true); }
    constexpr void choose(session& s, bool in) const { s.log_in(in); }
    constexpr bool key(const session& s) const { return s.is_in(); }
};
inline constexpr sessions logins;
static_assert(state_count<logins> == 2 && next_move<logins, &session::is_in>.find({})->choice);

// `done` excuses a dead end, and hides no state beyond it.
struct countdown {
    constexpr int start() const { return 900; }
    constexpr auto choices(int s) const { return between(-200, s == 0 ? -201 : -1, 199); }
    constexpr bool allows(int s, int by) const { return s + by >= 0; }
    constexpr void choose(int& s, int by) const { s += by; }
    constexpr bool done(int s) const { return s % 100 == 0; }
};
inline constexpr countdown down;
constexpr bool is_700(int s) { return s == 700; }
static_assert(state_count<down> == 901 && deadlock_free<down> &&
              !next_move<down, is_700>.find(699));
static_assert(next_move<down, is_700>.find(900)->choice == -200 &&
              next_move<down, is_700>.find(899)->distance == 199);
static_assert(sizeof *next_move<down, is_700>.find(900) == 4 &&
              std::is_same_v<decltype(recovery.find({})->distance), std::uint8_t>);
static_assert(!next_move<down, [](int s) { return s < 0; }>.find(0));

// A test that is too dear for 64 states in one evaluation.
constexpr bool is_slowly_small(int s) {
    int sum = 0;
    for (int i = 0; i != (s > 897 ? 150'000 : 1); ++i) {
        sum += i & 1;
    }
    return s < 1000 + sum;
}
static_assert(always<down, is_slowly_small>);

}  // namespace corners
