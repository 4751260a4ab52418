// One query on a model: -DHEADER=... -DMODEL=... -DQUERY=... With no model, only the header.
#include HEADER

#ifdef MODEL
inline constexpr auto problem = MODEL;
extern constexpr auto answer = foregone::QUERY<problem>;
#endif
