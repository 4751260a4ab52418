// Milliseconds to ticks at 1024 Hz. The firmware's own functions are templates, so a claim can call
// them on a term.
#include <cstdint>
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto to_ticks(auto ms) { return ms * 1024U / 1000U; }
constexpr auto mended(auto ms) {
    return integer_cast<std::uint32_t>(integer_cast<std::uint64_t>(ms) * 1024 / 1000);
}
static_assert(to_ticks(1000U) == 1024 && mended(1000U) == 1024);

constexpr auto conversion(auto function) {
    const auto ms = var<"ms", std::uint32_t>(between(0, 4'000'000'000));
    return model(
        ms, claim("exact", function(integer_cast<std::uint32_t>(ms)) == floor(ms * 1024 / 1000)));
}

inline constexpr auto before = conversion([](auto ms) { return to_ticks(ms); });
inline constexpr auto after = conversion([](auto ms) { return mended(ms); });
static_assert(counterexample<before>->get<"ms">() == 4'194'304);
static_assert(proven<after> && !counterexample<after>);
