// Fills the struct of a C header, member by member.
#include "timing.h"

#include <foregone/table.hpp>

#include "../can_timing.hpp"

inline constexpr auto at_250k = can_timing(36'000'000, 250'000);
FOREGONE_EXPORT_AS(can_at_250k, (brp, tseg1, tseg2, sjw), foregone::best<at_250k>);
