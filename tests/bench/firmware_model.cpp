// A firmware search as a model: -DMODEL=... gives the table and the best row, or with -DCOUNT only
// the count, or with -DCLASH the clash.
#include HEADER

inline constexpr auto problem = MODEL;

#if defined(CLASH)
extern constexpr auto names = foregone::clash<problem>;
#elif defined(COUNT)
extern constexpr auto total = foregone::count<problem>;
#else
extern constexpr const auto* table = &foregone::solutions<problem>;
extern constexpr auto chosen = foregone::best<problem>;
#endif
