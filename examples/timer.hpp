// A 16-bit timer that divides its clock twice, as on an STM32. Each register holds its divider
// less 1.
#pragma once

// clang-format off
#include <cstdint>
#include <foregone/formula.hpp>

constexpr auto timer(std::int64_t clock, double wanted) {
    using namespace foregone;
    const auto psc = var<"psc", std::uint32_t>(between(1, 65536));
    const auto arr = var<"arr", std::uint32_t>(between(1, 65536));
    const auto hertz = clock / (psc * arr);
    return model(psc, arr,
                 require("audible", within(hertz, 20, 20e3)),
                 minimize(abs(hertz - wanted)),
                 output<"PSC", std::uint16_t>(psc - 1), output<"hertz", double>(hertz));
}
// clang-format on
