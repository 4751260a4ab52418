/// What one shard found, and its file, which only the same program reads.
#pragma once

#include <string_view>

#include "../system/faults.hpp"
#include "subproblems.hpp"

namespace foregone::detail::host {

struct found_row {
    std::uint64_t subproblem;
    route steps;
};

using found_rows = std::vector<found_row>;

struct findings {
    std::uint64_t total = 0;
    std::uint64_t nodes = 0;
    found_rows rows;
    found_rows first;    ///< One at most.
    found_rows bests;    ///< The best row of each subproblem.
    found_rows samples;  ///< Of a count, for the sample.

    [[nodiscard]] std::string bytes() const {
        std::string all;
        const auto put = [&all](std::uint64_t number) {
            all.append(reinterpret_cast<const char*>(&number), sizeof number);
        };
        if (!rows.empty()) all.reserve(rows.size() * (3 * sizeof total + rows[0].steps.size()));
        put(total);
        put(nodes);
        for (const auto* list : {&rows, &first, &bests, &samples}) {
            put(list->size());
            for (const auto& [subproblem, steps] : *list) {
                put(subproblem);
                put(steps.size());
                all += steps;
            }
        }
        return all;
    }

    /// Adds another shard's, and returns the bytes that follow them.
    std::string_view add(std::string_view all) {
        const auto take_bytes = [&all](std::uint64_t size) {
            if (all.size() < size) fail("a shard's file is cut short. Clean and rebuild.");
            const std::string_view taken = all.substr(0, static_cast<std::size_t>(size));
            all.remove_prefix(taken.size());
            return taken;
        };
        const auto take = [&] {
            std::uint64_t number = 0;
            std::memcpy(&number, take_bytes(sizeof number).data(), sizeof number);
            return number;
        };
        total = add_counts(total, take());
        nodes += take();
        for (auto* list : {&rows, &first, &bests, &samples}) {
            const std::size_t size = list->size() + static_cast<std::size_t>(take());
            if (list->empty()) list->reserve(size);
            while (list->size() != size) list->push_back({take(), route{take_bytes(take())}});
        }
        return all;
    }
};

}  // namespace foregone::detail::host
