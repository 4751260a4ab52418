/// What one shard found, and its file, which only the same program reads.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "faults.hpp"
#include "pieces.hpp"

namespace foregone::detail::host {

struct found_row {
    std::uint64_t piece;
    route steps;
};

struct findings {
    std::uint64_t total = 0;
    std::vector<found_row> rows;
    std::vector<found_row> first;    ///< One at most.
    std::vector<found_row> leaders;  ///< The best row of each piece.
    std::vector<found_row> samples;  ///< Of a count, for the spot check.

    [[nodiscard]] std::string bytes() const {
        std::string all;
        const auto put = [&all](std::uint64_t number) {
            all.append(reinterpret_cast<const char*>(&number), sizeof number);
        };
        put(total);
        for (const auto* list : {&rows, &first, &leaders, &samples}) {
            put(list->size());
            for (const auto& [piece, steps] : *list) {
                put(piece);
                put(steps.size());
                for (const std::uint64_t step : steps) put(step);
            }
        }
        return all;
    }

    /// Adds another shard's.
    void add(std::string_view all) {
        const auto take = [&all] {
            std::uint64_t number = 0;
            if (all.size() < sizeof number) fail("a shard's file is cut short. Clean and rebuild.");
            std::memcpy(&number, all.data(), sizeof number);
            all.remove_prefix(sizeof number);
            return number;
        };
        total = add_counts(total, take());
        for (auto* list : {&rows, &first, &leaders, &samples})
            for (std::uint64_t left = take(); left != 0; --left) {
                list->push_back({take(), route(static_cast<std::size_t>(take()))});
                for (std::uint64_t& step : list->back().steps) step = take();
            }
    }
};

}  // namespace foregone::detail::host
