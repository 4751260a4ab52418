// expect: needs an objective
#include <foregone/model.hpp>
#include <foregone/table.hpp>

using namespace foregone;

constexpr auto halve(int n) {
    return model(var<"half">(between(0, 99)), require("exact", [=](auto h) { return 2 * h == n; }));
}

constexpr int keys[] = {10, 12, 14};
constexpr const auto& table = best_by_each<halve, keys>;
