// expect: at least one key
#include <foregone/model.hpp>
#include <foregone/table.hpp>

using namespace foregone;

constexpr auto halve(int n) {
    return model(var<"half">(between(0, 99)), require("exact", [=](auto h) { return 2 * h == n; }),
                 minimize([](auto h) { return h; }));
}

constexpr std::array<int, 0> keys{};
constexpr const auto& table = best_by_each<halve, keys>;
