// A problem whose rows are `row(0)` to `row(size - 1)`.
#pragma once

#include <cstddef>
#include <foregone/solve.hpp>

template <class Row>
struct mapped {
    static constexpr std::size_t max_depth = 1;

    int size;
    Row row;

    constexpr mapped(int rows, Row make) : size{rows}, row{make} {}

    static constexpr int start() { return -1; }
    constexpr auto choices(int /*chosen*/) const { return foregone::between(0, size - 1); }
    static constexpr void choose(int& chosen, int index) { chosen = index; }
    static constexpr bool done(int chosen) { return chosen >= 0; }
    constexpr auto solution(int chosen) const { return row(chosen); }
};
