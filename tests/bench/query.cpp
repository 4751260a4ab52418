// One query on queens. Build with -DSIZE=12, and -DTABLE or -DPACKED for more than the count.
#include <cstddef>
#include <foregone/queens.hpp>

extern constexpr std::size_t total = foregone::count<foregone::queens<SIZE>>;

#ifdef TABLE
extern constexpr const auto* table = &foregone::solutions<foregone::queens<SIZE>>;
#endif

#ifdef PACKED
#include <foregone/table.hpp>
extern constexpr const auto* table = &foregone::packed<foregone::queens<SIZE>>;
#endif
