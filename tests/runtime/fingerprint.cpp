// The host's scripts, followed on the same problem and on one that differs a little.
#include <array>
#include <cstddef>
#include <cstdint>
#include <foregone/model.hpp>
#include <foregone/precompute/host/fingerprint_record.hpp>
#include <string_view>
#include <vector>

#include "../support/catch.hpp"
#include "../support/random.hpp"

using namespace foregone;
namespace host = foregone::detail::host;

namespace {

template <class Probe, class Problem>
bool follows(const Problem& target, const host::step_list& script) {
    return detail::agrees_with(Probe{target}, script.data(), script.data() + script.size());
}

/// Whether the script for a model's only lambda passes on it, and fails on `other`.
template <class Model>
bool tells_apart(const Model& m, const Model& other, const std::vector<host::route>& rows = {}) {
    const host::step_list script = host::lambda_survey<Model, 0>{m, 1}.complete(rows);
    using probe = detail::lambda_probe<Model, 0>;
    return follows<probe>(m, script) && !follows<probe>(other, script);
}

/// Two numbers with a limit on their sum.
struct limited {
    int size, limit, reward;

    using state = std::array<int, 2>;
    static constexpr std::size_t max_depth = 2;

    static constexpr state start() { return {}; }
    [[nodiscard]] constexpr auto choices(const state& /*s*/) const { return between(1, size); }
    [[nodiscard]] constexpr bool allows(const state& s, int c) const { return s[0] + c <= limit; }
    static constexpr void choose(state& s, int c) { s[s[0] == 0 ? 0 : 1] = c; }
    static constexpr bool done(const state& s) { return s[1] != 0; }
    static constexpr state solution(const state& s) { return s; }
    [[nodiscard]] constexpr int cost(const state& s) const { return s[0] == reward ? 0 : 1; }
};

}  // namespace

TEST_CASE("a limit that is off by one shows, however wide the domains", "[precompute]") {
    dice d{1};
    const auto sum_below = [](int limit) {
        return model(var<"a">(between(1, 1'000'000)), var<"b">(between(1, 1'000'000)),
                     require("sum", [=](auto a, auto b) { return a + b < limit; }));
    };
    for (int round = 0; round != 20; ++round) {
        const int limit = d.roll(100'000, 1'900'000);
        const int other = limit + 2 * d.roll(0, 1) - 1;
        CHECK(tells_apart(sum_below(limit), sum_below(other)));

        const limited problem{1'000'000, limit / 2, 0};
        const host::step_list script = host::tree_survey{problem}.complete({});
        CHECK(follows<detail::tree_probe<limited>>(problem, script));
        CHECK(!follows<detail::tree_probe<limited>>(
            limited{1'000'000, limit / 2 + other - limit, 0}, script));
    }
}

TEST_CASE("an equation shows at the rows that were found", "[precompute]") {
    const auto product = [](int wanted) {
        return model(var<"a">(between(1, 65536)), var<"b">(between(1, 65536)),
                     require("product", [=](auto a, auto b) { return a * b == wanted; }));
    };
    CHECK(tells_apart(product(7 * 59999), product(7 * 59998), {host::route_of({7, 59999})}));
}

TEST_CASE("a small tree is covered whole, with its costs", "[precompute]") {
    const limited problem{12, 15, 0};
    const host::step_list script = host::tree_survey{problem}.complete({});
    for (int reward = 1; reward <= 12; ++reward)
        CHECK(!follows<detail::tree_probe<limited>>(limited{12, 15, reward}, script));
}

TEST_CASE("the outline has every row of a table, and every group", "[precompute]") {
    struct pin {
        std::string_view name;
        double load;
    };
    const auto outline = [](pin last, int groups) {
        return detail::digest_outline(
            model(vars<"v", 4>(std::array{pin{"PA0", 1}, last}),
                  all_different_by("own", &pin::name, [=](auto i) { return i % groups; })));
    };
    CHECK(outline({"PA1", 2}, 2) == outline({"PA1", 2}, 2));
    CHECK(outline({"PA1", 2}, 2) != outline({"PA2", 2}, 2));
    CHECK(outline({"PA1", 2}, 2) != outline({"PA1", 2.5}, 2));
    CHECK(outline({"PA1", 2}, 2) != outline({"PA1", 2}, 3));
}
