// A lambda's claim over 2^BITS inputs, or with LOOP the plain loop that it is measured against.
// With NATIVE, the host runs it.
#include <cstdint>
#ifndef LOOP
#ifdef NATIVE
#include <foregone/precompute/host/main.hpp>
#endif
#include <foregone/prove.hpp>
#endif

#ifndef BITS
#define BITS 19
#endif
inline constexpr std::int64_t inputs = std::int64_t{1} << BITS;

constexpr std::uint32_t to_gray(std::uint32_t v) { return v ^ v >> 1; }
inline constexpr auto changes_one_bit = [](std::uint32_t v) {
    const std::uint32_t changed = to_gray(v) ^ to_gray(v + 1);
    return changed != 0 && (changed & (changed - 1)) == 0;
};

#ifdef LOOP

constexpr bool holds_from(std::int64_t v) {
    while (v != inputs && changes_one_bit(static_cast<std::uint32_t>(v))) ++v;
    return v == inputs;
}

#ifdef NATIVE
int main(int count, char** /*arguments*/) { return holds_from(count - 1) ? 0 : 1; }
#else
static_assert(holds_from(0));
#endif

#else

inline constexpr auto gray =
    foregone::model(foregone::var<"x">(foregone::between(std::int64_t{0}, inputs - 1)),
                    foregone::claim("one_bit", changes_one_bit));

#ifdef NATIVE
int main() {
    namespace host = foregone::detail::host;
    host::claim_job<gray, 0> job{"gray"};
    std::vector<std::string> shards{job.search(0, 1)};
    return job.conclude(shards).counterexample ? 1 : 0;
}
#else
static_assert(foregone::proven<gray>);
#endif

#endif
