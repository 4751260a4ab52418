// expect: has a key twice
#include <foregone/model.hpp>
#include <foregone/table.hpp>

using namespace foregone;

constexpr auto halve(int n) {
    return model(var<"half">(between(0, 99)), require("exact", [=](auto h) { return 2 * h == n; }),
                 minimize([](auto h) { return h; }));
}

constexpr int keys[] = {2, 4, 6, 8, 10, 12, 14, 16, 18, 4};
constexpr const auto& table = best_by_each<halve, keys>;
