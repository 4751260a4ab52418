// The weights of the budget, each against the figure that docs/limits.md gives for it.
#include <cstddef>
#include <cstdint>
#include <foregone/formula.hpp>
#include <foregone/queens.hpp>
#include <type_traits>

using namespace foregone;
using detail::edge, detail::edge_over_loops, detail::solver::manner, detail::pace, detail::lead,
    detail::walk_status, detail::solver::goal;

template <class Job>
constexpr std::uint64_t charged = detail::sliced<Job>::last::pacing::get().charged;

// A cheap node counts once, even in a slice that follows an overrun.
constexpr pace long_slices = pace{.fuel = 2 * detail::tempo{}.dear_below}.after_failure(1);
static_assert(long_slices.after_success({walk_status::paused, 100}, 9999).charged == 100);

// A full slice of dear nodes counts as an evaluation's worth of cheap ones, and half of one as
// half.
constexpr pace short_slices = pace{.fuel = 16}.after_failure(16);
constexpr std::uint64_t evaluation = detail::nodes_per_evaluation == 1 << 15 ? 25'000 : 40'000;
static_assert(short_slices.after_success({walk_status::paused, 8}, 99'999).charged == evaluation &&
              short_slices.after_success({walk_status::paused, 4}, 99'999).charged ==
                  evaluation / 2);

// A second overrun cuts the fuel to an eighth. That shows no more of what the nodes cost, so they
// count as before.
constexpr pace cut_twice = pace{.fuel = 128}.after_failure(128).after_failure(64);
static_assert(cut_twice.fuel == 8 &&
              cut_twice.after_success({walk_status::paused, 8}, 99'999).charged == evaluation / 4);
static_assert(cut_twice.after_failure(8).fuel == 1 &&
              pace{.fuel = 8}.after_failure(8).after_failure(4).fuel == 2);

// A node of a puzzle counts as three: with one square in each row, it tries 8 and sets up 1.
constexpr auto forced = queens_puzzle<8>("0 4 7 5 2 6 1 3");
static_assert(
    charged<detail::first_job<forced, detail::completion_walk<8, detail::purpose::any>>> ==
    3ULL * (8 + 1));

template <const auto& Model, manner Manner, goal Goal = goal::count>
constexpr std::uint64_t work_on =
    charged<detail::model_job<Model, Goal, Manner, detail::whole_model<Model>>>;

// A guarded search counts a node for each value that it takes, and one for three that it tests.
inline constexpr auto sieve = model(var<"a">(between(1, 3)), var<"b">(between(1, 3000)),
                                    require("rare", [](auto a, auto b) { return a * b == 3000; }));
static_assert(work_on<sieve, manner::guarded> == 3 + 3 + 3 * 3000 / 3);

// An eager one counts one for four, and a little for each run of 64.
static_assert(work_on<sieve, manner::eager> > 2250 && work_on<sieve, manner::eager> < 3000);

// A row of a table takes about eight nodes.
inline constexpr auto grid = model(var<"a">(between(1, 40)), var<"b">(between(1, 40)));
constexpr std::uint64_t listing =
    charged<detail::model_table_job<grid, manner::eager, detail::whole_model<grid>, 1600>>;
static_assert(listing > 8ULL * 1600 && listing < 10ULL * 1600);

// A row that bounds cannot settle takes about forty, for its terms and its exact check.
inline constexpr auto n = var<"n">(between(1, 200));
inline constexpr auto residues = model(n, require("rule", (n + 2) * n % 4 == 2));
static_assert(work_on<residues, manner::eager> > 30ULL * 200 &&
              work_on<residues, manner::eager> < 50ULL * 200);

// The floor pays for setting a search up.
inline constexpr auto unfunded = model(grid, max_nodes(0));
static_assert(count<unfunded> == 1600 && detail::model_budget<unfunded>() == 2048);

// An overrun in an eager search counts as two evaluations, and each slice after it as one.
constexpr pace overrun = detail::opening_pace<decltype(sieve), manner::eager>().after_failure(3072);
static_assert(overrun.charged == 2 * detail::eager_evaluation &&
              overrun.after_success({walk_status::paused, 1536}, 1'200'000).charged ==
                  3 * detail::eager_evaluation);
static_assert(detail::default_max_nodes / detail::eager_evaluation ==
              (evaluation == 25'000 ? 7 : 4));

// The guarded search's share grows from nothing to a whole budget, or is even in time from the
// start.
static_assert(detail::share_beside(300'000, lead::large) == 18'750 &&
              detail::share_beside(300'000, lead::modest) == 75'000 &&
              detail::share_beside(300'000, lead::none) == 450'000 &&
              detail::share_beside(1'200'000, lead::large) == 1'200'000);
static_assert(detail::shortest_turn == 37'500 && detail::turn_after(800'000) == 900'000);
static_assert(pace{.fuel = 1000, .charged = 5000}.runs_until(5501) &&
              !pace{.fuel = 1000, .charged = 5000}.runs_until(5500));

template <int Outer, int Inner>
inline constexpr auto nested = model(var<"a">(between(1, Outer)), var<"b">(between(1, Inner)),
                                     require<"a">("odd", [](auto a) { return a % 2 == 1; }),
                                     require("sum", [](auto a, auto b) { return a + b == 9; }));
inline constexpr auto inner_alone =
    model(grid, require<"b">("odd", [](auto b) { return b % 2 == 1; }));

// Loops go first where each rule names the first few variables, and the last of those is not much
// narrower than the others or than a whole run.
static_assert(edge_over_loops(nested<1000, 16>) == edge::none &&
              edge_over_loops(nested<1000, 15>) == edge::looking_ahead &&
              edge_over_loops(nested<20, 5>) == edge::none &&
              edge_over_loops(nested<21, 5>) == edge::looking_ahead &&
              edge_over_loops(inner_alone) == edge::filtering);
static_assert(std::is_same_v<detail::attempt_of<nested<20, 5>, goal::first>::job,
                             detail::model_job<nested<20, 5>, goal::first, manner::guarded,
                                               detail::whole_model<nested<20, 5>>>>);
static_assert(detail::head_start(sieve, goal::count) == lead::none &&
              detail::head_start(inner_alone, goal::any) == lead::none &&
              detail::head_start(nested<21, 5>, goal::first) == lead::modest &&
              detail::head_start(grid, goal::count) == lead::large);

// It is only left out where it is sure to run out.
static_assert(detail::is_past_nested_loops(sieve, goal::count, 2999) &&
              !detail::is_past_nested_loops(sieve, goal::count, 3000) &&
              !detail::is_past_nested_loops(sieve, goal::first, 1));
