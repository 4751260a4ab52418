// Regions of a Cortex-M memory protection unit, each aligned to its size, in the least RAM.
#pragma once

#include <foregone/constraints.hpp>

// clang-format off
inline constexpr const char* region_names[] = {"main stack", "frame", "log", "heap", "audio", "boot",
                                               "net", "task stack", "files", "dma", "usb"};
inline constexpr int region_bytes[] = {4096, 32768, 1024, 8192, 16384, 256, 8192, 1024, 16384, 512, 4096};

inline constexpr auto memory_map = [] {
    using namespace foregone;
    const auto start = vars<"start", 11>(between(5120, 262144))
                           .labelled([](auto i) { return region_names[i]; });
    const auto top = max(start + region_bytes);
    return model(start,
                 require("aligned", start % region_bytes == 0),
                 require("apart", no_overlap(start, region_bytes)),
                 minimize(top), output<"top", int>(top));
}();
// clang-format on
