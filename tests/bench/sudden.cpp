// 270,000 cheap nodes, and then 4,000 that each take 2,000 turns of a loop.
#include <cstddef>
#include <foregone/solve.hpp>

struct sudden {
    static constexpr std::size_t max_depth = 1;
#ifdef SMALL
    static constexpr int cheap = 100, dear = 100;
#else
    static constexpr int cheap = 270'000, dear = 4000;
#endif

    static constexpr int start() { return -1; }
    static constexpr auto choices(int /*chosen*/) { return foregone::between(0, cheap + dear - 1); }
    static constexpr bool allows(const int& /*chosen*/, int choice) {
        if (choice < cheap) return false;
        int sum = 0;
        for (int turn = 0; turn != 2000; ++turn) sum += turn;
        return sum != 0 && choice % 100 == 0;
    }
    static constexpr void choose(int& chosen, int choice) { chosen = choice; }
    static constexpr bool done(int chosen) { return chosen >= 0; }
    static constexpr int solution(int chosen) { return chosen; }
};

inline constexpr sudden problem;
static_assert(foregone::count<problem> == sudden::dear / 100);
