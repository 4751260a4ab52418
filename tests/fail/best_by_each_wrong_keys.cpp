// expect: a function from such a key
#include <foregone/model.hpp>
#include <foregone/table.hpp>

using namespace foregone;

constexpr auto halve(int n) {
    return model(var<"half">(between(0, 99)), require("exact", [=](auto h) { return 2 * h == n; }),
                 minimize([](auto h) { return h; }));
}

constexpr const char* keys[] = {"10"};
constexpr const auto& table = best_by_each<halve, keys>;
