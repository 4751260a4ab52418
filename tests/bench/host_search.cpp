// The search of foregone_precompute on the model `search` of -DPROGRAM=... It prints its nodes, its
// failures and its milliseconds.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <foregone/constraints.hpp>
#include <memory>
#include <numeric>
#include <string_view>
#include <type_traits>

// The program's own checks would have the compiler search too.
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wkeyword-macro"
#define static_assert(...)  // NOLINT
#include PROGRAM            // NOLINT(bugprone-suspicious-include)

int main() {
    namespace solver = foregone::detail::solver;
    using state = solver::search_by<std::remove_cvref_t<decltype(search)>, solver::method::eager>;
    std::chrono::duration<double, std::milli> least = std::chrono::hours{1};
    std::unique_ptr<state> s;
    for (int round = 0; round != 9; ++round) {
        const auto start = std::chrono::steady_clock::now();
        s = std::make_unique<state>();
        s->begin(search, solver::goal::best);
        s->advance(search, INT64_MAX, [] { return true; });
        least = std::min<decltype(least)>(least, std::chrono::steady_clock::now() - start);
    }
    std::printf("%lld %lld %f\n", static_cast<long long>(s->meter.nodes()),
                std::accumulate(std::begin(s->meter.failures), std::end(s->meter.failures), 0LL),
                least.count());
}
