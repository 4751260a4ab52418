/* What the program needs of its platform: startup.cpp on a bare core, host.cpp elsewhere. */
#pragma once

/* Mach-O names a section by its segment too. */
#ifdef __APPLE__
#define TABLES_SECTION "__TEXT,__tables"
#else
#define TABLES_SECTION ".tables"
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The platform provides this, */
void put(char c);

/* and calls this. */
void run(void);

#ifdef __cplusplus
}
#endif
