/// The values of the terms of a `distinct` that are fixed.
#pragma once

#include "../global.hpp"

namespace foregone::detail::solver {

/// While they are less than 64 apart, their last six bits tell them apart.
template <int Capacity>
struct taken_values {
    int count;
    std::int64_t least;
    std::int64_t most;
    bit_set residues;
    bit_set negated;
    std::int64_t value[Capacity];

    [[nodiscard]] constexpr bool is_dense() const { return most - least < 64; }

    /// Returns false if a value has come twice.
    constexpr bool close(run& r) {
        least = unbounded, most = -unbounded, residues = negated = 0;
        for (int k = 0; k != count; ++k)
            residues |= one << (value[k] & 63), negated |= one << (-value[k] & 63),
                least = value[k] < least ? value[k] : least,
                most = value[k] > most ? value[k] : most;
        if (is_dense()) return FOREGONE_DETAIL_BIT_COUNT(residues) == count;
        for (int k = 0; k != 64; ++k) last[k] = 0;
        r.cost += 2 * cost::test * (16 + count);
        for (int k = 0; k != count; ++k) {
            if (has(value[k])) return false;
            before[k] = last[value[k] & 63], last[value[k] & 63] = k + 1;
        }
        return true;
    }

    [[nodiscard]] constexpr bool has(std::int64_t v) const {
        if (v < least || v > most || (residues >> (v & 63) & 1) == 0) return false;
        int k = is_dense() ? -1 : last[v & 63];
        while (k > 0 && value[k - 1] != v) k = before[k - 1];
        return k != 0;
    }

    /// Bit `b` says that `least + b` is taken or, for a `way` of -1, `most - b`.
    [[nodiscard]] constexpr bit_set window(int way) const {
        const std::int64_t turn = way > 0 ? least : -most;
        return (way > 0 ? residues : negated) >> (turn & 63) | (way > 0 ? residues : negated)
                                                                   << (-turn & 63);
    }

    // Chains of equal residues, from 1, where they are not dense.
    int last[64];
    int before[Capacity];
};

}  // namespace foregone::detail::solver
