// The weights of the budget, each against its figure in docs/limits.md, and the policy that chooses
// a search.
#include <cstddef>
#include <cstdint>
#include <foregone/formula.hpp>
#include <foregone/queens.hpp>
#include <type_traits>

using namespace foregone;
using detail::pace, detail::walk_status, detail::solver::goal, detail::solver::method,
    detail::solver::plan_for;

template <class Job>
constexpr std::uint64_t charged = detail::sliced<Job>::last::pacing::get().charged;

// A cheap node counts once, even in a slice that follows an overrun.
constexpr pace long_slices = pace{.fuel = 2 * detail::tempo{}.expensive_below}.after_failure(1);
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

template <const auto& Model, method Method, goal Goal = goal::count, std::uint64_t Rows = 0>
constexpr std::uint64_t work_on =
    charged<detail::model_job<Model,
                              detail::model_request<detail::selection_of<Model>>{
                                  Goal, detail::whole_model<Model>, Rows},
                              Method>>;

// Nested loops count a node for each value that they take, and one for four that they test.
inline constexpr auto sieve = model(var<"a">(between(1, 3)), var<"b">(between(1, 3000)),
                                    require("rare", [](auto a, auto b) { return a * b == 3000; }));
static_assert(work_on<sieve, method::loops> == 3 + 3 + 3 * 3000 / 4);

// An eager search counts one for four, and a little for each run of 64.
static_assert(work_on<sieve, method::eager> > 2250 && work_on<sieve, method::eager> < 3000);

// A row of a table takes about eight nodes.
inline constexpr auto grid = model(var<"a">(between(1, 40)), var<"b">(between(1, 40)));
constexpr std::uint64_t listing = work_on<grid, method::eager, goal::all, 1600>;
static_assert(listing > 8ULL * 1600 && listing < 10ULL * 1600);

// A value that bounds cannot settle takes about ten, once a run of them is worked out together.
inline constexpr auto n = var<"n">(between(1, 200));
inline constexpr auto residues = model(n, require("rule", (n + 2) * n % 4 == 2));
static_assert(work_on<residues, method::eager> > 5ULL * 200 &&
              work_on<residues, method::eager> < 15ULL * 200);

// Setting a search up is free.
inline constexpr auto unfunded = model(grid, max_nodes(0));
static_assert(count<unfunded> == 1600 && detail::model_budget<unfunded>() == 2048);

// An overrun in an eager search counts as two evaluations, and each slice after it as one.
constexpr pace overrun = detail::opening_pace<decltype(sieve)>(method::eager).after_failure(3072);
static_assert(overrun.charged == 2 * detail::eager_evaluation &&
              overrun.after_success({walk_status::paused, 1536}, 1'200'000).charged ==
                  3 * detail::eager_evaluation);
static_assert(detail::default_max_nodes / detail::eager_evaluation ==
              (evaluation == 25'000 ? 7 : 4));

template <int Outer, int Inner>
inline constexpr auto nested = model(var<"a">(between(1, Outer)), var<"b">(between(1, Inner)),
                                     require<"a">("odd", [](auto a) { return a % 2 == 1; }),
                                     require("sum", [](auto a, auto b) { return a + b == 9; }));
inline constexpr auto inner_alone =
    model(grid, require<"b">("odd", [](auto b) { return b % 2 == 1; }));

// Loops go first where each rule names the first few variables, and the last of those is not much
// narrower than the others or than a whole run.
static_assert(plan_for(nested<1000, 16>, goal::count).first == method::loops &&
              plan_for(nested<1000, 15>, goal::count).first == method::eager &&
              plan_for(nested<20, 5>, goal::first).first == method::loops &&
              plan_for(nested<21, 5>, goal::first).first == method::eager);

// Where the solver can only filter, the first row is sought in the order of declaration.
static_assert(plan_for(inner_alone, goal::first).first == method::eager_in_order &&
              plan_for(inner_alone, goal::count).first == method::eager);

// Loops follow an eager search of lambdas that fails, and never serve a formula.
static_assert(plan_for(nested<21, 5>, goal::count).after_fault == method::loops &&
              plan_for(nested<21, 5>, goal::count).after_budget == method::loops &&
              plan_for(residues, goal::count).after_fault == method::none &&
              plan_for(residues, goal::count).after_budget == method::none);

// They are left out where they are sure to run out, and an objective is the solver's to filter by.
static_assert(plan_for(sieve, goal::count).first == method::loops &&
              plan_for(sieve, goal::best).first == method::eager);
inline constexpr auto short_sieve = model(sieve, max_nodes(201));
static_assert(plan_for(short_sieve, goal::count).first == method::eager &&
              plan_for(short_sieve, goal::count).after_budget == method::none &&
              plan_for(short_sieve, goal::first).first == method::loops);

// They list a table that is too long for the solver's budget.
static_assert(plan_for(grid, goal::all, 1600).first == method::eager &&
              plan_for(unfunded, goal::all, 1600).first == method::loops);
