// expect: give their array to best_by_each
#include <foregone/model.hpp>
#include <foregone/table.hpp>

using namespace foregone;

constexpr auto make(int key) {
    return model(var<"x">(between(key, 9)), minimize<"x">([](auto x) { return x; }));
}
constexpr int keys[] = {1, 2, 3};
constexpr const auto& table = best_by<make, keys>;
