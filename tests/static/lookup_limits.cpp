// The largest index, and long texts.
#include <cstdint>
#include <foregone/lookup.hpp>

#include "../support/keys.hpp"

using namespace foregone;
using namespace keys;

using row = keyed<std::uint32_t>;
inline constexpr const auto& largest = table_of<std::uint32_t, stepped, 60'000>;
static_assert(index_by<largest, &row::key>.find(59'999'000) == &largest.back() &&
              !index_by<largest, &row::key>.contains(1));

inline constexpr const auto& long_topics = texts_of<const char*, topic<333>, 130>;
static_assert(
    index_by<long_topics, any_case<&keyed<const char*>::key>>.find(topic<333>(129).at)->number ==
    129);
