/// Queens on an empty board, on the host. A subproblem is the splits whose top halves agree in the
/// first columns.
#pragma once

#include <algorithm>

#include "../../../queens/problems.hpp"
#include "../system/progress_meter.hpp"
#include "split_join.hpp"
#include "subproblems.hpp"

namespace foregone::detail::host {

template <std::size_t N, variant Variant>
class queens_search {
public:
    static constexpr bool ordered = false;

    queens_search(const auto& /*problem*/, std::size_t /*shards*/, meter& shown) : shown_{shown} {}

    [[nodiscard]] static std::size_t size() { return std::size_t{1} << subproblem_columns; }

    std::uint64_t count(std::size_t subproblem) {
        std::uint64_t total = 0;
        if constexpr (Variant == variant::distinct) {
            for_each_board(subproblem,
                           [&total](const board<N>& /*found*/) { return ++total != 0; });
        } else {
            for_each_split(subproblem, [&](const split_images& s) {
                join_.search(s.top, s.bottom, [&](const board<N>& /*top*/, const auto* partners) {
                    for (std::size_t w = 0; w != join_.words(); ++w)
                        if (partners[w] != 0)
                            total += s.count * static_cast<std::size_t>(
                                                   FOREGONE_DETAIL_BIT_COUNT(partners[w]));
                });
                return true;
            });
        }
        return total;
    }

    std::vector<route> list(std::size_t subproblem, std::size_t most) {
        std::vector<route> found;
        for_each_board(subproblem, [&](const board<N>& b) {
            found.push_back(route_of(b));
            return found.size() < most;
        });
        return found;
    }

    [[nodiscard]] static board<N> row(const route& r) { return board_of<N>(r); }

private:
    static constexpr std::size_t subproblem_columns = std::min<std::size_t>(N - 1, 10);
    static constexpr std::uint32_t all = low_bits(N);

    /// A split, and the symmetries that turn it into each of its distinct images.
    struct split_images {
        std::uint32_t top, bottom;
        std::size_t count = 0;
        symmetry images[4]{};
    };

    static std::uint32_t mirror_of(std::uint32_t columns) {
        std::uint32_t image = 0;
        for (; columns != 0; columns &= columns - 1)
            image |= 1U << (N - 1) >> FOREGONE_DETAIL_LOWEST_BIT(columns);
        return image;
    }

    /// With no images if another of them is less.
    static split_images images_of(std::uint32_t top, std::uint32_t bottom) {
        const auto both = [](std::uint64_t high, std::uint64_t low) { return high << 32 | low; };
        // In the order of `symmetries`.
        const std::uint64_t image[] = {both(top, bottom), both(mirror_of(top), mirror_of(bottom)),
                                       both(bottom, top), both(mirror_of(bottom), mirror_of(top))};
        split_images found{top, bottom};
        if (*std::min_element(image, image + 4) != image[0]) return found;
        for (std::size_t i = 0; i != 4; ++i)
            if (std::find(image, image + i, image[i]) == image + i)
                found.images[found.count++] = symmetries[i];
        return found;
    }

    void for_each_split(std::size_t subproblem, const auto& visit) {
        // Neighbours differ in the fewest columns, so shards that took them in turn would be
        // uneven.
        const std::uint64_t pattern = subproblem ^ subproblem >> 1;
        for (std::uint64_t next = pattern; next <= all; next += size()) {
            if (FOREGONE_DETAIL_BIT_COUNT(next) != N / 2) continue;
            const auto top = static_cast<std::uint32_t>(next);
            std::uint32_t middles = N % 2 == 0 ? 0 : all ^ top;
            do {
                const split_images s = images_of(top, all ^ top ^ (middles & (0U - middles)));
                if (s.count != 0 && !visit(s)) return;
            } while ((middles &= middles - 1) != 0);
            shown_.tick(0);
        }
    }

    /// Stops at the end of the split in which `visit` returns false.
    void for_each_board(std::size_t subproblem, const auto& visit) {
        bool wanted = true;
        const auto visit_images = [&](const split_images& s, const board<N>& b) {
            for (std::size_t i = 0; i != s.count; ++i)
                if (const board<N> image = flipped(b, s.images[i]); is_wanted(image))
                    wanted = visit(image);
        };
        for_each_split(subproblem, [&](const split_images& s) {
            join_.search(s.top, s.bottom, [&](board<N> b, const auto* partners) {
                for (std::size_t w = 0; w != join_.words(); ++w)
                    for (std::uint64_t rest = partners[w]; rest != 0; rest &= rest - 1) {
                        const board<N>& bottom =
                            join_.bottoms[64 * w + static_cast<std::size_t>(
                                                       FOREGONE_DETAIL_LOWEST_BIT(rest))];
                        std::copy(bottom.end() - N / 2, bottom.end(), b.columns + N - N / 2);
                        visit_images(s, b);
                    }
            });
            return wanted;
        });
    }

    /// `transform`, for the symmetries that keep rows as rows.
    static board<N> flipped(board<N> b, symmetry how) {
        if (how == symmetry::flip_top_bottom || how == symmetry::rotate_180)
            std::reverse(b.columns, b.columns + N);
        if (how == symmetry::flip_left_right || how == symmetry::rotate_180)
            for (std::uint8_t& column : b.columns)
                column = static_cast<std::uint8_t>(N - 1 - column);
        return b;
    }

    static bool is_wanted(const board<N>& b) {
        // The ends of the first and last rows rule out three images in four.
        return Variant != variant::distinct ||
               (b[0] <= std::min<std::size_t>({N - 1 - b[0], b[N - 1], N - 1 - b[N - 1]}) &&
                canonical(b) == b);
    }

    meter& shown_;
    split_join<N, Variant == variant::toroidal> join_;
};

}  // namespace foregone::detail::host
