// expect: does not fit the stored type
#include <foregone/model.hpp>
#include <foregone/table.hpp>

using namespace foregone;

constexpr auto up_to(int top) {
    return model(var<"n", std::uint8_t>(between(1, top)), maximize([](auto n) { return n; }));
}

constexpr int keys[] = {255, 256, 257, 258};
constexpr const auto& table = best_by_each<up_to, keys>;
