/// Keeps the rows of a count while they are few, in order. A table then needs no second search.
#pragma once

#include "../../support/numbers.hpp"

namespace foregone::detail::solver {

template <int Variables>
struct row_store {
    /// Every later slice copies them.
    static constexpr int capacity = static_cast<int>(
        addressable(Variables <= 16 ? 512 : 8192 / Variables, std::size_t{32} * Variables));

    struct row {
        std::int64_t candidate[Variables];
    };

    row rows[capacity];
    int order[capacity];
    int count;

    constexpr void insert(const std::int64_t* candidate) {
        row& added = rows[count];
        for (int v = 0; v != Variables; ++v) added.candidate[v] = candidate[v];
        int low = 0;
        // The last comes first, since rows often come in order.
        for (int high = count, middle = count - 1; low != high; middle = (low + high) / 2) {
            const row& other = rows[order[middle]];
            int v = 0;
            while (other.candidate[v] == candidate[v]) ++v;
            if (other.candidate[v] < candidate[v]) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        for (int i = count; i != low; --i) order[i] = order[i - 1];
        order[low] = count++;
    }
};

}  // namespace foregone::detail::solver
