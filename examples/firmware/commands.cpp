// Gives C a perfect hash of the commands, in any letter case.
#include "commands.h"

#include <foregone/lookup.hpp>

inline constexpr command commands[] = {
    {"start", start_motor}, {"stop", stop_motor}, {"status", show_status}};

FOREGONE_EXPORT_FIND(find_command,
                     foregone::index_by<commands, foregone::any_case<&command::name>>);
