// expect: has no solution
// expect: for_key<77>
#include <foregone/model.hpp>
#include <foregone/table.hpp>

using namespace foregone;

constexpr auto halve(int n) {
    return model(var<"half">(between(0, 99)), require("exact", [=](auto h) { return 2 * h == n; }),
                 minimize([](auto h) { return h; }));
}

constexpr int keys[] = {10, 12, 77, 79, 14, 81};
constexpr const auto& table = best_by_each<halve, keys>;
