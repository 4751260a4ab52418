// Both searches of a machine, the compiler's and the host's, against a plain one, on seeded graphs.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <foregone/machine.hpp>
#include <foregone/precompute/host/machine/machine_job.hpp>
#include <map>
#include <utility>
#include <vector>

#include "../support/catch.hpp"
#include "../support/keys.hpp"

using namespace foregone;

namespace {

/// Spread over two words, with padding between.
struct place {
    std::uint8_t low;
    std::uint64_t high;

    [[nodiscard]] constexpr std::uint64_t number() const { return (high >> 40) * 4 + low; }
    friend constexpr auto operator<=>(const place&, const place&) = default;
};

template <bool Masked>
struct random_graph {
    std::uint64_t seed;
    std::uint64_t size;

    [[nodiscard]] constexpr std::uint64_t roll(place s, int salt) const {
        return keys::drawn(seed << 32 | s.number() << 8 | static_cast<unsigned>(salt));
    }

    constexpr place start() const { return {}; }
    constexpr auto choices(place s) const {
        if constexpr (Masked)
            return bits(roll(s, 100) & 0x8000'0001'0000'0413);
        else
            return between(0, static_cast<int>(roll(s, 100) % 5 + 1));
    }
    constexpr bool allows(place s, int choice) const {
        return s.number() == 0 || roll(s, choice) >> 62 != 0;
    }
    constexpr void choose(place& s, int choice) const {
        const std::uint64_t to = roll(s, choice) % size;
        s = {static_cast<std::uint8_t>(to % 4), to / 4 << 40};
    }
    constexpr bool done(place s) const { return s.number() % 2 == 0; }
};

constexpr bool is_goal(const place& s) { return s.number() % 37 == 5; }

/// The oracle keeps whole paths, and finds distances by relaxing.
struct plain_search {
    std::vector<place> states{place{}};
    std::map<place, std::vector<int>> paths{{place{}, {}}};
    std::map<place, std::vector<std::pair<int, place>>> moves;
    std::map<place, std::pair<std::size_t, int>> best;

    template <bool Masked>
    explicit plain_search(const random_graph<Masked>& graph) {
        for (std::size_t i = 0; i != states.size(); ++i)
            for (int choice = 0; choice != 64; ++choice) {
                const place from = states[i];
                const std::uint64_t rolled = graph.roll(from, 100);
                const bool is_offered = Masked
                                            ? ((rolled & 0x8000'0001'0000'0413) >> choice & 1) != 0
                                            : std::cmp_less_equal(choice, rolled % 5 + 1);
                if (!is_offered || !graph.allows(from, choice)) continue;
                place to = from;
                graph.choose(to, choice);
                moves[from].emplace_back(choice, to);
                if (paths.emplace(to, paths[from]).second)
                    paths[to].push_back(choice), states.push_back(to);
            }
        for (const place s : states)
            if (is_goal(s)) best[s] = {0, 0};
        for (bool changed = true; std::exchange(changed, false);)
            for (const auto& [from, out] : moves)
                for (const auto& [choice, to] : out)
                    if (best.contains(to) && (!best.contains(from) ||
                                              std::pair{best[to].first + 1, choice} < best[from]))
                        best[from] = {best[to].first + 1, choice}, changed = true;
    }

    [[nodiscard]] std::uint32_t first(const auto& test) const {
        const auto at = std::ranges::find_if(states, test);
        return at == states.end() ? detail::no_state
                                  : static_cast<std::uint32_t>(at - states.begin());
    }

    [[nodiscard]] std::uint32_t first_deadlock() const {
        return first([this](place s) { return !moves.contains(s) && s.number() % 2 != 0; });
    }
};

template <bool Masked, std::uint64_t Seed, std::uint64_t Size>
constexpr random_graph<Masked> graph{Seed, Size};

template <const auto& M>
void check_compiler() {
    plain_search expected{M};
    REQUIRE(std::ranges::equal(reachable_states<M>, expected.states));
    REQUIRE(can_reach<M, is_goal> == (expected.first(is_goal) != detail::no_state));
    if constexpr (can_reach<M, is_goal>)
        REQUIRE(std::ranges::equal(shortest_path<M, is_goal>,
                                   expected.paths[expected.states[expected.first(is_goal)]]));
    // The public queries would be errors.
    REQUIRE(detail::pursuit<M, detail::machine_query::deadlock_free, detail::no_test{}>::seen()
                .number == expected.first_deadlock());
    REQUIRE(detail::first_without_way<M, is_goal>() ==
            expected.first([&](place s) { return !expected.best.contains(s); }));
    for (std::uint64_t i = 0; i != M.size + 4; ++i) {
        const place s{static_cast<std::uint8_t>(i % 4), i / 4 << 40};
        const auto* const move = next_move<M, is_goal>.find(s);
        REQUIRE((move != nullptr) == expected.best.contains(s));
        if (move != nullptr)
            REQUIRE(std::pair<std::size_t, int>{move->distance, move->choice} == expected.best[s]);
    }
}

/// The host's search takes its machine by reference, so this one may change.
template <bool Masked>
random_graph<Masked> changing{};

template <bool Masked>
void check_host(std::uint64_t seed) {
    using enum detail::machine_query;
    using detail::host::question;
    changing<Masked> = {seed, 1 + keys::drawn(seed) % (seed % 10 == 0 ? 3000 : 150)};
    plain_search expected{changing<Masked>};
    const detail::host::machine_job<changing<Masked>, question<shortest_path, is_goal>,
                                    question<deadlock_free>, question<always_can_reach, is_goal>>
        job{"graph", false, {"path"}, {"deadlock"}, {"way"}};
    INFO("seed " << seed);
    REQUIRE(job.graph.states.size() == expected.states.size());
    REQUIRE(job.findings[0].sighting == expected.first(is_goal));
    REQUIRE(job.findings[1].sighting == expected.first_deadlock());
    REQUIRE(job.findings[2].sighting ==
            expected.first([&](place s) { return !expected.best.contains(s); }));
    for (std::uint32_t i = 0; const place s : expected.states) {
        const auto way = job.graph.trace_to(i);
        bool agrees = job.graph.states[i] == s && way.size() == expected.paths[s].size();
        for (std::size_t k = 0; agrees && k != way.size(); ++k)
            agrees = way.choice(k) == expected.paths[s][k];
        const std::uint32_t distance = job.findings[2].distances[i];
        if (!agrees ||
            (expected.best.contains(s)
                 ? std::pair<std::size_t, int>{distance, job.best_choice(job.findings[2], i)} !=
                       expected.best[s]
                 : distance != detail::no_state))
            FAIL("state " << i);
        ++i;
    }
}

}  // namespace

TEST_CASE("the compiler's search of a machine agrees with a plain one", "[machine]") {
    check_compiler<graph<false, 1, 1>>();
    check_compiler<graph<false, 2, 12>>();
    check_compiler<graph<true, 3, 60>>();
    check_compiler<graph<true, 4, 500>>();
    check_compiler<graph<false, 5, 2000>>();
}

TEST_CASE("the host's search of a machine agrees with a plain one", "[machine]") {
    for (std::uint64_t seed = 0; seed != 100; ++seed)
        check_host<false>(seed), check_host<true>(seed);
}
