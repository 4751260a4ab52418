// The walk on random trees, against plain recursion, wherever it is paused or cut into subproblems.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <foregone/solve.hpp>
#include <vector>

#include "../support/catch.hpp"
#include "../support/collect.hpp"
#include "../support/on_host.hpp"
#include "../support/random.hpp"

namespace {

enum class form : std::uint8_t { bits, between, array };

/// A node is its path as a number. Its hash decides whether it is done and which children it has.
struct shape {
    std::uint64_t seed;

    std::uint64_t hash(std::uint64_t node) const { return scramble(scramble(node) + seed); }
    bool is_done(std::uint64_t node) const { return hash(node) % 9 == 0; }
    bool has_child(std::uint64_t node, int child) const {
        return node < 16384 && (hash(node) >> (8 + 2 * child) & 3) != 0;
    }

    void recurse(std::uint64_t node, std::vector<std::uint64_t>& found) const {
        if (is_done(node)) return found.push_back(node);
        for (int child = 0; child != 4; ++child) {
            if (has_child(node, child)) recurse(4 * node + static_cast<unsigned>(child), found);
        }
    }
};

template <form Form, bool Undo>
struct tree : shape {
    using state = std::uint64_t;
    static constexpr std::size_t max_depth = 7;

    state start() const { return 1; }
    auto choices([[maybe_unused]] state node) const {
        if constexpr (Form == form::bits) {
            unsigned mask = 0;
            for (int child = 0; child != 4; ++child)
                mask |= (has_child(node, child) ? 1U : 0U) << child;
            return foregone::bits(mask);
        } else if constexpr (Form == form::between) {
            return foregone::between(0, 3);
        } else {
            return foregone::one_of(0, 1, 2, 3);
        }
    }
    bool allows(state node, int child) const
        requires(Form != form::bits)
    {
        return has_child(node, child);
    }
    void choose(state& node, int child) const { node = 4 * node + static_cast<unsigned>(child); }
    void undo(state& node, int child) const
        requires Undo
    {
        node = (node - static_cast<unsigned>(child)) / 4;
    }
    bool done(state node) const { return is_done(node); }
    state solution(state node) const { return node; }
    static std::uint64_t cost(state node) { return scramble(node) % 4; }
};

template <class Tree>
void check(std::uint64_t seed) {
    const Tree problem{{seed}};
    std::vector<std::uint64_t> wanted;
    problem.recurse(1, wanted);
    CAPTURE(seed);
    REQUIRE(collect(problem) == wanted);
    REQUIRE(foregone::count_solutions(problem) == wanted.size());

    const auto same = [](std::uint64_t node) { return node; };
    REQUIRE(host_finds(wanted, problem, seed % 3 + 1, same));
    if (!wanted.empty())
        REQUIRE(best_on_host<std::uint64_t>(problem, seed % 3 + 1, same).at(0) ==
                *std::min_element(wanted.begin(), wanted.end(),
                                  [](auto a, auto b) { return Tree::cost(a) < Tree::cost(b); }));

    std::size_t uncut_nodes = 0;
    for (const std::size_t fuel : {1'000'000U, 1U, 2U, 3U, 17U}) {
        std::vector<std::uint64_t> found;
        // Pauses at some solutions too.
        auto visit = [&](std::uint64_t node) { return found.push_back(node), node % 3 != 0; };
        std::size_t nodes = 0;
        foregone::detail::depth_first<Tree> walk;
        for (foregone::detail::progress made;
             made.status == foregone::detail::walk_status::paused;) {
            auto copy = walk;
            made = copy.advance(problem, fuel, visit);
            walk = copy;
            nodes += made.nodes;
        }
        if (uncut_nodes == 0) uncut_nodes = nodes;
        REQUIRE(found == wanted);
        REQUIRE(nodes == uncut_nodes);
    }
}

}  // namespace

TEST_CASE("a walk finds what recursion finds, wherever it pauses", "[engine]") {
    for (std::uint64_t seed = 0; seed != 100; ++seed) {
        check<tree<form::bits, false>>(seed);
        check<tree<form::bits, true>>(seed);
        check<tree<form::between, false>>(seed);
        check<tree<form::between, true>>(seed);
        check<tree<form::array, false>>(seed);
        check<tree<form::array, true>>(seed);
    }
}
