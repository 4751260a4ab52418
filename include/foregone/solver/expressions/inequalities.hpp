/// Shows that linear inequalities have no solution in whole numbers, by Fourier-Motzkin
/// elimination. Each inequality is divided by its coefficients' common divisor and rounded, as in
/// Pugh's Omega test. It may miss a contradiction, but reports no false one.
#pragma once

#include <utility>

#include "../../support/numbers.hpp"
#include "affine_form.hpp"

namespace foregone::detail::solver {

class inequalities : public affine_arithmetic {
public:
    static constexpr int not_refuted = INT16_MAX;

    /// The level of the inequalities that are added next.
    int level = 0;
    /// Those up to this level contradict each other.
    int refuted_at = not_refuted;
    /// One symbol, or none, that is eliminated last, and the least value that is left for it.
    bit_set watched = 0;
    coefficient watched_least = 0;

    /// Says that `form >= 0`. After an overflow no form can be trusted, so this does nothing.
    constexpr void require(const affine_form& form) {
        if (fits) add(form, level);
    }

    /// Eliminates symbols until it meets a contradiction, or has made so many `steps` in all.
    constexpr void eliminate(std::int64_t most_steps) {
        while (live_count_ != 0 && refuted_at == not_refuted && steps < most_steps)
            eliminate_symbol(cheapest_symbol(), most_steps);
    }

private:
    /// An inequality that finds no room is left out, which only hides contradictions.
    static constexpr int capacity = static_cast<int>(addressable(256, sizeof(affine_form) + 8));

    struct row {
        affine_form form;
        int level;
    };

    constexpr void add(affine_form form, int own_level) {
        if (form.symbols == 0) {
            if (form.constant < 0 && own_level < refuted_at) refuted_at = own_level;
            return;
        }
        form.divide(form.content());
        if (form.symbols == watched && form.of[FOREGONE_DETAIL_LOWEST_BIT(watched)] == 1 &&
            watched_least < -form.constant)
            watched_least = -form.constant;
        steps += 4 * FOREGONE_DETAIL_BIT_COUNT(form.symbols) + live_count_ / 4;
        for (int k = 0; k != live_count_; ++k)
            if (row& other = rows_[live_[k]];
                other.form.symbols == form.symbols && other.form.is_parallel(form)) {
                if (form.constant < other.form.constant)
                    other.form.constant = form.constant, other.level = own_level;
                return;
            }
        if (count_ != capacity) rows_[live_[live_count_++] = count_++] = {form, own_level};
    }

    /// Eliminating a symbol loses no contradiction if all its lower bounds, or all its upper ones,
    /// have the coefficient 1. Of such symbols, this takes the one that makes the fewest rows.
    constexpr int cheapest_symbol() {
        struct {
            int count[2];
            bool is_scaled[2];
        } sides[affine_form::most_symbols]{};
        bit_set present = 0;
        for (int k = 0; k != live_count_; ++k) {
            const affine_form& form = rows_[live_[k]].form;
            present |= form.symbols;
            for (bit_set rest = form.symbols; rest != 0; rest &= rest - 1, ++steps) {
                const int symbol = FOREGONE_DETAIL_LOWEST_BIT(rest);
                const int side = form.of[symbol] < 0 ? 1 : 0;
                ++sides[symbol].count[side];
                if (!(form.of[symbol] == 1 - 2 * side)) sides[symbol].is_scaled[side] = true;
            }
        }
        if (present != watched) present &= ~watched;
        int best = 0;
        for (std::int32_t fewest = INT32_MAX; present != 0; present &= present - 1) {
            const auto& [count, is_scaled] = sides[FOREGONE_DETAIL_LOWEST_BIT(present)];
            const std::int32_t score = std::int32_t{count[0]} * count[1] - count[0] - count[1] +
                                       (is_scaled[0] && is_scaled[1] ? capacity / 8 : 0);
            if (score <= fewest) fewest = score, best = FOREGONE_DETAIL_LOWEST_BIT(present);
        }
        return best;
    }

    /// Replaces the rows that have the symbol by the sum of each lower and each upper bound.
    constexpr void eliminate_symbol(int symbol, std::int64_t most_steps) {
        int bounding[2][capacity]{};
        int count[2]{};
        const int before = std::exchange(live_count_, 0);
        for (int k = 0; k != before; ++k)
            if (const affine_form& form = rows_[live_[k]].form; (form.symbols >> symbol & 1) == 0) {
                live_[live_count_++] = live_[k];
            } else {
                const int side = form.of[symbol] < 0 ? 1 : 0;
                bounding[side][count[side]++] = live_[k];
            }
        for (int i = 0; i != count[0]; ++i)
            for (int j = 0; j != count[1] && steps < most_steps; ++j) {
                const row& lower = rows_[bounding[0][i]];
                const row& upper = rows_[bounding[1][j]];
                const coefficient shared =
                    common_divisor(lower.form.of[symbol], upper.form.of[symbol]);
                fits = true, steps += 4;
                const affine_form sum = combine(-upper.form.of[symbol] / shared, lower.form,
                                                lower.form.of[symbol] / shared, upper.form);
                if (fits) add(sum, lower.level > upper.level ? lower.level : upper.level);
            }
    }

    int count_ = 0;
    int live_count_ = 0;
    int live_[capacity]{};  ///< The rows that have not been replaced.
    row rows_[capacity]{};
};

}  // namespace foregone::detail::solver
