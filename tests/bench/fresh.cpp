// Runs `any_best` natively on random schedules, packings and covers of firmware size. For each
// family it prints its name and the seconds of each search, or "inf" for one that 10 s did not
// prove.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <foregone/constraints.hpp>
#include <memory>
#include <numeric>

#include "../support/random.hpp"

using namespace foregone;

namespace {

/// Tasks that load each core to `load`, with chains of four.
template <std::size_t Tasks, int Cores>
auto periodic(dice d, double load) {
    constexpr std::size_t chains = Tasks / 10;
    std::array<int, Tasks> period{};
    for (int& own : period) own = std::array{1000, 2000, 5000, 10000, 20000}[d.next() % 5];
    std::sort(period.begin(), period.end());
    auto length = some_numbers<Tasks>(d, 20, 100);
    double given = 0;
    for (std::size_t i = 0; i != Tasks; ++i) given += 1.0 * length[i] / period[i];
    for (int& own : length) own = std::min(330, static_cast<int>(own * load * Cores / given));
    std::array<std::size_t, Tasks> chain{};
    std::iota(chain.begin(), chain.end(), 0U);
    for (std::size_t i = Tasks; i != 1; --i) std::swap(chain[i - 1], chain[d.next() % i]);
    for (std::size_t c = 0; c != chains; ++c) std::sort(&chain[4 * c], &chain[4 * c + 4]);

    const auto offset = vars<"offset", Tasks>(between(0, 20000));
    const auto core = vars<"core", Tasks>(between(0, Cores - 1));
    const auto end = offset + length;
    return model(offset, core, require("in_period", end <= period),
                 require("apart", no_overlap(offset, length).on(core).every(period)),
                 require("chain", terms<3 * chains>([=](std::size_t k) {
                             return end[chain[k + k / 3]] <= offset[chain[k + k / 3 + 1]];
                         })),
                 minimize(sum(terms<chains>([=](std::size_t c) {
                     return end[chain[4 * c + 3]] - offset[chain[4 * c]];
                 }))));
}

auto frames(dice d) {
    const auto frame = vars<"frame", 150>(between(0, 63));
    return model(frame, require("room", bin_packing(frame, some_numbers<150>(d, 6, 37), 64)),
                 minimize(max(frame)));
}

auto cover(dice d) {
    const auto take = vars<"take", 200>(between(0, 1));
    const auto covered = terms<50>([&](auto /*fault*/) {
        return sum(terms<12>([&](auto /*test*/) { return take[d.roll(0, 199)]; })) >= 1;
    });
    return model(take, require("covered", covered),
                 minimize(sum(some_numbers<200>(d, 1, 99) * take)));
}

/// An item's gain is about the mean of its weights, which makes a knapsack hard.
auto two_capacities(dice d) {
    const std::array weight{some_numbers<100>(d, 20, 1020), some_numbers<100>(d, 20, 1020)};
    auto gain = some_numbers<100>(d, -100, 100);
    for (std::size_t i = 0; i != 100; ++i) gain[i] += (weight[0][i] + weight[1][i]) / 2;
    const auto take = vars<"take", 100>(between(0, 1));
    return model(take,
                 require("room", terms<2>([&](std::size_t k) {
                             return sum(weight[k] * take) <=
                                    std::accumulate(weight[k].begin(), weight[k].end(), 0) * 2 / 5;
                         })),
                 maximize(sum(gain * take)));
}

void measure(const char* family, const auto& make) {
    namespace solver = detail::solver;
    std::printf("%s", family);
    for (std::uint64_t seed = 0; seed != 50; ++seed) {
        const auto m = make(dice{seed});
        const auto s = std::make_unique<
            solver::search_by<std::remove_const_t<decltype(m)>, solver::method::eager>>();
        s->takes_any_row = true;
        s->begin(m, solver::goal::best);
        const auto start = std::chrono::steady_clock::now();
        std::chrono::duration<double> taken{};
        for (bool has_ended = false; !has_ended && taken.count() < 10;
             taken = std::chrono::steady_clock::now() - start)
            has_ended = s->advance(m, s->meter.after(100'000), detail::no_visit{});
        s->has_ended() ? std::printf("\t%f", taken.count()) : std::printf("\tinf");
    }
    std::puts("");
}

}  // namespace

int main() {
    measure("20 periodic tasks", [](dice d) { return periodic<20, 1>(d, 0.6); });
    measure("40 periodic tasks", [](dice d) { return periodic<40, 1>(d, 0.72); });
    measure("20 on two cores", [](dice d) { return periodic<20, 2>(d, 0.75); });
    measure("40 on two cores", [](dice d) { return periodic<40, 2>(d, 0.6); });
    measure("150 signals in frames", frames);
    measure("a cover of 50 faults by 200 tests", cover);
    measure("100 items in two capacities", two_capacities);
}
