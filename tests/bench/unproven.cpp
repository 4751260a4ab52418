// How near `best_found` comes on a job shop that it cannot prove within its budget. It prints the
// makespan after each number of nodes that it is given, or with -DCOMPILED that of the compiler.
// The instance is ft10 of Fisher and Thompson, whose optimum is 930.
#include <cstdint>
#include <cstdio>
#include <foregone/constraints.hpp>
#include <memory>
#include <string>
#include <type_traits>

constexpr int machine[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 2, 4, 9, 3, 1, 6, 5, 7, 8,
                           1, 0, 3, 2, 8, 5, 7, 6, 9, 4, 1, 2, 0, 4, 6, 8, 7, 3, 9, 5,
                           2, 0, 1, 5, 3, 4, 8, 7, 9, 6, 2, 1, 5, 3, 8, 9, 0, 6, 4, 7,
                           1, 0, 3, 2, 6, 5, 9, 8, 7, 4, 2, 0, 1, 5, 4, 6, 8, 9, 7, 3,
                           0, 1, 3, 5, 2, 9, 6, 7, 4, 8, 1, 0, 2, 6, 8, 9, 5, 3, 4, 7};
constexpr int length[] = {29, 78, 9,  36, 49, 11, 62, 56, 44, 21, 43, 90, 75, 11, 69, 28, 46,
                          46, 72, 30, 91, 85, 39, 74, 90, 10, 12, 89, 45, 33, 81, 95, 71, 99,
                          9,  52, 85, 98, 22, 43, 14, 6,  22, 61, 26, 69, 21, 49, 72, 53, 84,
                          2,  52, 95, 48, 72, 47, 65, 6,  25, 46, 37, 61, 13, 32, 21, 32, 89,
                          30, 55, 31, 86, 46, 74, 32, 88, 19, 48, 36, 79, 76, 69, 76, 51, 85,
                          11, 40, 89, 26, 74, 85, 13, 61, 7,  64, 76, 47, 52, 90, 45};

constexpr auto shop = [] {
    using namespace foregone;
    const auto start = vars<"start", 100>(between(0, 5109));
    const auto end = start + length;
    return model(start, require("order", terms<99>([=](auto i) {
                                    return (i + 1) % 10 == 0 || end[i] <= start[i + 1];
                                })),
                 require("machines", no_overlap(start, length).on(machine)), minimize(max(end)),
                 output<"makespan", int>(max(end)));
}();

int main([[maybe_unused]] int count, [[maybe_unused]] char** nodes) {
#ifdef COMPILED
    std::printf("%d\n", foregone::best_found<shop>.row.get<"makespan">());
#else
    namespace solver = foregone::detail::solver;
    for (int i = 1; i < count; ++i) {
        const auto s =
            std::make_unique<solver::restarting_search<std::remove_const_t<decltype(shop)>,
                                                       solver::manner::eager>>();
        s->begin(shop, solver::goal::best);
        s->amount = std::stoull(nodes[i]);
        s->stops_at_amount = true;
        s->advance(shop, INT64_MAX, foregone::detail::no_visit{});
        std::printf("%d%s\n", shop.row_at(s->incumbent, s->mistake).get<"makespan">(),
                    !s->is_unproven ? ", proven" : "");
    }
#endif
}
