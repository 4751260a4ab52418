/* What the program needs of its platform: startup.cpp on a Cortex-M, host.cpp elsewhere. */
#pragma once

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
